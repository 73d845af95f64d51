import { firedSquares, type Chart } from '../chart.ts';
import { seededRandom } from '../random.ts';
import type { FleetRules } from '../rules.ts';
import type { Square } from '../squares.ts';
import { oneByOne, type Hunt } from './aiming.ts';
import { easyShot } from './easy.ts';
import { hardShot } from './hard.ts';
import type { Level } from './levels.ts';
import type { Memory } from './memory.ts';
import { normalShot } from './normal.ts';
import { admiralScores } from './odds.ts';

/** Everything that the computer is told before it fires: public facts only. */
export interface AimRequest {
  readonly level: Level;
  readonly rules: FleetRules;
  readonly chart: Chart;
  /** How many squares to fire at together. */
  readonly count: number;
  /** One seed a game. The same request always gets the same answer. */
  readonly seed: number;
  /** The player's fleets from earlier games. Only the Admiral reads it. */
  readonly memory?: Memory;
}

function admiralShot({ rules, chart, open }: Hunt): Square {
  const scores = admiralScores(rules, chart);
  return open.reduce((best, square) => ((scores[square] ?? 0) > (scores[best] ?? 0) ? square : best));
}

const SHOTS = { easy: easyShot, normal: normalShot, hard: hardShot, admiral: admiralShot };

export function aim({ level, rules, chart, count, seed }: AimRequest): Square[] {
  return oneByOne(rules, chart, count, seededRandom(seed, firedSquares(chart).length), SHOTS[level]);
}
