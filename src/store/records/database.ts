/** What to write, by key. */
export type Writes = ReadonlyMap<string, string>;

/** Roomy storage that stays off the path of a shot. Any call may reject, where it is blocked or full. */
export interface Database {
  /** The values in the order of the keys, with `undefined` where there is none. */
  read(keys: readonly string[]): Promise<unknown[]>;
  keys(prefix: string): Promise<string[]>;
  /** Reads the keys and writes what `change` returns, all or nothing, with no other tab in between. */
  update(keys: readonly string[], change: (found: ReadonlyMap<string, unknown>) => Writes): Promise<void>;
  /** Reports writes by this tab or another, until the returned function is called. */
  watch(listener: () => void): () => void;
}
