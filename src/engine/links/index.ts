/** Not built yet. */
export type LinksPart = never;
