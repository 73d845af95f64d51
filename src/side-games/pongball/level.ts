import { MAX_BALL_SPEED } from './field.ts';

/** What a map calls each setting, and the values that it may take. */
export const SETTINGS = {
  ballSpeed: { name: 'ball speed', min: 3, max: MAX_BALL_SPEED, whole: false },
  paddleLength: { name: 'paddle length', min: 1, max: 8, whole: false },
  paddleSpeed: { name: 'paddle speed', min: 5, max: 40, whole: false },
  balls: { name: 'balls', min: 1, max: 8, whole: true },
  interval: { name: 'seconds between balls', min: 1, max: 60, whole: false },
  /** In per cent. */
  wrongWay: { name: 'wrong way', min: 0, max: 100, whole: true },
} as const;

export type Setting = keyof typeof SETTINGS;

export interface Level extends Readonly<Record<Setting, number>> {
  readonly rocks: ReadonlySet<number>;
  readonly crates: ReadonlySet<number>;
  /** The squares that balls join from. */
  readonly buoys: readonly number[];
}

/** A share of the last map's ball speed. */
const FASTER_A_LEVEL = 0.06;
/** A new lap goes back to the plainest map, so the computer makes fewer mistakes to keep it harder. */
const MISTAKES_A_LAP = 0.75;

/** Level 1 is the first map. After the last the obstacles repeat, with its settings made ever harder. */
export function nthLevel(maps: readonly Level[], number: number): Level {
  const [map, last] = [maps[(number - 1) % maps.length], maps.at(-1)];
  if (!map || !last) throw new RangeError(`There is no level ${number}`);
  const laps = Math.floor((number - 1) / maps.length);
  if (laps === 0) return map;
  const pace = 1 + FASTER_A_LEVEL * (number - maps.length);
  return {
    ...last,
    rocks: map.rocks,
    crates: map.crates,
    buoys: map.buoys,
    wrongWay: Math.round(last.wrongWay * MISTAKES_A_LAP ** laps),
    ballSpeed: Math.min(MAX_BALL_SPEED, last.ballSpeed * pace),
  };
}
