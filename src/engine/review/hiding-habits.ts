/** What a player's remembered fleets show of where that player hides. */
import { cached } from '../ai/cache.ts';
import { decodeFleet, MAX_GAMES_REMEMBERED, type Memory } from '../ai/memory.ts';
import { seededRandom } from '../random.ts';
import { LIMITS, longestFirst, type FleetRules } from '../rules.ts';
import { fleetFault, gapBetween, isUpright, type Fleet } from '../ships.ts';
import { shuffleFleet } from '../shuffle.ts';
import { allSquares, columnOf, rowOf, type Square } from '../squares.ts';
import { averageOf } from './hiding-rating.ts';

interface Hidden {
  readonly rules: FleetRules;
  readonly fleet: Fleet;
}

/** Oldest first. A stored memory may be damaged, so only legal fleets count. */
function fleetsIn(memory: Memory): Hidden[] {
  return memory.fleets.flatMap((remembered) => {
    const { size, touching, islands } = remembered;
    const fleet = decodeFleet(remembered);
    const lengths = longestFirst(fleet.map((ship) => ship.length));
    const rules = { size, lengths, touching, ...(islands && { islands }) };
    return fleet.length === 0 ||
      lengths.some((length) => length > LIMITS.maxLength) ||
      fleetFault(fleet, rules)
      ? []
      : { rules, fleet };
  });
}

export interface HidingMap {
  readonly size: number;
  readonly fleets: number;
  /** For each square, how many of those fleets had a ship on it. */
  readonly counts: readonly number[];
}

/** Covers the size of board that was played most. Null where nothing is remembered. */
export function hidingMap(memory: Memory): HidingMap | null {
  const all = fleetsIn(memory);
  const bySize = all.map(({ rules }) => all.filter((other) => other.rules.size === rules.size));
  const fleets = bySize.reduce((most, group) => (group.length >= most.length ? group : most), []);
  const size = fleets[0]?.rules.size;
  if (size === undefined) return null;
  const taken = fleets.flatMap(({ fleet }) => fleet.flat());
  const counts = allSquares(size).map((square) => taken.filter((one) => one === square).length);
  return { size, fleets: fleets.length, counts };
}

function sumOver(fleet: Fleet, measure: (square: Square) => number): number {
  return fleet.flat().reduce((sum, square) => sum + measure(square), 0);
}

function isOnRim(square: Square, size: number): boolean {
  return [columnOf(square, size), rowOf(square, size)].some((line) => line === 0 || line === size - 1);
}

function touchingPairs(fleet: Fleet, size: number): number {
  return fleet.flatMap((ship, index) =>
    fleet.slice(0, index).filter((other) => gapBetween(ship, other, size) === 1),
  ).length;
}

/** Each measures a fleet, and names the habits that make the measure low and high. */
const TRAITS = [
  {
    habits: ['inland', 'rim'],
    measure: (fleet, size) => sumOver(fleet, (square) => Number(isOnRim(square, size))),
  },
  { habits: ['left', 'right'], measure: (fleet, size) => sumOver(fleet, (square) => columnOf(square, size)) },
  { habits: ['top', 'bottom'], measure: (fleet, size) => sumOver(fleet, (square) => rowOf(square, size)) },
  { habits: ['flat', 'upright'], measure: (fleet) => fleet.filter(isUpright).length },
  { habits: ['apart', 'huddled'], measure: touchingPairs },
] as const satisfies readonly {
  habits: readonly [string, string];
  measure: (fleet: Fleet, size: number) => number;
}[];

export type HidingHabit = (typeof TRAITS)[number]['habits'][number] | 'repeats';

/** How far a habit may shift a measure, in standard deviations: faint, clear or strict. */
const STRENGTHS = [0.5, 1, 2];
const SHUFFLES = 400;

/** How many times likelier a habit makes a fleet than shuffling does, for each strength. */
type Ratios = (fleet: Fleet) => number[];

/** The habit is modelled as shuffles reweighted by the exponential of their measure: exponential tilting. */
function ratiosFor(shuffles: readonly Fleet[], measure: (fleet: Fleet) => number): Ratios {
  const values = shuffles.map(measure);
  const { mean, error } = averageOf(values);
  const deviation = error * Math.sqrt(values.length) || Infinity;
  const weigh = (value: number, strength: number): number =>
    Math.exp((strength * (value - mean)) / deviation);
  const totals = STRENGTHS.map((strength) => values.reduce((sum, value) => sum + weigh(value, strength), 0));
  return (fleet) => {
    const value = measure(fleet);
    return STRENGTHS.map((strength, index) => {
      // The fleet counts as one more shuffle, so one that is rarer than them all has a bounded ratio.
      const weight = weigh(value, strength);
      return ((values.length + 1) * weight) / ((totals[index] ?? 0) + weight);
    });
  };
}

/** What shuffling gives under one set of rules. */
interface Baseline {
  readonly ratios: ReadonlyMap<HidingHabit, Ratios>;
  /** There are so few layouts that shuffling repeats them. */
  readonly repeats: boolean;
}

const baselines = new Map<string, Baseline>();

function layoutKey(fleet: Fleet): string {
  return fleet.map(String).sort().join(' ');
}

function baselineFor(rules: FleetRules): Baseline {
  return cached(baselines, MAX_GAMES_REMEMBERED, JSON.stringify(rules), () => {
    const random = seededRandom(SHUFFLES);
    const shuffles = Array.from({ length: SHUFFLES }, () => shuffleFleet(rules, random));
    const ratios = TRAITS.flatMap(({ habits, measure }) =>
      habits.map((habit, high): [HidingHabit, Ratios] => [
        habit,
        ratiosFor(shuffles, (fleet) => (high ? 1 : -1) * measure(fleet, rules.size)),
      ]),
    );
    return { ratios: new Map(ratios), repeats: new Set(shuffles.map(layoutKey)).size < SHUFFLES };
  });
}

/** A shuffler's fleets ever reach this likelihood ratio with at most one chance in as many (Ville's inequality). */
const LEAST_EVIDENCE = 100_000;
const LEAST_REPEATS = 3;

/** The habit with the most evidence, if shuffling could hardly have given as much. */
export function hidingHabit(memory: Memory): HidingHabit | null {
  const all = fleetsIn(memory).map(({ rules, fleet }) => ({
    fleet,
    key: `${rules.size} ${layoutKey(fleet)}`,
    baseline: baselineFor(rules),
  }));
  // A layout that is used again is no new evidence of any other habit.
  const fresh = [...new Map(all.map((one) => [one.key, one])).values()];
  const repeats = all.filter((one) => !fresh.includes(one) && !one.baseline.repeats).length;
  if (repeats >= LEAST_REPEATS && repeats >= all.length / 4) return 'repeats';

  const weighed = TRAITS.flatMap(({ habits }): readonly HidingHabit[] => habits).map((habit) => {
    const ratios = fresh.map(({ fleet, baseline }) => baseline.ratios.get(habit)?.(fleet));
    const products = STRENGTHS.map((_, index) =>
      ratios.reduce((product, each) => product * (each?.[index] ?? 1), 1),
    );
    return { habit, evidence: averageOf(products).mean };
  });
  const [strongest] = weighed.sort((a, b) => b.evidence - a.evidence);
  return strongest && strongest.evidence >= LEAST_EVIDENCE ? strongest.habit : null;
}
