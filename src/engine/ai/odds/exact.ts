import { clearOf, crosses, type Berth, type Grid } from '../inference/grid.ts';
import { shipsOf, type Position } from '../inference/position.ts';
import { ClusterCounter, MOST_COUNTED, type Choices } from './cluster-counter.ts';

/** For each berth, the weight of the layouts with a ship there, and the weight of them all. */
export interface Tally {
  readonly berths: Float64Array;
  readonly total: number;
}

const MAX_SIZE = 10;
const MAX_SHIPS = 5;
/** 5!, the orders of five ships. Counting in these parts keeps sums whole when ships share a length. */
const PARTS = 120;
/** Trying this few berths in turn is quicker than counting with one more ship. */
const FEW_CHOICES = 2;

export function isCountable({ touching, grid, shipsAfloat, readings }: Position): boolean {
  return touching && grid.size <= MAX_SIZE && shipsAfloat <= MAX_SHIPS && readings.length === 0;
}

/** How many earlier ships have this one's length, in a list where such ships come together. */
export function equalsBefore(lengths: readonly number[], index: number): number {
  return index - lengths.indexOf(lengths[index]!);
}

/** In how many orders the same layout arises, when ships of one length are told apart. */
function ordersOf(lengths: readonly number[]): number {
  return lengths.reduce((orders, _, index) => orders * (1 + equalsBefore(lengths, index)), 1);
}

/** The wounded berths of one length that hold the very same hits. */
interface Group {
  readonly length: number;
  /** A bit for each of the position's hits. Five ships afloat have at most 25. */
  readonly hits: number;
  readonly berths: Berth[];
}

function groupsOf({ grid, hits, wounded }: Position): Group[] {
  const groups: Group[] = [];
  for (const berth of wounded) {
    const length = grid.length[berth]!;
    const held = hits.reduce((bits, hit, at) => (crosses(grid, berth, hit) ? bits | (1 << at) : bits), 0);
    const group = groups.find((other) => other.hits === held && other.length === length);
    if (group) group.berths.push(berth);
    else groups.push({ length, hits: held, berths: [berth] });
  }
  return groups;
}

/**
 * Visits each way to share the open hits out among the ships, with the choices that this leaves the wounded
 * ships and the lengths of the untouched ones. It solves an exact cover by backtracking.
 */
function shareOutHits(
  position: Position,
  visit: (wounded: readonly Choices[], untouched: readonly number[]) => void,
): void {
  const groups = groupsOf(position);
  const left = [...position.afloat];

  function cover(hits: number, wounded: readonly Choices[]): void {
    if (hits === 0) return visit(wounded, shipsOf(left));
    const firstHit = hits & -hits;
    for (const group of groups) {
      if ((group.hits & firstHit) === 0 || (group.hits & ~hits) !== 0 || left[group.length] === 0) continue;
      left[group.length]!--;
      cover(hits - group.hits, [...wounded, group.berths]);
      left[group.length]!++;
    }
  }

  cover(2 ** position.hits.length - 1, []);
}

/** What a ship in `placed` leaves to the others. Those that shared an array of choices still do. */
function narrowed(grid: Grid, ships: readonly Choices[], placed: Berth): Choices[] {
  const clear: Choices[] = [];
  ships.forEach((choices, ship) => {
    clear.push(choices === ships[ship - 1] ? clear[ship - 1]! : clearOf(grid, choices, placed, true));
  });
  return clear;
}

/**
 * Counts every layout that fits a countable position. Once the hits are shared out, each ship has a list of
 * berths and need only keep clear of the others. Four such ships are counted at once, and a fifth is tried in
 * each of its berths.
 */
export function countLayouts(position: Position): Tally {
  const { grid, fresh, shipsAfloat } = position;
  const berths = new Float64Array(grid.ships.length);
  let counter: ClusterCounter | undefined;

  /** Tallies the layouts of these ships, told apart, and returns their number. */
  function count(ships: readonly Choices[], weight: number): number {
    if (ships.length === 0) return 1;
    const fewest = ships.reduce((least, choices) => (choices.length < least.length ? choices : least));
    if (ships.length > 1 && ships.length <= MOST_COUNTED && fewest.length > FEW_CHOICES) {
      counter ??= new ClusterCounter(grid, Math.min(shipsAfloat, MOST_COUNTED));
      return counter.count(ships, weight, berths);
    }
    const others = ships.toSpliced(ships.indexOf(fewest), 1);
    let layouts = 0;
    for (const berth of fewest) {
      const ways = count(narrowed(grid, others, berth), weight);
      berths[berth]! += weight * ways;
      layouts += ways;
    }
    return layouts;
  }

  let parts = 0;
  shareOutHits(position, (wounded, untouched) => {
    const weight = PARTS / ordersOf(untouched);
    parts += weight * count([...wounded, ...untouched.map((length) => fresh[length]!)], weight);
  });
  for (let berth = 0; berth < berths.length; berth++) berths[berth]! /= PARTS;
  return { berths, total: parts / PARTS };
}
