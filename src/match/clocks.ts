/** The time played, and the shot clock. Both advance only by the time that the runner is told has passed. */
import { openSquares, otherSeat, shooterOf } from '../engine/internal.ts';
import type { GameEvent, Odds } from '../engine/internal.ts';
import { abilitiesOf } from './abilities.ts';
import { likeliestFirst, type Opponent } from './opponent.ts';
import { isArmed, type MatchState } from './state.ts';

export interface Clocks {
  readonly elapsedSeconds: number;
  /** Null while no shot clock runs. */
  readonly secondsLeft: number | null;
}

/** `limit` is the shot clock's setting in seconds, or 0 for none. */
export function clocksOf(state: MatchState, limit: number): Clocks {
  const { match, turn } = state;
  const runs = limit > 0 && abilitiesOf(match).clocked && isArmed(state);
  return {
    elapsedSeconds: Math.floor(match.elapsedMs / 1000),
    secondsLeft: runs ? Math.max(0, Math.ceil(limit - turn.usedMs / 1000)) : null,
  };
}

/** The clocks stand still outside the battle, behind the curtain and while paused. */
export function withTimePassed(state: MatchState, milliseconds: number, limit: number): MatchState {
  const { match, game, turn, viewer, paused } = state;
  if (shooterOf(game) === null || viewer === null || paused) return state;
  const usedMs = clocksOf(state, limit).secondsLeft === null ? 0 : turn.usedMs + milliseconds;
  const next = {
    ...state,
    match: { ...match, elapsedMs: match.elapsedMs + milliseconds },
    turn: { ...turn, usedMs },
  };
  return clocksOf(next, limit).secondsLeft === 0 ? { ...next, timedOutAt: game.shots.length } : next;
}

/** The shot of a player whose time ran out: any marked squares, and then the likeliest. */
export async function timeoutShot({ game, turn }: MatchState, opponent: Opponent): Promise<GameEvent | null> {
  const { due, rules } = game;
  if (due?.type !== 'fire') return null;
  const chart = game.charts[otherSeat(due.seat)];
  const open = openSquares(rules, chart);
  // Without odds any open square will do, since the game must go on.
  const odds: Odds | null = await opponent.odds(rules, chart).catch(() => null);
  const chosen = new Set([...turn.marked, ...(odds ? likeliestFirst(open, odds) : open)]);
  return { type: 'fire', seat: due.seat, squares: [...chosen].slice(0, due.count) };
}

/** Whether the latest shot of a person was fired by the clock. */
export function clockFiredLast({ match, game: { shots, ending }, timedOutAt }: MatchState): boolean {
  const latest = shots.findLast(({ seat }) => match.seats[seat].kind === 'human');
  return (
    !ending && latest !== undefined && timedOutAt !== null && latest.volley === shots[timedOutAt]?.volley
  );
}
