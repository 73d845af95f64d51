import { allSquares, stepFrom, type Square } from '../../squares.ts';
import type { Berth, Grid } from '../survey/grid.ts';
import { OPEN, type Position } from '../survey/position.ts';
import { IN_EVERY_COVER, IN_NO_COVER, smallestCovers, type Cover } from './cover-rule.ts';
import { peakOf, type Heat } from './heat.ts';

/** How many numbers describe a square. `describe` lists them, and the tuned weights follow its order. */
export const FEATURE_COUNT = 31;

/** Each stands for all its reflections. */
const OFFSETS = [
  [1, 0],
  [1, 1],
  [2, 0],
  [2, 1],
  [2, 2],
  [3, 0],
  [3, 1],
] as const;
/** For this many of the offsets, the heat there is a feature too. */
const NEAR_OFFSETS = 4;
/** The cover rule ignores berths that a player's habits make this much less likely than the best. */
const NEGLIGIBLE_BERTH = 0.04;

const offsetTables: (readonly (readonly Square[])[])[] = [];

/** At `square * OFFSETS.length + offset`, the squares that lie at that offset. */
function offsetsOn(size: number): readonly (readonly Square[])[] {
  return (offsetTables[size] ??= allSquares(size).flatMap((square) =>
    OFFSETS.map(([far, near]) => {
      const steps = [far, -far].flatMap((a) =>
        [near, -near].flatMap((b) => [stepFrom(square, a, b, size), stepFrom(square, b, a, size)]),
      );
      return [...new Set(steps.filter((step) => step !== null))];
    }),
  ));
}

/**
 * Every n-th diagonal meets all the berths of length n. For each square, this says how near the cheapest
 * such lattice through it comes to the cheapest of all, from 1 down to 0.
 */
function latticeFit(
  { area, size, left, top }: Grid,
  length: number,
  heat: Float64Array,
): (square: Square) => number {
  const costs = Array<number>(2 * length).fill(0);
  const least = peakOf(heat) * NEGLIGIBLE_BERTH;
  for (let square = 0; square < area; square++) {
    if (heat[square]! <= least) continue;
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

/** For each square, its berths weighed by the best other shot at them, and by the inverse of that. */
function rivalry(
  grid: Grid,
  berths: readonly Berth[],
  chances: Float64Array,
  heat: Float64Array,
): [number[], number[]] {
  const contested = Array<number>(grid.area).fill(0);
  const neglected = contested.slice();
  for (const berth of berths) {
    const chance = chances[berth]!;
    if (chance === 0) continue;
    const step = grid.step[berth]!;
    const end = grid.bow[berth]! + step * grid.length[berth]!;
    let best = chance;
    let second = chance;
    for (let square = grid.bow[berth]!; square < end; square += step) {
      const value = heat[square]!;
      if (value > second) second = value > best ? best : value;
      if (value > best) best = value;
    }
    for (let square = grid.bow[berth]!; square < end; square += step) {
      const rival = heat[square] === best ? second : best;
      contested[square]! += chance * rival;
      neglected[square]! += chance / rival;
    }
  }
  return [contested, neglected];
}

export function coverOf({ grid, fresh }: Position, chances: Float64Array): Cover | null {
  const berths = fresh[2]!;
  let likeliest = 0;
  for (const berth of berths) likeliest = Math.max(likeliest, chances[berth]!);
  if (likeliest === 0) return null;
  return smallestCovers(
    grid,
    berths.filter((berth) => chances[berth]! > likeliest * NEGLIGIBLE_BERTH),
  );
}

/** Writes `FEATURE_COUNT` numbers for each of the squares, one square after another. */
export function describe(
  position: Position,
  chances: Float64Array,
  heat: Heat,
  squares: readonly Square[],
  into: Float64Array,
): void {
  const { grid, marks, lengths } = position;
  // No pattern helps to find a one-square ship, so the search is shaped round the next shortest.
  const [short = 1, next = short] = lengths.filter((length) => length > 1);
  const [shortHeat, nextHeat, longHeat] = [heat.find[short]!, heat.find[next]!, heat.find[lengths.at(-1)!]!];
  const [perHit, perShort] = [1 / peakOf(heat.hit), 1 / (peakOf(shortHeat) || 1)];
  const [perNext, perLong] = [1 / (peakOf(nextHeat) || 1), 1 / (peakOf(longHeat) || 1)];
  const cover = coverOf(position, chances);
  const [shortLattice, nextLattice] = [latticeFit(grid, short, shortHeat), latticeFit(grid, next, nextHeat)];
  const [contested, neglected] = rivalry(grid, position.fresh[short]!, chances, shortHeat);
  const offsets = offsetsOn(grid.size);

  let at = 0;
  for (const square of squares) {
    const hit = heat.hit[square]!;
    const shortShare = shortHeat[square]! * perShort;
    into[at++] = Math.log(hit * perHit);
    into[at++] = hit * perHit;
    into[at++] = hit;
    into[at++] = heat.wound[square]!;
    into[at++] = heat.shortWound[square]!;
    into[at++] = heat.sink[square]!;
    into[at++] = shortShare;
    into[at++] = shortShare * shortShare;
    into[at++] = nextHeat[square]! * perNext;
    into[at++] = longHeat[square]! * perLong;
    into[at++] = cover?.standing[square] === IN_EVERY_COVER ? 1 : 0;
    into[at++] = cover?.standing[square] === IN_NO_COVER ? 1 : 0;
    into[at++] = shortLattice(square);
    into[at++] = nextLattice(square);
    into[at++] = contested[square]! * perShort * perShort;
    into[at++] = neglected[square]!;
    into[at++] = grid.ring[square] === 0 ? 1 : 0;
    into[at++] = grid.ring[square] === 1 ? 1 : 0;
    into[at++] = grid.ring[square] === 2 ? 1 : 0;
    let nearHeat = 0;
    for (let offset = 0; offset < OFFSETS.length; offset++) {
      const around = offsets[square * OFFSETS.length + offset]!;
      let closed = 0;
      let warmth = 0;
      for (let index = 0; index < around.length; index++) {
        if (marks[around[index]!] !== OPEN) closed++;
        else if (offset < NEAR_OFFSETS) warmth += shortHeat[around[index]!]!;
        if (offset === 0) nearHeat += heat.hit[around[index]!]!;
      }
      into[at++] = closed / 2;
      if (offset < NEAR_OFFSETS) into[at++] = (warmth * perShort) / 2;
    }
    into[at++] = (nearHeat * perHit) / 2;
  }
}
