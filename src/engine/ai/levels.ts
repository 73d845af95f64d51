/** From the weakest to the strongest. */
export const LEVELS = ['easy', 'normal', 'hard', 'admiral'] as const;

export type Level = (typeof LEVELS)[number];
