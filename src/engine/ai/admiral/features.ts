import { allSquares, stepFrom, type Square } from '../../squares.ts';
import type { Berth, Grid } from '../inference/grid.ts';
import { OPEN, type Position } from '../inference/position.ts';
import { zeros } from '../inference/workspace.ts';
import { IN_EVERY_COVER, IN_NO_COVER, minimumVertexCovers, type VertexCover } from './vertex-cover.ts';
import { maxOf, type SquareChances } from './square-chances.ts';

/**
 * The features of a square, each with its column in a row of features. "Relative" means divided by the best
 * square's value. "Short" is the shortest length afloat above 1, "next" the one after it, "long" the longest.
 */
export const FEATURES = {
  // The chance of a hit.
  logRelativeHit: 0,
  relativeHit: 1,
  hit: 2,
  // The chance of hitting a wounded ship, of hitting a wounded one of the least length, and of sinking one.
  wound: 3,
  shortWound: 4,
  sink: 5,
  // The relative chance of finding an untouched ship of one length.
  findShort: 6,
  findShortSquared: 7,
  findNext: 8,
  findLong: 9,
  // 1 for a square in every minimum vertex cover of the two-square berths, and 1 for a square in none.
  inEveryCover: 10,
  inNoCover: 11,
  // See `latticeFit`.
  shortLattice: 12,
  nextLattice: 13,
  // See `alternatives`.
  contested: 14,
  neglected: 15,
  // 1 for a square this far from the nearest edge.
  ring0: 16,
  ring1: 17,
  ring2: 18,
  // Over the squares at an offset, halved: how many are not open, and the sum of `findShort` on the open ones.
  closed1x0: 19,
  findShort1x0: 20,
  closed1x1: 21,
  findShort1x1: 22,
  closed2x0: 23,
  findShort2x0: 24,
  closed2x1: 25,
  findShort2x1: 26,
  closed2x2: 27,
  closed3x0: 28,
  closed3x1: 29,
  // Half the sum of `relativeHit` on the four neighbours.
  neighbourHit: 30,
} as const;

export type Feature = keyof typeof FEATURES;

export const FEATURE_COUNT = 31;

interface Offset {
  /** Columns and rows. It stands for all its reflections and rotations. */
  readonly step: readonly [number, number];
  /** The columns of the features that are measured there. */
  readonly closed: number;
  readonly findShort: number | undefined;
}

const OFFSETS: readonly Offset[] = [
  { step: [1, 0], closed: FEATURES.closed1x0, findShort: FEATURES.findShort1x0 },
  { step: [1, 1], closed: FEATURES.closed1x1, findShort: FEATURES.findShort1x1 },
  { step: [2, 0], closed: FEATURES.closed2x0, findShort: FEATURES.findShort2x0 },
  { step: [2, 1], closed: FEATURES.closed2x1, findShort: FEATURES.findShort2x1 },
  { step: [2, 2], closed: FEATURES.closed2x2, findShort: undefined },
  { step: [3, 0], closed: FEATURES.closed3x0, findShort: undefined },
  { step: [3, 1], closed: FEATURES.closed3x1, findShort: undefined },
];

/** Covers and lattices ignore a berth or square with less than this share of the best one's chance. */
const NEGLIGIBLE_BERTH = 0.04;

const offsetTables: (readonly (readonly Square[])[])[] = [];

/** At `square * OFFSETS.length + offset`, the squares that lie at that offset. */
function offsetsOn(size: number): readonly (readonly Square[])[] {
  return (offsetTables[size] ??= allSquares(size).flatMap((square) =>
    OFFSETS.map(({ step: [far, near] }) => {
      const steps = [far, -far].flatMap((a) =>
        [near, -near].flatMap((b) => [stepFrom(square, a, b, size), stepFrom(square, b, a, size)]),
      );
      return [...new Set(steps.filter((step) => step !== null))];
    }),
  ));
}

/**
 * A lattice of every n-th diagonal meets all the berths of length n, and costs the squares left on it. For
 * each square, this says how near the cheapest lattice through it comes to the cheapest of all, from 1 down
 * to 0.
 */
function latticeFit(
  { area, size, left, top }: Grid,
  length: number,
  find: ArrayLike<number>,
): (square: Square) => number {
  const costs = Array<number>(2 * length).fill(0);
  const least = maxOf(find) * NEGLIGIBLE_BERTH;
  for (let square = 0; square < area; square++) {
    if (find[square]! <= least) continue;
    costs[(left[square]! + top[square]!) % length]!++;
    costs[length + ((size + left[square]! - top[square]!) % length)]!++;
  }
  const cheapest = Math.min(...costs);
  return (square) => {
    const rising = costs[(left[square]! + top[square]!) % length]!;
    const falling = costs[length + ((size + left[square]! - top[square]!) % length)]!;
    return 2 / (2 + Math.min(rising, falling) - cheapest);
  };
}

/**
 * For each square, sums the chances of the berths through it in two ways: times the chance of the best other
 * square of the berth, and divided by it. The first is high where other shots would test those berths anyway,
 * the second where none would.
 */
