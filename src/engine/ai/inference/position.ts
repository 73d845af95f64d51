import { wreckMargins, type Chart } from '../../chart.ts';
import type { FleetRules } from '../../rules.ts';
import type { Square } from '../../squares.ts';
import {
  berthOf,
  crosses,
  gapOf,
  gridOf,
  symmetriesOf,
  type Berth,
  type Grid,
  type Symmetry,
} from './grid.ts';
import { readingsOf, type Reading } from './readings.ts';

export const OPEN = 0;
export const HIT = 1;
/** A miss, a wreck, an island or known water. It exceeds any ship's length, so the sum of a berth's marks shows it. */
export const CLOSED = 8;

/** A chart, with the berths that each ship afloat could still have. */
export interface Position {
  readonly grid: Grid;
  readonly touching: boolean;
  /** By square: `OPEN`, `HIT` or `CLOSED`. */
  readonly marks: readonly number[];
  readonly hits: readonly Square[];
  /** Those with ship squares still to find. The squares of the others are known water. */
  readonly readings: readonly Reading[];
  readonly sunk: readonly Berth[];
  /** The lengths still afloat, each once, shortest first. */
  readonly lengths: readonly number[];
  /** By length, how many ships are afloat. */
  readonly afloat: readonly number[];
  readonly shipsAfloat: number;
  /** By length, the berths that hold no hit and no square of a reading. */
  readonly fresh: readonly (readonly Berth[])[];
  /** The other berths, if they have a square not yet fired at. */
  readonly wounded: readonly Berth[];
}

/** The sum of a berth's marks: its number of hits, or at least `CLOSED` where it is blocked. */
export function hitsOn(grid: Grid, marks: readonly number[], berth: Berth): number {
  const step = grid.step[berth]!;
  let sum = 0;
  for (let left = grid.length[berth]!, square = grid.bow[berth]!; left > 0; left--, square += step) {
    sum += marks[square]!;
  }
  return sum;
}

/** A square's index is also its berth as a one-square ship. */
function touchesHit(grid: Grid, hits: readonly Square[], berth: Berth): boolean {
  return hits.some((hit) => gapOf(grid, berth, hit) === 1);
}

function meetsReading(grid: Grid, readings: readonly Reading[], berth: Berth): boolean {
  for (const { squares } of readings)
    for (const square of squares) if (crosses(grid, berth, square)) return true;
  return false;
}

/** Closes the squares of the readings that the hits and wrecks account for, and returns the others. */
function unmetReadings(readings: readonly Reading[], marks: number[]): Reading[] {
  for (const { squares, missing } of readings)
    if (missing === 0) for (const square of squares) marks[square] = CLOSED;
  const unmet = readings.filter(({ missing }) => missing !== 0);
  return Array.from(unmet, ({ squares, missing }) => ({
    squares: squares.filter((square) => marks[square] === OPEN),
    missing,
  }));
}

function marksOf(rules: FleetRules, chart: Chart): number[] {
  const marks = Array<number>(rules.size ** 2).fill(OPEN);
  for (const squares of [chart.misses, rules.islands ?? [], wreckMargins(rules, chart), ...chart.sunk])
    for (const square of squares) marks[square] = CLOSED;
  for (const square of chart.hits) marks[square] = HIT;
  return marks;
}

/**
 * The chart must be well formed. The order of its lists has no effect. Its arrays come from `Array.from`, since in V8
 * `map` makes another kind of array once it is optimised, and all that reads a position would be compiled again.
 */
export function positionOf(rules: FleetRules, chart: Chart): Position {
  const grid = gridOf(rules.size);
  const marks = marksOf(rules, chart);
  const readings = unmetReadings(readingsOf(rules, chart), marks);
  const sunk = Array.from(chart.sunk, (ship) => berthOf(grid, ship)).sort((a, b) => a - b);
  const afloat = Array<number>(grid.first.length - 1).fill(0);
  for (const length of rules.lengths) afloat[length]!++;
  for (const wreck of sunk) afloat[grid.length[wreck]!]!--;

  const hits = chart.hits.toSorted((a, b) => a - b);
  const keepsClear = !rules.touching && hits.length > 0;
  const lengths: number[] = [];
  const fresh = Array.from(afloat, (): Berth[] => []);
  const wounded: Berth[] = [];
  for (let length = 1; length < afloat.length; length++) {
    if (afloat[length] === 0) continue;
    lengths.push(length);
    const untouched = fresh[length]!;
    for (let berth = grid.first[length]!; berth < grid.first[length + 1]!; berth++) {
      const struck = hitsOn(grid, marks, berth);
      if (struck >= length || (keepsClear && touchesHit(grid, hits, berth))) continue;
      if (struck === 0 && (readings.length === 0 || !meetsReading(grid, readings, berth)))
        untouched.push(berth);
      else wounded.push(berth);
    }
  }
  return {
    grid,
    touching: rules.touching,
    marks,
    hits,
    readings,
    sunk,
    lengths,
    afloat,
    shipsAfloat: rules.lengths.length - chart.sunk.length,
    fresh,
    wounded,
  };
}

/** Turns counts by length into a length for each ship, longest first. */
export function shipsOf(counts: readonly number[]): number[] {
  const lengths: number[] = [];
  for (let length = counts.length - 1; length > 0; length--) {
    for (let count = counts[length]!; count > 0; count--) lengths.push(length);
  }
  return lengths;
}

/** The symmetries that leave the marks and each reading of a position as they are, and therefore its odds. */
export function symmetriesKept({ grid, marks, readings }: Position): Symmetry[] {
  return symmetriesOf(grid).filter(
    (symmetry) =>
      marks.every((mark, square) => marks[symmetry[square]!] === mark) &&
      readings.every(({ squares }) => squares.every((square) => squares.includes(symmetry[square]!))),
  );
}
