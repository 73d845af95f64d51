import { openSquares, struckCount, type Chart } from '../chart.ts';
import { seededRandom, type Random } from '../random.ts';
import type { FleetRules, Rules } from '../rules.ts';
import type { Square } from '../squares.ts';
import type { Armament, Move } from '../weapons.ts';
import { admiralChoices, admiralVolley } from './admiral/admiral.ts';
import { admiralMove } from './admiral/moves.ts';
import type { Level } from './levels.ts';
import { NO_MEMORY, type Memory } from './memory.ts';
import { buildVolley, easyShot, hardShot, normalShot } from './shots.ts';
import { easyMove, hardMove, normalMove } from './simple-moves.ts';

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

function randomFor(seed: number, chart: Chart): Random {
  return seededRandom(seed, struckCount(chart) + chart.misses.length);
}

export function aim({ level, rules, chart, count, seed, memory = NO_MEMORY }: AimRequest): Square[] {
  const random = randomFor(seed, chart);
  if (level === 'admiral') return admiralVolley(rules, chart, count, memory, random);
  return buildVolley(rules, chart, count, random, SHOTS[level]);
}

/** The Admiral's single shot for each seed, with no memory. It is much quicker than a call of `aim` for each. */
export function admiralAims(rules: FleetRules, chart: Chart, seeds: readonly number[]): Square[] {
  const jitters = seeds.map((seed) => randomFor(seed, chart));
  return admiralChoices(rules, chart, jitters);
}

/** An `AimRequest` for one move, which may be a weapon. */
export interface MoveRequest extends Omit<AimRequest, 'count'> {
  readonly rules: Rules;
  readonly armament: Armament;
}

const MOVES = { easy: easyMove, normal: normalMove, hard: hardMove };

/** A legal move at a chart with a ship afloat. Under rules without weapons it is the shell that `aim` fires. */
export function chooseMove(request: MoveRequest): Move {
  const { level, rules, chart, armament, seed, memory = NO_MEMORY } = request;
  if (!rules.weapons) return { weapon: 'shell', at: aim({ ...request, count: 1 })[0]! };
  const random = seededRandom(seed, struckCount(chart) + chart.misses.length, chart.pings?.length ?? 0);
  const context = { rules, chart, open: openSquares(rules, chart), random };
  if (level !== 'admiral') return MOVES[level](context, armament);
  return admiralMove(rules, chart, armament, memory, random) ?? hardMove(context, armament);
}
