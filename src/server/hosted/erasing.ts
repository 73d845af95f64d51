/** Everything that makes the server forget: erasing a player, moving a device to another, and old games. */
import { sql } from 'kysely';
import type { Profile, RequestOf } from '../../match/hosted/protocol.ts';
import { lockOwnMatch, matchesOf, saveMatch, withSeatChanged } from './matches.ts';
import { forfeit } from './play.ts';
import { findPlayer, hashOf, profileOf, readPlayer } from './players.ts';
import { cancelRoom, dropEntrant, roomsOf } from './rooms.ts';
import { DAY_MS, Refused, type Work } from './work.ts';

const EVERY_MATCH = { since: 0, limit: Number.MAX_SAFE_INTEGER };
/** So few that a shot which arrives meanwhile is hardly delayed. */
const PRUNED_AT_ONCE = 20;
/** A player who stays away is forgotten after this many times the life of a finished game. */
const PLAYER_LIFE = 4;
/** Someone who only looked is forgotten after a day. The upper bound saves searching through everyone each time. */
const ONLOOKER_DAYS = { from: 1, to: 4 };

export async function erasePlayer(work: Work, player: string): Promise<void> {
  work.runAlone();
  const { db } = work;
  for (const room of await roomsOf(work, player)) {
    // Once it has started, a tournament needs no host.
    if (room.host === player && room.phase === 'lobby') await cancelRoom(work, room);
    else await dropEntrant(work, room, player, 'left');
  }
  for (const { id } of await matchesOf(work, player)) {
    const [match, seat] = await lockOwnMatch(work, id, player);
    await forfeit(work, match, seat, 'resigned');
  }
  for (const { id } of await matchesOf(work, player, EVERY_MATCH)) {
    const [match, seat] = await lockOwnMatch(work, id, player);
    const blank = { name: '', rating: null, ratingChange: null, reaction: null, wantsRematch: false };
    // Nobody need hear of each of a lifetime's games.
    await saveMatch({ ...work, tell: () => undefined }, match, withSeatChanged(match, seat, blank));
    await db.deleteFrom('fleets').where('match', '=', id).where('seat', '=', seat).execute();
  }
  await db.updateTable('entrants').set({ name: '' }).where('player', '=', player).execute();
  await db.deleteFrom('players').where('id', '=', player).execute();
  for (const table of ['devices', 'transfers', 'queue', 'connections'] as const) {
    await db.deleteFrom(table).where('player', '=', player).execute();
  }
}

async function hasAnything(work: Work, player: string): Promise<boolean> {
  return (
    ((await findPlayer(work, player))?.games ?? 0) > 0 ||
    (await matchesOf(work, player)).length > 0 ||
    (await roomsOf(work, player)).length > 0
  );
}

/** Makes the device, which stands for `former`, stand for the player who made the token. */
export async function claimTransfer(
  work: Work,
  device: string,
  former: string,
  { token, replace }: RequestOf<'claim'>,
): Promise<Profile> {
  work.runAlone();
  const { db } = work;
  const transfer = await db
    .selectFrom('transfers')
    .selectAll()
    .where('hash', '=', hashOf(token))
    .executeTakeFirst();
  if (!transfer || transfer.expires_at <= Date.now()) throw new Refused('not-found');
  const { player, hash } = transfer;
  // Opening one's own link must not use it up.
  if (player !== former) {
    if (!replace && (await hasAnything(work, former))) throw new Refused('has-games');
    await db.deleteFrom('transfers').where('hash', '=', hash).execute();
    await db.deleteFrom('devices').where('hash', '=', device).execute();
    await db.insertInto('devices').values({ hash: device, player }).execute();
    const other = await db
      .selectFrom('devices')
      .select('hash')
      .where('player', '=', former)
      .executeTakeFirst();
    if (!other) await erasePlayer(work, former);
  }
  return profileOf(await readPlayer(work, player));
}

/** Deletes some of what has been kept long enough. Returns whether there may be more. */
export async function prune(work: Work): Promise<boolean> {
  work.runAlone();
  const { db, limits } = work;
  const before = (days: number): number => Date.now() - days * DAY_MS;
  await db.deleteFrom('transfers').where('expires_at', '<=', Date.now()).execute();

  const matches = await db
    .selectFrom('matches')
    .select('id')
    .where('ended_at', '<', before(limits.keepDays))
    .limit(PRUNED_AT_ONCE)
    .execute();
  for (const { id } of matches) {
    await db.deleteFrom('matches').where('id', '=', id).execute();
    for (const table of ['events', 'fleets'] as const)
      await db.deleteFrom(table).where('match', '=', id).execute();
  }
  // A room's games ended before it did, and must be gone before its code is free for another.
  if (matches.length > 0) return true;

  const room = await db
    .selectFrom('rooms')
    .select('code')
    .where('ended_at', '<', before(limits.keepDays + 1))
    .limit(1)
    .executeTakeFirst();
  if (room) {
    await db.deleteFrom('rooms').where('code', '=', room.code).execute();
    for (const table of ['entrants', 'fixtures'] as const) {
      await db.deleteFrom(table).where('room', '=', room.code).execute();
    }
    return true;
  }

  const away = db
    .selectFrom('players')
    .select('id')
    .where('id', 'not in', db.selectFrom('connections').select('player'))
    .limit(PRUNED_AT_ONCE);
  const lapsed = away.where('seen_at', '<', before(limits.keepDays * PLAYER_LIFE));
  const onlookers = away
    .where('seen_at', '<', before(ONLOOKER_DAYS.from))
    .where('seen_at', '>', before(ONLOOKER_DAYS.to))
    .where('games', '=', 0)
    .where(
      sql<boolean>`not exists (select 1 from matches where player0 = players.id)
        and not exists (select 1 from matches where player1 = players.id)
        and not exists (select 1 from entrants where player = players.id)
        and not exists (select 1 from rooms where host = players.id)
        and (select count(*) from devices where player = players.id) = 1`,
    );
  const players = [...(await lapsed.execute()), ...(await onlookers.execute())];
  for (const { id } of players) await erasePlayer(work, id);
  return players.length > 0;
}
