import { openSquares, sonarArea, type Chart } from '../../chart.ts';
import type { FleetRules } from '../../rules.ts';
import type { Square } from '../../squares.ts';

/** What a ping still says: so many of these open squares hold a ship. */
export interface Reading {
  readonly squares: readonly Square[];
  readonly missing: number;
}

/** In the order of their squares, so that the order of the pings has no effect. */
export function readingsOf(rules: FleetRules, chart: Chart): Reading[] {
  if (!chart.pings?.length) return [];
  const open = new Set(openSquares(rules, chart));
  const struck = new Set([...chart.hits, ...chart.sunk.flat()]);
  return chart.pings
    .toSorted((a, b) => a.at - b.at)
    .map(({ at, count }) => {
      const area = sonarArea(at, rules.size);
      return {
        squares: area.filter((square) => open.has(square)),
        missing: count - area.filter((square) => struck.has(square)).length,
      };
    });
}
