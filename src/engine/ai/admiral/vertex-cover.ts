import type { Square } from '../../squares.ts';
import type { Berth, Grid } from '../inference/grid.ts';

export const IN_EVERY_COVER = 1;
export const IN_NO_COVER = -1;

export interface VertexCover {
  /** The fewest shots that are sure to find the ship. */
  readonly size: number;
  /** By square: in every smallest set of such shots, in none, or 0 where it is in some. */
  readonly standing: readonly number[];
}

const NONE = -1;

/**
 * The smallest sets of squares that meet all these berths of a two-square ship: the minimum vertex covers of
 * a graph whose edges are the berths. Each joins a light square to a dark one, so by König's theorem a
 * maximum matching, found by augmenting paths, gives their size. A square that some maximum matching leaves
 * out is in no cover, and its neighbours are in all (the Dulmage–Mendelsohn decomposition).
 */
export function minimumVertexCovers(
  { size, area, bow, step, left, top }: Grid,
  berths: readonly Berth[],
): VertexCover {
  const links = Array<Square>(4 * area);
  const degree = Array<number>(area).fill(0);
  const mate = Array<Square>(area).fill(NONE);
  let matched = 0;
  for (const berth of berths) {
    const one = bow[berth]!;
    const other = one + step[berth]!;
    links[4 * one + degree[one]!++] = other;
    links[4 * other + degree[other]!++] = one;
    if (mate[one] !== NONE || mate[other] !== NONE) continue;
    mate[one] = other;
    mate[other] = one;
    matched++;
  }

  const seen = Array<number>(area).fill(NONE);
  function augment(square: Square): boolean {
    for (let at = 4 * square; at < 4 * square + degree[square]!; at++) {
      const next = links[at]!;
      if (seen[next] === matched) continue;
      seen[next] = matched;
      if (mate[next] !== NONE && !augment(mate[next]!)) continue;
      mate[next] = square;
      mate[square] = next;
      return true;
    }
    return false;
  }
  for (let square = 0; square < size * size; square++) {
    if (mate[square] === NONE && (left[square]! + top[square]!) % 2 === 0 && augment(square)) matched++;
  }

  const standing = Array<number>(area).fill(0);
  const spare: Square[] = [];
  for (let square = 0; square < area; square++) if (mate[square] === NONE) spare.push(square);
  for (const square of spare) {
    standing[square] = IN_NO_COVER;
    for (let at = 4 * square; at < 4 * square + degree[square]!; at++) {
      const next = links[at]!;
      if (standing[next] === IN_EVERY_COVER) continue;
      standing[next] = IN_EVERY_COVER;
      spare.push(mate[next]!);
    }
  }
  return { size: matched, standing };
}
