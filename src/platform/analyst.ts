/** Not built yet. */
export const analyst = null;
