import {
  aim,
  answerShot,
  armamentOf,
  chooseMove,
  fireEvent,
  newGame,
  ownersEvent,
  EMPTY_CHART,
  markChart,
  openSquares,
  seededRandom,
  shuffleFleet,
} from '../../../src/engine/internal.ts';
import type { AimRequest, Chart, Fleet, FleetRules, Level } from '../../../src/engine/internal.ts';
import type { Move, MoveRequest, Rules } from '../../../src/engine/internal.ts';
import { applied } from '../../support/arbitraries.ts';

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

/** Hunts through the engine, which refuses any illegal move. `requests` holds what each move answered. */
export function armedHunt(level: Level, rules: Rules, fleet: Fleet, { seed = 1, memory }: Options = {}) {
  const secret = { fleet, salt: '0'.repeat(32) };
  const requests: MoveRequest[] = [];
  const moves: Move[] = [];
  let game = newGame({ ...rules, turns: 'solo' });
  while (game.due) {
    if (game.due.type !== 'fire') {
      game = applied(game, ownersEvent(game, secret)!);
      continue;
    }
    requests.push({ level, rules, chart: game.charts[1], armament: armamentOf(game, 0), seed, memory });
    moves.push(chooseMove(requests.at(-1)!));
    game = applied(game, fireEvent(0, moves.at(-1)!));
  }
  return { game, requests, moves };
}
