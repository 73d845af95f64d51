import { seededRandom } from '../../random.ts';
import type { Square } from '../../squares.ts';
import type { Berth } from '../inference/grid.ts';
import { listLayouts } from '../inference/layouts.ts';
import { HIT, hitsOn, OPEN, type Position } from '../inference/position.ts';
import { zeros } from '../inference/workspace.ts';
import { weightOf, type Mixture } from '../inference/model.ts';

const MAX_LAYOUTS = 200;
const LISTING_EFFORT = 3_000;
/** Layouts looked at in one search, after which it gives up. */
const SEARCH_EFFORT = 20_000;
/** How many squares are tried where the search branches. */
const WIDTH = 3;
/** Smaller differences are rounding, and leave the choice to the tuned scores. */
const TIE = 1e-9;

interface Candidate {
  readonly ships: readonly Berth[];
  readonly squares: readonly Square[];
  readonly weight: number;
  /** A random number. Its sum over a set of candidates identifies the set, as in Zobrist hashing. */
  readonly hash: number;
}

function candidatesOf(position: Position, mixture: Mixture): Candidate[] | null {
  const { grid, marks, sunk, lengths, fresh, shipsAfloat, hits } = position;
  // A quick estimate saves listing the layouts where the untouched ships clearly make too many.
  const fewestBerths = Math.min(...lengths.map((length) => fresh[length]!.length));
  if (fewestBerths ** Math.max(0, shipsAfloat - hits.length) > 2 * MAX_LAYOUTS) return null;
  const layouts = listLayouts(position, MAX_LAYOUTS, LISTING_EFFORT);
  if (!layouts) return null;
  const scales = mixture.map(({ model, scale }) => scale * weightOf(grid, model, sunk));
  const random = seededRandom(0);
  const candidates = layouts.map((ships) => {
    const squares: Square[] = [];
    for (const ship of ships)
      for (const square of grid.ships[ship]!) if (marks[square] === OPEN) squares.push(square);
    let weight = 0;
    for (let at = 0; at < mixture.length; at++) {
      if (scales[at] !== 0) weight += scales[at]! * weightOf(grid, mixture[at]!.model, ships, sunk);
    }
    const hash = Math.floor(random() * 2 ** 22) * 2 ** 22 + Math.floor(random() * 2 ** 22);
    return { ships, squares, weight, hash };
  });
  return candidates.filter((candidate) => candidate.weight > 0);
}

/** For how many shots after the first the search goes on branching. */
function depthFor(layouts: number): number {
  if (layouts <= 8) return 4;
  return layouts <= 24 ? 1 : 0;
}

/**
 * A memoised expectimax search. Once few layouts remain, it plays them all out to the end and picks the one
 * of the first few `choices` with the fewest misses to expect. It tries several squares for the next few
 * shots too, and the likeliest after that. The earlier choice wins a tie. Null where there are too many
 * layouts.
 */
export function searchEndgame(
  position: Position,
  mixture: Mixture,
  choices: readonly Square[],
): Square | null {
  const all = candidatesOf(position, mixture);
  if (!all || all.length < 2) return null;
  const { grid } = position;
  const marks = [...position.marks];
  const hitWeights = zeros(grid.area);
  const memo = new Map<number, { readonly depth: number; readonly misses: number }>();
  let effort = SEARCH_EFFORT;

  /** The misses to expect, times the weight of the set, with this shot and the best play after it. */
  function afterShot(set: readonly Candidate[], square: Square, depth: number): number {
    const missed: Candidate[] = [];
    const hit: Candidate[] = [];
    let sinkings: Map<Berth, Candidate[]> | undefined;
    let misses = 0;
    for (const candidate of set) {
      if (!candidate.squares.includes(square)) {
        missed.push(candidate);
        misses += candidate.weight;
        continue;
      }
      const ship = candidate.ships.find((berth) => grid.ships[berth]!.includes(square))!;
      if (hitsOn(grid, marks, ship) < grid.length[ship]! - 1) hit.push(candidate);
      else if (sinkings?.has(ship)) sinkings.get(ship)!.push(candidate);
      else (sinkings ??= new Map()).set(ship, [candidate]);
    }
    misses += fewestMisses(missed, depth);
    marks[square] = HIT;
    misses += fewestMisses(hit, depth);
    if (sinkings) for (const sunk of sinkings.values()) misses += fewestMisses(sunk, depth);
    marks[square] = OPEN;
    return misses;
  }

  // Sure hits cost nothing, so the answer depends on the set alone and not on the shots that led to it.
  function fewestMisses(set: readonly Candidate[], depth: number): number {
    if (set.length < 2 || effort < 0) return 0;
    let hash = 0;
    let weight = 0;
    for (const candidate of set) {
      hash += candidate.hash;
      weight += candidate.weight;
    }
    const before = memo.get(hash);
    if (before && before.depth >= depth) return before.misses;
    effort -= set.length;

    const squares: Square[] = [];
    for (const candidate of set) {
      for (const square of candidate.squares) {
        if (marks[square] !== OPEN) continue;
        if (hitWeights[square] === 0) squares.push(square);
        hitWeights[square]! += candidate.weight;
      }
    }
    const options: { square: Square; risk: number }[] = [];
    for (let count = Math.min(squares.length, depth > 0 ? WIDTH : 1); count > 0; count--) {
      let best = squares[0]!;
      for (const square of squares) if (hitWeights[square]! > hitWeights[best]!) best = square;
      options.push({ square: best, risk: weight - hitWeights[best]! });
      hitWeights[best] = 0;
    }
    for (const square of squares) hitWeights[square] = 0;

    let misses = before?.misses ?? Infinity;
    for (const { square, risk } of options) {
      if (risk >= misses) break;
      const isSure = risk < weight * TIE;
      misses = Math.min(misses, afterShot(set, square, isSure ? depth : Math.max(0, depth - 1)));
      if (isSure) break;
    }
    memo.set(hash, { depth, misses });
    return misses;
  }

  const costs = choices.slice(0, WIDTH).map((square) => afterShot(all, square, depthFor(all.length)));
  const least = Math.min(...costs);
  return effort < 0 ? null : (choices[costs.findIndex((cost) => cost <= least * (1 + TIE))] ?? null);
}
