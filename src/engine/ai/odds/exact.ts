import { walkAssignments } from '../inference/layouts.ts';
import { clearOf, type Berth, type Symmetry } from '../inference/grid.ts';
import { shipsOf, symmetriesKept, type Position } from '../inference/position.ts';
import { TripleCounter } from './triple-counter.ts';

/** For each berth, the weight of the layouts with a ship there, and the weight of them all. */
export interface Tally {
  readonly berths: Float64Array;
  readonly total: number;
}

const MAX_SIZE = 10;
const MAX_SHIPS = 5;
/** 5!, the orders of five ships. Counting in these parts keeps sums whole when ships share a length. */
const PARTS = 120;

type Free = readonly (readonly Berth[])[];

export function isCountable({ touching, grid, shipsAfloat }: Position): boolean {
  return touching && grid.size <= MAX_SIZE && shipsAfloat <= MAX_SHIPS;
}

/** How many earlier ships have this one's length, in a list where such ships come together. */
export function equalsBefore(lengths: readonly number[], index: number): number {
  return index - lengths.indexOf(lengths[index]!);
}

/** In how many orders the same layout arises, when ships of one length are told apart. */
function ordersOf(lengths: readonly number[]): number {
  return lengths.reduce((orders, _, index) => orders * (1 + equalsBefore(lengths, index)), 1);
}

/** Counts every layout that fits a countable position. */
export function countLayouts(position: Position): Tally {
  const { grid } = position;
  let counter: TripleCounter | undefined;
  const berths = new Float64Array(grid.ships.length);

  /** Tallies these untouched ships, longest first and told apart, and returns their number of layouts. */
  function complete(lengths: readonly number[], free: Free, weight: number): number {
    const [length, ...rest] = lengths;
    if (length === undefined) return 1;
    const choices = free[length]!;
    if (rest.length === 0) {
      for (let index = 0; index < choices.length; index++) berths[choices[index]!]! += weight;
      return choices.length;
    }
    counter ??= new TripleCounter(grid);
    if (rest.length === 2) return counter.count(lengths, free, weight, berths);
    if (rest.length === 1) return counter.countPair(choices, free[rest[0]!]!, weight, berths);
    let layouts = 0;
    for (const berth of choices) {
      const ways = complete(rest, narrowed(free, rest, berth), weight);
      berths[berth]! += weight * ways;
      layouts += ways;
    }
    return layouts;
  }

  function narrowed(free: Free, lengths: readonly number[], placed: Berth): Free {
    return free.map((list, length) => (lengths.includes(length) ? clearOf(grid, list, placed, true) : list));
  }

  // Neighbouring assignments share all but their last ships, and with them most of the narrowing.
  const trail: { ship: Berth; free: Free }[] = [];
  function freeBeside(ships: readonly Berth[]): Free {
    let depth = 0;
    while (depth < ships.length && trail[depth]?.ship === ships[depth]) depth++;
    trail.length = depth;
    for (; depth < ships.length; depth++) {
      const left = [...position.afloat];
      for (let index = 0; index <= depth; index++) left[grid.length[ships[index]!]!]!--;
      const free = narrowed(trail[depth - 1]?.free ?? position.fresh, shipsOf(left), ships[depth]!);
      trail.push({ ship: ships[depth]!, free });
    }
    return trail[depth - 1]?.free ?? position.fresh;
  }

  /** With no hit to assign, the longest ship need try only one berth of each set that mirror each other. */
  function completeByMirroring(symmetries: readonly Symmetry[]): number {
    const lengths = shipsOf(position.afloat);
    const rest = lengths.slice(1);
    let parts = 0;
    for (const berth of position.fresh[lengths[0]!]!) {
      const images = new Set(symmetries.map((symmetry) => symmetry[berth]!));
      if (berth !== Math.min(...images)) continue;
      const weight = (PARTS / ordersOf(lengths)) * images.size;
      const ways = weight * complete(rest, narrowed(position.fresh, rest, berth), weight);
      berths[berth]! += ways;
      parts += ways;
    }
    return parts;
  }

  if (position.hits.length === 0 && position.shipsAfloat > 3) {
    const symmetries = symmetriesKept(position);
    const total = completeByMirroring(symmetries) / PARTS;
    const pooled = (berth: Berth): number =>
      symmetries.reduce((sum, symmetry) => sum + berths[symmetry[berth]!]!, 0);
    return { berths: berths.map((_, berth) => pooled(berth) / symmetries.length / PARTS), total };
  }

  let total = 0;
  walkAssignments(position, { touch: 1 }, (ships, left) => {
    let parts = PARTS;
    if (ships.length < position.shipsAfloat) {
      const lengths = shipsOf(left);
      const weight = PARTS / ordersOf(lengths);
      parts = weight * complete(lengths, freeBeside(ships), weight);
    }
    total += parts;
    for (const ship of ships) berths[ship]! += parts;
  });
  for (let berth = 0; berth < berths.length; berth++) berths[berth]! /= PARTS;
  return { berths, total: total / PARTS };
}
