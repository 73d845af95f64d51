/** Errors are values with codes; the interface turns the codes into sentences. */
export type Result<Value, Refusal> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly error: Refusal };

export function accept<Value>(value: Value): Result<Value, never> {
  return { ok: true, value };
}

export function refuse<const Refusal>(error: Refusal): Result<never, Refusal> {
  return { ok: false, error };
}
