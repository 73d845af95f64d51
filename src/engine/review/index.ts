/** Not built yet. */
export type ReviewPart = never;
