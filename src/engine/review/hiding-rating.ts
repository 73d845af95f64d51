import { aim } from '../ai/index.ts';
import { volleysToSink } from '../chart.ts';
import { seededRandom } from '../random.ts';
import { PRESETS, sameFleetRules, type FleetRules } from '../rules.ts';
import type { Fleet } from '../ships.ts';
import { shuffleFleet } from '../shuffle.ts';

/** How many shots the Admiral, with no memory, takes to sink a fleet. Null stands for a random fleet. */
export function trialHunt(rules: FleetRules, hidden: Fleet | null, seed: number): number {
  const fleet = hidden ?? shuffleFleet(rules, seededRandom(seed));
  return volleysToSink(fleet, (chart) => aim({ level: 'admiral', rules, chart, count: 1, seed }));
}

/** How many hunts a rating rests on. A hunt on a large board takes longer. */
export function trialCount({ size }: FleetRules): number {
  return size > 10 ? 12 : 24;
}

/** A mean number of shots, with its standard error. */
export interface Average {
  readonly mean: number;
  readonly error: number;
}

export function averageOf(samples: readonly number[]): Average {
  const { length } = samples;
  const mean = samples.reduce((sum, sample) => sum + sample, 0) / length;
  const squares = samples.reduce((sum, sample) => sum + (sample - mean) ** 2, 0);
  return { mean, error: Math.sqrt(squares / (length - 1) / length) };
}

/**
 * The Admiral with no memory, on far more random fleets than a review has time for. `npm run bench grades`
 * measures them, and tests/slow/baselines.test.ts checks them.
 */
const RANDOM_FLEET_SHOTS = [
  ['standard', 40.6],
  ['batalhaNaval', 61],
  ['classic', 44.1],
  ['seaBattle', 55.5],
] as const;

/** What the Admiral needs for a random fleet, where that is known beforehand. */
export function knownBaseline(rules: FleetRules): Average | null {
  const known = RANDOM_FLEET_SHOTS.find(([preset]) => sameFleetRules(PRESETS[preset], rules));
  return known ? { mean: known[1], error: 0 } : null;
}

export interface HidingRating {
  readonly shots: number;
  readonly randomShots: number;
  readonly verdict: 'harder' | 'alike' | 'easier';
}

/** A difference counts once it is over a shot and a half, and over twice its standard error. */
export function rateHiding(fleet: Average, random: Average): HidingRating {
  const lead = fleet.mean - random.mean;
  const margin = Math.max(1.5, 2 * Math.hypot(fleet.error, random.error));
  const verdict = lead > margin ? 'harder' : lead < -margin ? 'easier' : 'alike';
  return { shots: fleet.mean, randomShots: random.mean, verdict };
}
