import { otherSeat, SEATS, type Seat } from '../../engine/internal.ts';
import { playerKey } from '../../match/participants.ts';
import type { Side, Summary } from './summary.ts';

/**
 * The second of two players at one device, where that player gave no name. Without a key of its own, a
 * game between two unnamed players would be a win and a loss for the same person. No name has this key.
 */
export const GUEST = ' guest';

/** One game as one of its players saw it. */
export interface Outing {
  readonly game: Summary;
  readonly seat: Seat;
  readonly won: boolean;
  readonly shots: number;
  readonly against: Side;
}

export interface Player {
  readonly key: string;
  /** As it was last spelt. Empty for a player who gave none. */
  readonly name: string;
  /** Oldest first. */
  readonly outings: readonly Outing[];
}

/** Everyone who has played at this device, most recent first. The games must come oldest first. */
export function playersOf(games: readonly Summary[]): Player[] {
  const keys = new Map<string, string>();
  const players = new Map<string, { key: string; name: string; outings: Outing[] }>();
  for (const game of games) {
    for (const seat of SEATS) {
      if (game.sides[seat] !== 'human') continue;
      const [name, against] = [game.names[seat], game.sides[otherSeat(seat)]];
      if (!keys.has(name)) keys.set(name, playerKey(name));
      const key = keys.get(name) || (seat === 1 && against === 'human' ? GUEST : '');
      const player = players.get(key) ?? { key, name, outings: [] };
      player.name = name;
      player.outings.push({ game, seat, against, won: game.winner === seat, shots: game.shots[seat] });
      players.set(key, player);
    }
  }
  const latest = ({ outings }: Player): number => outings.at(-1)?.game.startedAt ?? 0;
  return [...players.values()].sort((one, other) => latest(other) - latest(one));
}
