/** A match's log and fleets: reading them back into a game, and adding to them. */
import { applyOnTrust, newGame, SEATS } from '../../engine/internal.ts';
import type { BySeat, Game, GameEvent, Rules, Seat, Secret } from '../../engine/internal.ts';
import type { Queries, Write } from './storage/database.ts';

export interface Position {
  readonly game: Game;
  readonly secrets: BySeat<Secret | null>;
}

/** What the match's own row says of its log and fleets. */
interface Extent {
  readonly id: string;
  readonly rules: Rules;
  readonly opener: Seat;
  readonly length: number;
  readonly seats: BySeat<{ readonly placed: boolean } | null>;
}

const CACHED_POSITIONS = 2000;

export async function readEvents(db: Queries, match: Extent, from: number): Promise<GameEvent[]> {
  if (from >= match.length) return [];
  const rows = await db
    .selectFrom('events')
    .select('event')
    .where('match', '=', match.id)
    .where('position', '>=', from)
    .where('position', '<', match.length)
    .orderBy('position')
    .execute();
  return rows.map(({ event }) => JSON.parse(event) as GameEvent);
}

/** The key is the match and the index, so of two moves for one turn only one can ever be stored. */
export function eventWrites(db: Queries, match: string, from: number, events: readonly GameEvent[]): Write[] {
  const rows = events.map((event, index) => ({
    match,
    position: from + index,
    event: JSON.stringify(event),
  }));
  return rows.length > 0 ? [db.insertInto('events').values(rows)] : [];
}

export async function readSecret(db: Queries, match: string, seat: Seat): Promise<Secret | null> {
  const row = await db
    .selectFrom('fleets')
    .select('secret')
    .where('match', '=', match)
    .where('seat', '=', seat)
    .executeTakeFirst();
  return row ? (JSON.parse(row.secret) as Secret) : null;
}

export async function writeSecret(db: Queries, match: string, seat: Seat, secret: Secret): Promise<void> {
  await db
    .insertInto('fleets')
    .values({ match, seat, secret: JSON.stringify(secret) })
    .execute();
}

/** For events that the server made or has checked before, which need no search for a fleet that fits. */
export function withTrusted(game: Game, event: GameEvent): Game {
  const next = applyOnTrust(game, event);
  if (!next.ok) throw new Error(`The server's own ${event.type} was refused: ${next.error}`);
  return next.value;
}

/** Saves replaying a whole log for each shot. A log only grows, so whatever is here needs at most catching up. */
export class PositionCache {
  /** Least recently used first. */
  readonly #positions = new Map<string, Position>();

  async read(db: Queries, match: Extent): Promise<Position> {
    const cached = this.#positions.get(match.id);
    const known = cached && cached.game.log.length <= match.length ? cached : undefined;
    const start = known?.game ?? newGame(match.rules, match.opener);
    const game = (await readEvents(db, match, start.log.length)).reduce(withTrusted, start);
    const secrets: [Secret | null, Secret | null] = [null, null];
    for (const seat of SEATS) {
      if (match.seats[seat]?.placed) {
        secrets[seat] = known?.secrets[seat] ?? (await readSecret(db, match.id, seat));
      }
    }
    return { game, secrets };
  }

  /** Only for what has been committed. Null forgets the match. */
  keep(match: string, position: Position | null): void {
    this.#positions.delete(match);
    if (position) this.#positions.set(match, position);
    if (this.#positions.size > CACHED_POSITIONS)
      this.#positions.delete(this.#positions.keys().next().value ?? '');
  }

  /** After an outage, the database may have been put back to a backup. */
  clear(): void {
    this.#positions.clear();
  }
}
