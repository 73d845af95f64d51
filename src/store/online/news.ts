import { otherSeat, type Game } from '../../engine/internal.ts';
import type { SessionView } from '../../match/online/session.ts';

/** What a player who is looking elsewhere would come back for. */
export type News =
  'came' | 'placing' | 'ready' | 'hit' | 'turn' | 'missing' | 'won' | 'lost' | 'rematch' | 'left';

export function newsOf(view: SessionView, game: Game | null): News | null {
  const { seat, friend, left, playing, fleet, round, rematch } = view.series;
  if (left || !friend) return null;
  if (friend.left) return 'left';
  if (!playing || !game) {
    if (view.friendPlaced) return fleet ? null : 'ready';
    return round === 0 ? 'came' : 'placing';
  }
  if (view.friendWantsRematch && !rematch) return 'rematch';
  if (game.ending) return game.ending.winner === otherSeat(seat) ? 'lost' : 'won';
  if (view.mayClaim) return 'missing';
  if (game.due?.type !== 'fire') return null;
  if (game.due.seat === seat) return 'turn';
  return game.shots.at(-1)?.seat === otherSeat(seat) ? 'hit' : null;
}
