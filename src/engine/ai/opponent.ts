import { firedSquares, type Chart } from '../chart.ts';
import { seededRandom, type Random } from '../random.ts';
import type { FleetRules } from '../rules.ts';
import type { Fleet } from '../ships.ts';
import { shuffleFleet } from '../shuffle.ts';
import type { Square } from '../squares.ts';
import { oneByOne } from './aiming.ts';
import { easyShot } from './easy.ts';
import { hardShot } from './hard.ts';
import type { Level } from './levels.ts';
import { normalShot } from './normal.ts';

/** Everything that the computer is told before it fires: public facts only. */
export interface AimRequest {
  readonly level: Level;
  readonly rules: FleetRules;
  readonly chart: Chart;
  /** How many squares to fire at together. */
  readonly count: number;
  /** One seed a game. The same request always gets the same answer. */
  readonly seed: number;
}

const SHOTS = { easy: easyShot, normal: normalShot, hard: hardShot };

export function aim({ level, rules, chart, count, seed }: AimRequest): Square[] {
  return oneByOne(rules, chart, count, seededRandom(seed, firedSquares(chart).length), SHOTS[level]);
}

/** A fleet hidden as this level hides it. */
export function hideFleet(_level: Level, rules: FleetRules, random: Random): Fleet {
  return shuffleFleet(rules, random);
}
