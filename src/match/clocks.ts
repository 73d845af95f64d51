/** The time played, and the shot clock. Both advance only by the time that the runner is told has passed. */
import { openSquares, otherSeat, shooterOf } from '../engine/internal.ts';
import type { GameEvent, Odds, Seat } from '../engine/internal.ts';
import { abilitiesOf } from './abilities.ts';
import { likeliestFirst, type Opponent } from './opponent.ts';
import { isArmed, type MatchState, type Turn } from './state.ts';

export interface Clocks {
  readonly elapsedSeconds: number;
  /** Null while no shot clock runs. */
  readonly secondsLeft: number | null;
}

/** `setting` is the shot clock's in seconds, or 0 for none. More time is given at once, and none is taken away. */
function limitOf(turn: Turn, setting: number): number {
  return setting && Math.max(setting, turn.limit ?? 0);
}

export function clocksOf(state: MatchState, setting: number): Clocks {
  const { match, turn } = state;
  const limit = limitOf(turn, setting);
  const runs = limit > 0 && abilitiesOf(match).clocked && isArmed(state);
  return {
    elapsedSeconds: Math.floor(match.elapsedMs / 1000),
    secondsLeft: runs ? Math.max(0, Math.ceil(limit - turn.usedMs / 1000)) : null,
  };
}

/** The clocks stand still outside the battle, behind the curtain and while paused. */
export function clocksRun({ game, viewer, paused }: Pick<MatchState, 'game' | 'viewer' | 'paused'>): boolean {
  return shooterOf(game) !== null && viewer !== null && !paused;
}

export function withTimePassed(state: MatchState, milliseconds: number, setting: number): MatchState {
  const { match, game, turn } = state;
  if (!clocksRun(state)) return state;
  const usedMs = clocksOf(state, setting).secondsLeft === null ? 0 : turn.usedMs + milliseconds;
  const next = {
    ...state,
    match: { ...match, elapsedMs: match.elapsedMs + milliseconds },
    turn: { ...turn, usedMs, limit: limitOf(turn, setting) },
  };
  return clocksOf(next, setting).secondsLeft === 0 ? { ...next, timedOutAt: game.log.length } : next;
}

/** The shot of a player whose time ran out: any marked squares, and then the likeliest. It spends no charge. */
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

/** Whose time ran out, if the latest shot of a person was fired by the clock. */
export function timedOutSeat({ match, game: { log, ending }, timedOutAt }: MatchState): Seat | null {
  const latest = log.findLastIndex(({ type, seat }) => type === 'fire' && match.seats[seat].kind === 'human');
  return !ending && latest === timedOutAt ? (log[latest]?.seat ?? null) : null;
}
