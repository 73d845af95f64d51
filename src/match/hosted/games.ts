/** What the server's account of a game means to one player. */
import { bySeat, otherSeat, SEATS, type GameEvent, type Seat } from '../../engine/internal.ts';
import type { Match } from '../match.ts';
import { cleanName, type Participant } from '../participants.ts';
import type { MatchSummary, SeatView } from './protocol.ts';

export interface HostedGame extends MatchSummary {
  /** When the time runs out, on this device's clock. */
  readonly dueAt: number | null;
}

export function receivedAt(now: number, summary: MatchSummary): HostedGame {
  return { ...summary, dueAt: summary.clock && now + summary.clock.msLeft };
}

export function seatIn({ seats }: Pick<MatchSummary, 'seats'>, player: string | undefined): Seat | null {
  return SEATS.find((seat) => player !== undefined && seats[seat]?.id === player) ?? null;
}

export function opponentOf({ seats }: MatchSummary, seat: Seat): SeatView | null {
  return seats[otherSeat(seat)];
}

export function isAwaited(
  game: Pick<MatchSummary, 'seats' | 'awaited'>,
  player: string | undefined,
): boolean {
  return game.awaited.some((seat) => game.seats[seat]?.id === player);
}

/** Whether leaving would void the game, and not lose it. */
export function isVoidable({ kind, seats }: Pick<MatchSummary, 'kind' | 'seats'>): boolean {
  return kind === 'quick' && !seats.every((seat) => seat?.fired);
}

/** Its clock runs in seconds, so both players must be there. */
export function isLive({ kind, phase }: MatchSummary): boolean {
  return kind !== 'turns' && phase !== 'over';
}

/** Whether the other player waits for an answer to a rematch. */
export function isRematchOffered(game: MatchSummary, seat: Seat): boolean {
  return game.rematch === null && opponentOf(game, seat)?.wantsRematch === true;
}

/** Whether there is a battle to show, or to file once it is over: both have placed, and it has not been annulled. */
export function hasBattle({ seats, result }: MatchSummary): boolean {
  return seats.every((seat) => seat?.placed) && result?.winner !== null;
}

/** Records go by the player's usual name, so that it takes the place of a call sign in their own seat. */
export interface Names {
  readonly own: string;
  readonly other: (name: string) => string;
}

/** The game as the runner and Records take it. A spectator has no seat, and so sees two remote ones. */
export function matchOf(
  game: MatchSummary,
  own: Seat | null,
  names: Names,
  log: readonly GameEvent[],
): Match {
  const { id, rules, opener, startedAt, wins } = game;
  const seats = bySeat((seat): Participant =>
    seat === own
      ? { kind: 'human', name: cleanName(names.own), title: 'captain' }
      : { kind: 'remote', name: cleanName(names.other(game.seats[seat]?.name ?? '')), title: 'captain' },
  );
  return { id, rules, opener, seats, log, startedAt, wins, elapsedMs: 0, practice: false, sideBySide: false };
}
