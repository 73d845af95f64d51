/** More ways to lose, which a mission may add to the rules. A side that reaches a limit resigns. */
import { attacksBy, SEATS, type Game, type Seat } from '../engine/internal.ts';
import type { Limits, Match } from './match.ts';

export interface LimitReached {
  readonly seat: Seat;
  readonly limit: keyof Limits;
}

/** Null where the supply has no end. */
export function shellsLeft({ mission }: Match, game: Game, seat: Seat): number | null {
  const shells = mission?.limits[seat].shells;
  return shells === undefined ? null : Math.max(0, shells - attacksBy(game, seat).length);
}

/** The limit that ends this game, if any. A last shell that sinks the fleet or the flagship still wins. */
export function limitReached(match: Match, game: Game): LimitReached | null {
  if (!match.mission || game.ending?.cause === 'sunk') return null;
  const { limits } = match.mission;
  const beheaded = SEATS.find((seat) =>
    game.charts[seat].sunk.some(({ length }) => length === limits[seat].flagship),
  );
  if (beheaded !== undefined) return { seat: beheaded, limit: 'flagship' };
  const spent = SEATS.find((seat) => shellsLeft(match, game, seat) === 0);
  return spent === undefined ? null : { seat: spent, limit: 'shells' };
}
