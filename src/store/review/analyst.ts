/** Not built yet. */
export type Analyst = null;
