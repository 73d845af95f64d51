/** Not built yet. */
export const database = null;
