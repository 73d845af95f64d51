import { wreckMargins, type Chart } from '../chart.ts';
import { chartFault, type ChartFault } from '../consistency.ts';
import { accept, refuse, type Result } from '../result.ts';
import type { FleetRules } from '../rules.ts';
import { berthsOf, lengthsLeft } from '../ships.ts';
import { allSquares } from '../squares.ts';

export interface Odds {
  /** How many layouts fit the chart, or null where the odds are estimated. */
  readonly layouts: number | null;
  /** Row by row, the chance that each square holds a ship: 1 on hits and wrecks, 0 on misses. */
  readonly odds: readonly number[];
}

const HIT_PULL = 50;

/** How much the Admiral, with nothing learnt, wants to fire at each square. It fires at the highest. */
export function admiralScores(rules: FleetRules, chart: Chart): number[] {
  const closed = new Set([...chart.misses, ...chart.sunk.flat(), ...wreckMargins(rules, chart)]);
  const hits = new Set(chart.hits);
  const scores = allSquares(rules.size).map(() => 0);
  for (const length of lengthsLeft(rules, chart.sunk)) {
    const berths = berthsOf(length, rules.size).filter((ship) => !ship.some((square) => closed.has(square)));
    const weights = berths.map((ship) => HIT_PULL ** ship.filter((square) => hits.has(square)).length);
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    berths.forEach((ship, index) => {
      for (const square of ship) scores[square] = (scores[square] ?? 0) + (weights[index] ?? 0) / total;
    });
  }
  return scores.map((score, square) => (hits.has(square) ? 0 : score));
}

/** Each square's chance of holding a ship, if all layouts that fit the chart are equally likely. */
export function odds(rules: FleetRules, chart: Chart): Result<Odds, ChartFault> {
  const fault = chartFault(rules, chart);
  if (fault) return refuse(fault);
  const struck = new Set([...chart.hits, ...chart.sunk.flat()]);
  const chances = admiralScores(rules, chart).map((score, square) =>
    struck.has(square) ? 1 : Math.min(1, score),
  );
  return accept({ layouts: null, odds: chances });
}
