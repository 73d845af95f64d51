/** What stars unlock. `kind` is the setting that holds the player's choice. */
export const REWARDS = [
  { stars: 0, kind: 'flag', name: 'papa' },
  { stars: 0, kind: 'paint', name: 'steel' },
  { stars: 3, kind: 'flag', name: 'tango' },
  { stars: 6, kind: 'paint', name: 'ivory' },
  { stars: 10, kind: 'flag', name: 'xray' },
  { stars: 14, kind: 'paint', name: 'jade' },
  { stars: 19, kind: 'flag', name: 'mike' },
  { stars: 24, kind: 'paint', name: 'dazzle' },
  { stars: 29, kind: 'flag', name: 'yankee' },
  { stars: 35, kind: 'paint', name: 'violet' },
  { stars: 42, kind: 'flag', name: 'zulu' },
  { stars: 50, kind: 'paint', name: 'gold' },
] as const;

export type Reward = (typeof REWARDS)[number];