function alternatives(
  grid: Grid,
  berths: readonly Berth[],
  chances: ArrayLike<number>,
  find: ArrayLike<number>,
): [number[], number[]] {
  const contested = zeros(grid.area);
  const neglected = zeros(grid.area);
  for (const berth of berths) {
    const chance = chances[berth]!;
    if (chance === 0) continue;
    const step = grid.step[berth]!;
    const end = grid.bow[berth]! + step * grid.length[berth]!;
    let best = chance;
    let second = chance;
    for (let square = grid.bow[berth]!; square < end; square += step) {
      const value = find[square]!;
      if (value > second) second = value > best ? best : value;
      if (value > best) best = value;
    }
    for (let square = grid.bow[berth]!; square < end; square += step) {
      const alternative = find[square] === best ? second : best;
      contested[square]! += chance * alternative;
      neglected[square]! += chance / alternative;
    }
  }
  return [contested, neglected];
}

export function vertexCoverOf({ grid, fresh }: Position, chances: ArrayLike<number>): VertexCover | null {
  const berths = fresh[2]!;
  let likeliest = 0;
  for (const berth of berths) likeliest = Math.max(likeliest, chances[berth]!);
  if (likeliest === 0) return null;
  const likely = berths.filter((berth) => chances[berth]! > likeliest * NEGLIGIBLE_BERTH);
  return minimumVertexCovers(grid, likely);
}

function sumOver(values: ArrayLike<number>, squares: readonly Square[]): number {
  let sum = 0;
  for (let index = 0; index < squares.length; index++) sum += values[squares[index]!]!;
  return sum;
}

/** A row of `FEATURE_COUNT` numbers for each of the squares, one row after another. */
export function featuresOf(
  position: Position,
  chances: ArrayLike<number>,
  { hit, wound, shortWound, sink, find }: SquareChances,
  squares: readonly Square[],
): number[] {
  const { grid, marks, lengths } = position;
  // No pattern helps to find a one-square ship, so the search is shaped round the next shortest.
  const [short = 1, next = short] = lengths.filter((length) => length > 1);
  const [findShort, findNext, findLong] = [find[short]!, find[next]!, find[lengths.at(-1)!]!];
  const [perHit, perShort] = [1 / maxOf(hit), 1 / (maxOf(findShort) || 1)];
  const [perNext, perLong] = [1 / (maxOf(findNext) || 1), 1 / (maxOf(findLong) || 1)];
  const cover = vertexCoverOf(position, chances);
  const shortLattice = latticeFit(grid, short, findShort);
  const nextLattice = next === short ? shortLattice : latticeFit(grid, next, findNext);
  const [contested, neglected] = alternatives(grid, position.fresh[short]!, chances, findShort);
  const offsets = offsetsOn(grid.size);
  const [closed, openFindShort] = [zeros(grid.area), zeros(grid.area)];
  for (let square = 0; square < grid.area; square++) {
    if (marks[square] === OPEN) openFindShort[square] = findShort[square]!;
    else closed[square] = 1;
  }

  const rows = zeros(squares.length * FEATURE_COUNT);
  let row = 0;
  for (const square of squares) {
    const relativeShort = findShort[square]! * perShort;
    rows[row + FEATURES.logRelativeHit] = Math.log(hit[square]! * perHit);
    rows[row + FEATURES.relativeHit] = hit[square]! * perHit;
    rows[row + FEATURES.hit] = hit[square]!;
    rows[row + FEATURES.wound] = wound[square]!;
    rows[row + FEATURES.shortWound] = shortWound[square]!;
    rows[row + FEATURES.sink] = sink[square]!;
    rows[row + FEATURES.findShort] = relativeShort;
    rows[row + FEATURES.findShortSquared] = relativeShort * relativeShort;
    rows[row + FEATURES.findNext] = findNext[square]! * perNext;
    rows[row + FEATURES.findLong] = findLong[square]! * perLong;
    rows[row + FEATURES.inEveryCover] = cover?.standing[square] === IN_EVERY_COVER ? 1 : 0;
    rows[row + FEATURES.inNoCover] = cover?.standing[square] === IN_NO_COVER ? 1 : 0;
    rows[row + FEATURES.shortLattice] = shortLattice(square);
    rows[row + FEATURES.nextLattice] = nextLattice(square);
    rows[row + FEATURES.contested] = contested[square]! * perShort * perShort;
    rows[row + FEATURES.neglected] = neglected[square]!;
    rows[row + FEATURES.ring0] = grid.ring[square] === 0 ? 1 : 0;
    rows[row + FEATURES.ring1] = grid.ring[square] === 1 ? 1 : 0;
    rows[row + FEATURES.ring2] = grid.ring[square] === 2 ? 1 : 0;
    for (let offset = 0; offset < OFFSETS.length; offset++) {
      const columns = OFFSETS[offset]!;
      const around = offsets[square * OFFSETS.length + offset]!;
      rows[row + columns.closed] = sumOver(closed, around) / 2;
      if (columns.findShort !== undefined)
        rows[row + columns.findShort] = (sumOver(openFindShort, around) * perShort) / 2;
    }
    rows[row + FEATURES.neighbourHit] = (sumOver(hit, offsets[square * OFFSETS.length]!) * perHit) / 2;
    row += FEATURE_COUNT;
  }
  return rows;
}
