/** Not built yet. */
export const network = null;
