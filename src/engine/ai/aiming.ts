import { openSquares, type Chart } from '../chart.ts';
import type { Random } from '../random.ts';
import type { FleetRules } from '../rules.ts';
import { stepFrom, type Square } from '../squares.ts';

export type Step = readonly [columns: number, rows: number];

export const SIDES: readonly Step[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const CORNERS: readonly Step[] = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** What a hunter has to go on: public facts, and the squares of this volley that it has yet to choose from. */
export interface Hunt {
  readonly rules: FleetRules;
  readonly chart: Chart;
  readonly open: readonly Square[];
  readonly random: Random;
}

export function neighbours(squares: readonly Square[], steps: readonly Step[], size: number): Set<Square> {
  return new Set(
    squares.flatMap((square) =>
      steps.flatMap(([columns, rows]) => stepFrom(square, columns, rows, size) ?? []),
    ),
  );
}

/** The open squares, less the corners of hits where ships may not touch. */
export function plausibleSquares({ rules, chart, open }: Hunt): readonly Square[] {
  if (rules.touching) return open;
  const water = neighbours(chart.hits, CORNERS, rules.size);
  return orElse(
    open.filter((square) => !water.has(square)),
    open,
  );
}

export function orElse(preferred: readonly Square[], fallback: readonly Square[]): readonly Square[] {
  return preferred.length > 0 ? preferred : fallback;
}

/** Builds a volley by asking `choose` for one square at a time. */
export function oneByOne(
  rules: FleetRules,
  chart: Chart,
  count: number,
  random: Random,
  choose: (hunt: Hunt) => Square,
): Square[] {
  let open = openSquares(rules, chart);
  return Array.from({ length: Math.min(count, open.length) }, () => {
    const chosen = choose({ rules, chart, open, random });
    open = open.filter((square) => square !== chosen);
    return chosen;
  });
}
