import type { AimRequest, Chart, FleetRules, Move, MoveRequest, Odds, Square } from '../engine/internal.ts';

/** The computer's thinking, done off the main thread. It is only ever given public facts. */
export interface Opponent {
  aim(request: AimRequest): Promise<readonly Square[]>;
  move(request: MoveRequest): Promise<Move>;
  /** Null where no fleet fits the chart. */
  odds(rules: FleetRules, chart: Chart): Promise<Odds | null>;
}

/** The open squares from likeliest to least likely. */
export function likeliestFirst(open: readonly Square[], { odds }: Odds): Square[] {
  return open.toSorted((a, b) => (odds[b] ?? 0) - (odds[a] ?? 0));
}
