/** Not built yet. */
export type Network = null;
