/** Not built yet. */
export type Database = null;
