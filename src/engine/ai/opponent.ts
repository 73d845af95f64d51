import { struckCount, type Chart } from '../chart.ts';
import { seededRandom } from '../random.ts';
import type { FleetRules } from '../rules.ts';
import type { Square } from '../squares.ts';
import { admiralVolley } from './admiral/admiral.ts';
import type { Level } from './levels.ts';
import { NO_MEMORY, type Memory } from './memory.ts';
import { buildVolley, easyShot, hardShot, normalShot } from './shots.ts';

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

const SHOTS = { easy: easyShot, normal: normalShot, hard: hardShot };

export function aim({ level, rules, chart, count, seed, memory = NO_MEMORY }: AimRequest): Square[] {
  const random = seededRandom(seed, struckCount(chart) + chart.misses.length);
  if (level === 'admiral') return admiralVolley(rules, chart, count, memory, random);
  return buildVolley(rules, chart, count, random, SHOTS[level]);
}
