/** Who is connected, to whichever instance. It is kept in the database, since deadlines and pairing depend on it. */
import { seatIn } from '../../match/hosted/games.ts';
import { matchesOf, playersOf } from './matches.ts';
import { findPlayer, lockPlayers } from './players.ts';
import { stopWaiting } from './queue.ts';
import type { Work } from './work.ts';

/** For this long after a match, its players still hear of each other, since they may want a rematch. */
const AFTER_MATCH = { ms: 10 * 60_000, matches: 3 };

export async function isOnline({ db }: Work, player: string): Promise<boolean> {
  const row = await db
    .selectFrom('connections')
    .select('id')
    .where('player', '=', player)
    .limit(1)
    .executeTakeFirst();
  return row !== undefined;
}

/** When the player's last connection closed, or null if one is open. */
export async function goneSince(work: Work, player: string): Promise<number | null> {
  return (await isOnline(work, player)) ? null : ((await findPlayer(work, player))?.seen_time ?? -Infinity);
}

async function announce(work: Work, player: string, online: boolean): Promise<void> {
  const recent = { since: Date.now() - AFTER_MATCH.ms, limit: AFTER_MATCH.matches };
  for (const match of [...(await matchesOf(work, player)), ...(await matchesOf(work, player, recent))]) {
    const audience =
      match.room === null ? playersOf(match) : [...playersOf(match), `match:${match.id}` as const];
    work.tell(audience, 'presence', { match: match.id, seat: seatIn(match, player) ?? 0, online });
  }
  const rooms = await work.db
    .selectFrom('entrants')
    .innerJoin('rooms', 'rooms.code', 'entrants.room')
    .select('code')
    .where('player', '=', player)
    .where('ended_at', 'is', null)
    .execute();
  for (const { code } of rooms) work.tellRoom(code);
}

/** Notes that a connection is open or closed. Doing so twice is harmless. */
export async function saveConnection(work: Work, id: string, player: string, open: boolean): Promise<void> {
  const { db, instances, time } = work;
  // This comes first because it locks the player, whose connections then change one at a time.
  await db
    .updateTable('players')
    .set({ seen_at: Date.now(), seen_time: time })
    .where('id', '=', player)
    .execute();
  const wasOnline = await isOnline(work, player);
  if (open) {
    await db
      .insertInto('connections')
      .values({ id, instance: instances[0], player })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  } else {
    await stopWaiting(work, id);
    await db.deleteFrom('connections').where('id', '=', id).execute();
  }
  const online = open || (await isOnline(work, player));
  if (online !== wasOnline) await announce(work, player, online);
}

/** Closes the connections of an instance that has stopped. Their grace runs from now. */
export async function retireInstance(work: Work, instance: string): Promise<void> {
  work.runAlone();
  const { db, time } = work;
  const connected = db.selectFrom('connections').select('player').where('instance', '=', instance);
  await lockPlayers(work, connected);
  await db
    .updateTable('players')
    .set({ seen_at: Date.now(), seen_time: time })
    .where('id', 'in', connected)
    .execute();
  await db.deleteFrom('queue').where('instance', '=', instance).execute();
  await db.deleteFrom('connections').where('instance', '=', instance).execute();
  await db.deleteFrom('instances').where('id', '=', instance).execute();
}
