/** Players: who a secret stands for, call signs, transfers to another device, and the leaderboard. */
import { createHash, randomInt } from 'node:crypto';
import { sql, type SelectQueryBuilder } from 'kysely';
import { shuffled } from '../../engine/internal.ts';
import { TRANSFER_MINUTES, type Profile, type ValueOf } from '../../match/hosted/protocol.ts';
import { ratingOf, UNRATED } from './ratings.ts';
import type { Tables } from './storage/schema.ts';
import { newId, Refused, secureRandom, type Work } from './work.ts';

export type Player = Tables['players'];

const LEADERBOARD_LENGTH = 50;

/** The radio alphabet, which reads the same in every language. It lacks the words that name a people or a drink. */
const CALL_WORDS = (
  'Alfa Bravo Charlie Delta Echo Foxtrot Golf Hotel Juliett Kilo Lima Mike ' +
  'November Oscar Papa Quebec Romeo Sierra Tango Uniform Victor X-ray'
).split(' ');

function drawCallSign(): string {
  return [...shuffled(CALL_WORDS, secureRandom).slice(0, 2), randomInt(100, 1000)].join(' ');
}

/** Secrets and tokens are long and random, so a fast hash is enough. */
export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

export async function playerOfDevice({ db }: Work, hash: string): Promise<string | undefined> {
  return (await db.selectFrom('devices').select('player').where('hash', '=', hash).executeTakeFirst())
    ?.player;
}

/** Two tabs may bring one new secret at once. The second gets the first one's player. */
export async function createPlayer(work: Work, hash: string): Promise<string> {
  const id = newId();
  const { player } = await work.db
    .insertInto('devices')
    .values({ hash, player: id })
    .onConflict((conflict) => conflict.column('hash').doUpdateSet({ hash }))
    .returning('player')
    .executeTakeFirstOrThrow();
  if (player === id) {
    await work.db
      .insertInto('players')
      .values({ id, call_sign: drawCallSign(), ...UNRATED, seen_at: Date.now(), seen_time: work.time })
      .execute();
  }
  return player;
}

export function findPlayer({ db }: Work, id: string): Promise<Player | undefined> {
  return db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirst();
}

/** A connection can outlive its player, who may have been erased from another device. */
export async function readPlayer(work: Work, id: string): Promise<Player> {
  const player = await findPlayer(work, id);
  if (!player) throw new Refused('not-allowed');
  return player;
}

/** Reads players in order to change them. They are locked in one order, so that no two transactions wait for each other. */
export function lockPlayers(
  { db, concurrent }: Work,
  ids: readonly string[] | SelectQueryBuilder<Tables, 'connections', { player: string }>,
): Promise<Player[]> {
  const players = db.selectFrom('players').selectAll().where('id', 'in', ids).orderBy('id');
  return (concurrent ? players.forUpdate() : players).execute();
}

export function profileOf(player: Player): Profile {
  return {
    id: player.id,
    callSign: player.call_sign,
    rating: ratingOf(player, Date.now()),
    games: player.games,
  };
}

export async function offerTransfer(work: Work, player: string): Promise<string> {
  work.runAlone();
  await readPlayer(work, player);
  const token = newId();
  await work.db.deleteFrom('transfers').where('player', '=', player).execute();
  await work.db
    .insertInto('transfers')
    .values({ hash: hashOf(token), player, expires_at: Date.now() + TRANSFER_MINUTES * 60_000 })
    .execute();
  return token;
}

export async function leaderboard(work: Work, asker: string): Promise<ValueOf<'leaderboard'>> {
  const now = Date.now();
  // A literal, or the index of rated players would not be used.
  const rated = work.db.selectFrom('players').where('games', '>', sql.lit(0));
  const settled = rated.where('provisional_at', '>', now);
  const provisional = rated.where('provisional_at', '<=', now);
  const best = (group: typeof rated): Promise<Player[]> =>
    group.selectAll().orderBy('rating', 'desc').limit(LEADERBOARD_LENGTH).execute();
  const size = async (group: typeof rated): Promise<number> =>
    (await group.select((row) => row.fn.countAll<number>().as('size')).executeTakeFirstOrThrow()).size;

  const top = [...(await best(settled)), ...(await best(provisional))]
    .slice(0, LEADERBOARD_LENGTH)
    .map((player, index) => ({ ...profileOf(player), place: index + 1 }));
  const player = await readPlayer(work, asker);
  const listed = top.find(({ id }) => id === asker);
  if (listed || player.games === 0) return { top, you: listed ?? null };
  const ahead =
    player.provisional_at > now
      ? await size(settled.where('rating', '>', player.rating))
      : (await size(settled)) + (await size(provisional.where('rating', '>', player.rating)));
  return { top, you: { ...profileOf(player), place: Math.max(ahead, top.length) + 1 } };
}
