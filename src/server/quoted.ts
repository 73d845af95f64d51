const MAX_QUOTED = 40;

/** Shows wrong input in a message: on one line, and shortened if need be. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);
}
