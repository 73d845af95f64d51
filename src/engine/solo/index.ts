/** Not built yet. */
export type SoloPart = never;
