import {
  aim,
  answerShot,
  EMPTY_CHART,
  markChart,
  openSquares,
  seededRandom,
  shuffleFleet,
} from '../../../src/engine/internal.ts';
import type { AimRequest, Chart, Fleet, FleetRules, Level } from '../../../src/engine/internal.ts';

type Options = Partial<Pick<AimRequest, 'count' | 'seed' | 'memory'>>;

/** Plays until the fleet is sunk, and throws at any illegal volley. `charts` holds the chart before each. */
export function hunt(
  level: Level,
  rules: FleetRules,
  fleet: Fleet,
  { count = 1, seed = 1, memory }: Options = {},
) {
  const shots: number[] = [];
  const charts: Chart[] = [];
  let chart = EMPTY_CHART;
  while (chart.sunk.length < fleet.length) {
    const open = openSquares(rules, chart);
    const volley = aim({ level, rules, chart, count, seed, memory });
    const legal = new Set(volley.filter((square) => open.includes(square)));
    if (legal.size !== volley.length || volley.length !== Math.min(count, open.length)) {
      throw new Error(`${level} fired [${volley.join()}] at ${JSON.stringify(chart)}`);
    }
    charts.push(chart);
    shots.push(...volley);
    for (const square of volley) chart = markChart(chart, square, answerShot(fleet, chart, square));
  }
  return { shots, charts };
}

export const mean = (values: readonly number[]) =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

/** Mean turns against the same random fleets, whatever the level. */
export function meanTurns(level: Level, rules: FleetRules, games: number, count = 1) {
  return mean(
    Array.from({ length: games }, (_, seed) => {
      const fleet = shuffleFleet(rules, seededRandom(seed, 7));
      return hunt(level, rules, fleet, { seed, count }).charts.length;
    }),
  );
}
