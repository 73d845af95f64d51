/** The campaign, as data. `npm run bench campaign` checks its balance after any change. */
import type { Lesson, Level, Rules, Square } from '../../engine/internal.ts';
import type { Limits } from '../match.ts';
import type { Commander } from './commanders.ts';
import type { Goal } from './goals.ts';

interface Plan {
  /** Names its words. Progress is kept by number, so the order must never change. */
  readonly id: string;
  readonly lesson?: Lesson;
  readonly commander: Commander;
  readonly level: Level;
  readonly rules: Rules;
  readonly own?: Limits;
  readonly enemy?: Limits;
  /** The damage that the player's ships take before their first shot. */
  readonly ambush?: readonly { readonly length: number; readonly hits: number }[];
  /** Those for the second and the third star. */
  readonly goals: readonly [Goal, Goal];
}

/** A board drawn row by row, with `#` for land. */
function waters(picture: string): { size: number; islands: Square[] } {
  const squares = picture.match(/[.#]/g) ?? [];
  return {
    size: Math.sqrt(squares.length),
    islands: squares.flatMap((mark, square) => (mark === '#' ? square : [])),
  };
}

const SHOALS = waters(`
  . . . # . . . .
  . # . . . . # .
  . . . . # . . .
  # . . . . . . #
  . . # . . # . .
  . . . . . . . .
  . # . . # . # .
  . . . # . . . .`);

const COVES = waters(`
  . . . . . . . . . .
  . . . . . . . # . .
  . # # . . . . # . .
  . . # . . . . # . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . .
  . . . . . # # # . .
  . . . . . . # . . .
  . . . . . . . . . .`);

/** Few torpedoes can get in. */
const LAGOON = waters(`
  # # # # # . # # # # # #
  # # . . . . . . . . # #
  # . . . . . . . . . . #
  # . . . . . . . . . . #
  # . . . . . . . . . . #
  # . . . . . . . . . . #
  # . . . . . . . . . . #
  # . . . . . . . . . . #
  # . . . . . . . . . . #
  # . . . . . . . . . . #
  # # . . . . . . . . # #
  # # # # # # . # # # # #`);

const ATOLL = waters(`
  . . . . . . . . . . . .
  . . . . . . . # # . # .
  . . . . . . . # . . # .
  . . . . . . . . . . # .
  . . . . . . . # # # # .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . . . . . . . . . . . .
  . # # # . . . . . . . .
  . . . # . . . . . . . .
  . . . . . . . . . . . .`);

const BANKS = waters(`
  . . . . . . . . . . . . . .
  . . . # . . . . . . # . . .
  . . . . . . . . . . . . . .
  . . . . . . . . . . . . # .
  . # . . . . . . . . . . . .
  . . . . . . # # . . . . . .
  . . . . . . . # . . . . . .
  . . . . . . . . . . . . . .
  . . . . . . . . . . . # . .
  . . # . . . . . . . . . . .
  . . . . . . . . . . . . . .
  . . . . . . . . . # . . . .
  . . . . # . . . . . . . . .
  . . . . . . . . . . . . . .`);

const SKERRIES = waters(`
  . . . . . . . . . .
  . . . . . . . . . .
  . . # . . . . # . .
  . . . . . . . # . .
  . . . . . . . . . .
  . . . . # . . . . .
  . . . . . . . . . .
  . # # . . . . . . .
  . . . . . . . # . .
  . . . . . . . . . .`);

/** Several battles share this fleet and board, so that the Admiral can compare the player's layouts. */
const LINE = { size: 10, lengths: [5, 4, 3, 3, 2], touching: true } as const;

// prettier-ignore
const PLANS = [
  {
    id: 'firstShot', lesson: 'follow-up', commander: 'bosun', level: 'normal',
    rules: { size: 6, lengths: [4, 3], touching: false, turns: 'solo' },
    goals: [['woundsLeft', 0], ['shots', 15]],
  },
  {
    id: 'net', lesson: 'lattice', commander: 'bosun', level: 'normal',
    rules: { size: 6, lengths: [2, 2], touching: true, turns: 'solo' },
    own: { shells: 24 },
    goals: [['besideMisses', 0], ['shots', 18]],
  },
  {
    id: 'shoals', lesson: 'room', commander: 'bosun', level: 'normal',
    rules: { ...SHOALS, lengths: [5, 4], touching: true, turns: 'solo' },
    own: { shells: 28 },
    goals: [['noRoom', 0], ['shots', 14]],
  },
  {
    id: 'hideAndSeek', lesson: 'hiding', commander: 'bosun', level: 'normal',
    rules: { size: 7, lengths: [3, 3, 2], touching: true, turns: 'alternate' },
    enemy: { shells: 16 },
    goals: [['losses', 1], ['damage', 3]],
  },
  {
    id: 'armoury', lesson: 'weapons', commander: 'bosun', level: 'normal',
    rules: { size: 8, lengths: [4, 3], touching: true, turns: 'solo', weapons: true },
    own: { shells: 28 },
    goals: [['weapons', 1], ['shots', 16]],
  },
  {
    id: 'flock', commander: 'shepherd', level: 'normal',
    rules: { size: 9, lengths: [4, 3, 3, 2], touching: true, turns: 'again' },
    goals: [['shots', 27], ['losses', 1]],
  },
  {
    id: 'coast', commander: 'smuggler', level: 'normal',
    rules: { ...LINE, ...COVES, turns: 'again' },
    goals: [['shots', 30], ['losses', 1]],
  },
  {
    id: 'lastShells', commander: 'hermit', level: 'normal',
    // Only with many ships does it tell much that they never touch.
    rules: { ...LINE, lengths: [5, 4, 4, 3, 3, 3, 2], turns: 'solo' },
    own: { shells: 61 },
    goals: [['shots', 46], ['missesInARow', 6]],
  },
  {
    id: 'broadsides', commander: 'duchess', level: 'hard',
    rules: { ...LINE, turns: 'salvo' },
    goals: [['salvos', 10], ['hitsAtOnce', 4]],
  },
  {
    id: 'escort', commander: 'surveyor', level: 'normal',
    rules: { ...LINE, turns: 'alternate' },
    own: { flagship: 2 },
    goals: [['shots', 30], ['losses', 1]],
  },
  {
    id: 'fog', commander: 'shepherd', level: 'hard',
    rules: { ...BANKS, lengths: [3, 3, 2, 2, 2], touching: true, turns: 'solo', weapons: true },
    own: { shells: 48 },
    goals: [['sonar', 1], ['shots', 26]],
  },
  {
    id: 'treasure', commander: 'smuggler', level: 'normal',
    rules: { ...ATOLL, lengths: [4, 3, 3, 2, 2], touching: true, turns: 'solo' },
    own: { shells: 38 }, enemy: { flagship: 4 },
    goals: [['shots', 14], ['firstHit', 2]],
  },
  {
    id: 'lagoon', commander: 'surveyor', level: 'hard',
    rules: { ...LAGOON, lengths: [5, 4, 3, 3, 2], touching: true, turns: 'again', weapons: true },
    goals: [['strike', 1], ['shots', 24]],
  },
  {
    id: 'torpedoes', commander: 'shepherd', level: 'hard',
    rules: { size: 12, lengths: [6, 5, 4], touching: true, turns: 'alternate', weapons: true },
    goals: [['torpedo', 1], ['losses', 1]],
  },
  {
    id: 'ambush', commander: 'duchess', level: 'hard',
    rules: { ...LINE, turns: 'again' },
    ambush: [{ length: 5, hits: 2 }, { length: 3, hits: 1 }],
    goals: [['shots', 35], ['hitsInARow', 6]],
  },
  {
    id: 'skerries', commander: 'smuggler', level: 'hard',
    rules: { ...SKERRIES, lengths: [4, 3, 3, 2, 2, 2, 1, 1], touching: false, turns: 'again' },
    goals: [['shots', 32], ['losses', 2]],
  },
  {
    id: 'odds', commander: 'hermit', level: 'normal',
    rules: { ...LINE, lengths: [5, 4, 4, 4, 3, 3, 3, 3], turns: 'salvo' },
    ambush: [{ length: 3, hits: 3 }],
    goals: [['salvos', 10], ['losses', 4]],
  },
  {
    id: 'admiral', commander: 'admiral', level: 'admiral',
    rules: { ...LINE, turns: 'again' },
    goals: [['shots', 34], ['losses', 2]],
  },
] as const satisfies readonly Plan[];

export interface Mission extends Plan {
  readonly id: (typeof PLANS)[number]['id'];
  /** From 1. */
  readonly number: number;
}

export const MISSIONS: readonly Mission[] = PLANS.map((plan, index) => ({ ...plan, number: index + 1 }));

export const CHAPTER_LENGTH = 6;

/** From 0. */
export function chapterOf({ number }: Mission): number {
  return Math.floor((number - 1) / CHAPTER_LENGTH);
}

export function missionNumbered(number: number): Mission | undefined {
  return MISSIONS[number - 1];
}
