import { LIMITS } from '../../rules.ts';
import type { Berth, Grid } from './grid.ts';

/** A clearance below this is rounding error in the running sums, and counts as 0. */
const ROUNDING = 1e-9;

/** Two lines of padding before the board and one after let a margin be read without a bounds check. */
function paddedSide({ size }: Grid): number {
  return size + 3;
}

/** Indexes into the sums. Each table has four for a berth: top left, top right, bottom left, bottom right. */
interface Corners {
  /** Where a ship in the berth is entered. */
  readonly entries: Int32Array;
  /** What is read for the chance that the ship overlaps the berth, and that it overlaps or touches it. */
  readonly overlap: Int32Array;
  readonly contact: Int32Array;
}

const cornerTables: Corners[] = [];

function buildCorners(grid: Grid): Corners {
  const { ships, left, right, top, bottom } = grid;
  const row = 4 * paddedSide(grid);
  const entries = new Int32Array(4 * ships.length);
  const [overlap, contact] = [entries.slice(), entries.slice()];
  for (let at = 0; at < entries.length; at++) {
    const berth = at >> 2;
    const column = (at & 1 ? right : left)[berth]!;
    const line = (at & 2 ? bottom : top)[berth]!;
    entries[at] = (line + 2) * row + (column + 2) * 4 + (at & 3);
    // Each corner of the ship is compared with the opposite corner of the berth.
    const oppositeColumn = at & 1 ? left[berth]! - 1 : right[berth]!;
    const oppositeLine = at & 2 ? top[berth]! - 1 : bottom[berth]!;
    overlap[at] = (oppositeLine + 2) * row + (oppositeColumn + 2) * 4 + (at & 3);
    contact[at] = overlap[at]! + (at & 2 ? -row : row) + (at & 1 ? -4 : 4);
  }
  return { entries, overlap, contact };
}

function readSums(sums: Float64Array, corners: Int32Array, at: number): number {
  return sums[corners[at]!]! - sums[corners[at + 1]!]! - sums[corners[at + 2]!]! + sums[corners[at + 3]!]!;
}

/**
 * Gives, in constant time, the chance that a ship whose berth is uncertain overlaps a rectangle. It does so
 * unless it lies wholly to one side, so four summed-area tables are enough: one for each corner of its berth.
 * They are interleaved in one array.
 */
class OverlapSums {
  private readonly sums: Float64Array;
  private readonly row: number;
  private readonly corners: Corners;

  constructor(grid: Grid) {
    this.sums = new Float64Array(4 * paddedSide(grid) ** 2);
    this.row = 4 * paddedSide(grid);
    this.corners = cornerTables[grid.size] ??= buildCorners(grid);
  }

  /** Builds the tables for a ship that lies in each berth with the chance `weights[berth] * scale`. */
  load(berths: readonly Berth[], weights: readonly number[], scale: number): void {
    const { sums, row } = this;
    const { entries } = this.corners;
    sums.fill(0);
    for (let index = 0; index < berths.length; index++) {
      const at = 4 * berths[index]!;
      const chance = weights[berths[index]!]! * scale;
      sums[entries[at]!]! += chance;
      sums[entries[at + 1]!]! += chance;
      sums[entries[at + 2]!]! += chance;
      sums[entries[at + 3]!]! += chance;
    }
    for (let start = 2 * row; start < sums.length; start += row) {
      let a = 0,
        b = 0,
        c = 0,
        d = 0;
      for (let at = start + 8; at < start + row; at += 4) {
        sums[at] = (a += sums[at]!) + sums[at - row]!;
        sums[at + 1] = (b += sums[at + 1]!) + sums[at + 1 - row]!;
        sums[at + 2] = (c += sums[at + 2]!) + sums[at + 2 - row]!;
        sums[at + 3] = (d += sums[at + 3]!) + sums[at + 3 - row]!;
      }
    }
  }

  /**
   * Writes each berth's mean clearance from the ship: 0 for an overlap, `touch` for a touch, else 1. Returns
   * the sum of the clearances by weight.
   */
  writeClearance(
    berths: readonly Berth[],
    touch: number,
    weights: readonly number[],
    into: number[],
  ): number {
    const { sums } = this;
    const { overlap, contact } = this.corners;
    let sum = 0;
    for (let index = 0; index < berths.length; index++) {
      const berth = berths[index]!;
      let clearance = 1;
      if (touch !== 0) clearance -= touch * readSums(sums, overlap, 4 * berth);
      if (touch !== 1) clearance -= (1 - touch) * readSums(sums, contact, 4 * berth);
      sum += weights[berth]! * (into[berth] = clearance > ROUNDING ? clearance : 0);
    }
    return sum;
  }
}

/** Tables by length have this many entries, and tables by two lengths this many a row. */
export const SLOTS = LIMITS.maxLength + 1;

/**
 * Scratch arrays for `posteriorOf` on one size of board. Each call writes what it reads and returns nothing
 * that points in here, so a workspace can serve any number of calls.
 */
export class Workspace {
  /** By berth: its weight under the model in hand. */
  readonly weights: number[];
  /** By berth: its chance of holding a ship under the model in hand. */
  readonly marginals: number[];
  /**
   * By length, then berth: its clearance from an untouched ship of that length. Length 0 is the wounded ships.
   * A table is made when it is first written, because most positions need few.
   */
  readonly clearance: number[][] = [];
  /** By length: the weight of all its fresh berths. */
  readonly totals = zeros(SLOTS);
  /** By two lengths: the mean clearance between two untouched ships. */
  readonly pairClearance = zeros(SLOTS * SLOTS);
  /** By length: how many ships are untouched, summed over the assignments by weight. */
  readonly untouched = zeros(SLOTS);
  /** By two lengths: the same sum for ordered pairs of untouched ships. */
  readonly untouchedPairs = zeros(SLOTS * SLOTS);
  private readonly grid: Grid;
  private sums: OverlapSums | undefined;

  constructor(grid: Grid) {
    const berths = grid.ships.length;
    this.grid = grid;
    this.weights = zeros(berths);
    this.marginals = zeros(berths);
  }

  get overlaps(): OverlapSums {
    return (this.sums ??= new OverlapSums(this.grid));
  }
}

const zeroArrays: (readonly number[])[] = [];

/** Pushing fractions makes JavaScript engines store an array as doubles without holes, which copies keep. */
function buildZeros(length: number): number[] {
  const array: number[] = [];
  while (array.length < length) array.push(0.5);
  return array.fill(0);
}

/** A new array of zeros. A shot needs dozens, and copying a plain array is much faster than making a typed one. */
export function zeros(length: number): number[] {
  return (zeroArrays[length] ??= buildZeros(length)).slice();
}
