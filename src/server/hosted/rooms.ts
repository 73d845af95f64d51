/** What a tournament's host and players can do. */
import { pick, shuffled } from '../../engine/internal.ts';
import { CODE_LENGTH, CODE_LETTERS, ENTRANTS, type RequestOf } from '../../match/hosted/protocol.ts';
import { playerKey } from '../../match/participants.ts';
import { pairingsOf } from './brackets.ts';
import { lockMatch, lockOwnMatch } from './matches.ts';
import { annul, forfeit } from './play.ts';
import { readPlayer } from './players.ts';
import { endRoom, entrantsOf, findRoom, fixturesOf, saveRoom, startNextRound } from './rounds.ts';
import type { EntrantRow, Room } from './rounds.ts';
import { DAY_MS, deadlineWrite, Refused, secureRandom, type Work } from './work.ts';

/** The seed of someone who was removed from the lobby. They are not listed, and are kept only to keep them out. */
const BARRED = -1;

/** The rooms that a player hosts or plays in: all the unfinished, and then the latest to end. */
export async function roomsOf({ db }: Work, player: string, finished = 0): Promise<Room[]> {
  const entered = db
    .selectFrom('entrants')
    .select('room')
    .where('player', '=', player)
    .where('status', '=', 'in');
  const hosted = db.selectFrom('rooms').select('code as room').where('host', '=', player);
  const own = db.selectFrom('rooms').selectAll().where('code', 'in', entered.union(hosted));
  const open = await own.where('ended_at', 'is', null).orderBy('created_at', 'desc').execute();
  if (finished === 0) return open;
  const ended = own.where('ended_at', 'is not', null).orderBy('ended_at', 'desc').limit(finished);
  return [...open, ...(await ended.execute())];
}

async function checkRoomLimit(work: Work, player: string, code?: string): Promise<void> {
  const others = (await roomsOf(work, player)).filter((room) => room.code !== code);
  if (others.length >= work.limits.roomsPerPlayer) throw new Refused('too-many-rooms');
}

function checkLobby({ phase }: Room): void {
  if (phase !== 'lobby') throw new Refused(phase === 'playing' ? 'already-started' : 'game-over');
}

async function saveEntrant(
  { db }: Work,
  { room, player }: EntrantRow,
  change: Partial<EntrantRow>,
): Promise<void> {
  await db
    .updateTable('entrants')
    .set(change)
    .where('room', '=', room)
    .where('player', '=', player)
    .execute();
}

export async function hostRoom(
  work: Work,
  host: string,
  { rules, format }: RequestOf<'host'>,
): Promise<string> {
  work.runAlone();
  await readPlayer(work, host);
  await checkRoomLimit(work, host);
  let code: string;
  do code = Array.from({ length: CODE_LENGTH }, () => pick(CODE_LETTERS.split(''), secureRandom)).join('');
  while (await findRoom(work, code));
  await work.db
    .insertInto('rooms')
    .values({
      code,
      version: 0,
      host,
      rules: JSON.stringify(rules),
      format,
      phase: 'lobby',
      round: 0,
      created_at: Date.now(),
      ended_at: null,
    })
    .execute();
  await deadlineWrite(work, 'room', code, work.time + work.limits.inviteDays * DAY_MS).execute();
  return code;
}

export async function configureRoom(
  work: Work,
  room: Room,
  { rules, format }: RequestOf<'host'>,
): Promise<void> {
  checkLobby(room);
  await saveRoom(work, room.code, { rules: JSON.stringify(rules), format });
}

export async function joinRoom(work: Work, room: Room, player: string, typed: string): Promise<void> {
  const entrants = await entrantsOf(work, room.code);
  const own = entrants.find((entrant) => entrant.player === player);
  if (own?.status === 'removed') throw new Refused('removed');
  if (own?.status === 'in' && room.phase !== 'lobby') return;
  checkLobby(room);
  const { call_sign } = await readPlayer(work, player);
  const name = typed || call_sign;
  const others = entrants.filter((entrant) => entrant !== own && entrant.status === 'in');
  if (others.length >= ENTRANTS.max) throw new Refused('room-full');
  if (others.some((other) => playerKey(other.name) === playerKey(name))) throw new Refused('name-taken');
  await checkRoomLimit(work, player, room.code);
  const seed = Math.max(BARRED, ...entrants.map((entrant) => entrant.seed)) + 1;
  if (own) await saveEntrant(work, own, { name });
  else
    await work.db
      .insertInto('entrants')
      .values({ room: room.code, player, name, seed, status: 'in' })
      .execute();
  await saveRoom(work, room.code);
}

export async function startRoom(work: Work, room: Room): Promise<void> {
  if (room.phase === 'playing') return;
  checkLobby(room);
  const entrants = (await entrantsOf(work, room.code)).filter(({ status }) => status === 'in');
  if (entrants.length < ENTRANTS.min) throw new Refused('too-few-players');
  const drawn = shuffled(entrants, secureRandom);
  for (const [seed, entrant] of drawn.entries()) await saveEntrant(work, entrant, { seed });
  const players = drawn.map(({ player }) => player);
  const fixtures = pairingsOf(room.format, players).map(({ round, slot, players: [player0, player1] }) => ({
    room: room.code,
    round,
    slot,
    player0,
    player1,
    done: 0 as const,
  }));
  await work.db.insertInto('fixtures').values(fixtures).execute();
  work.log('A tournament started.', { level: 'info', format: room.format, players: players.length });
  await startNextRound(work, room);
}

/** Takes a player out. Their game in hand is lost, their results stand, and their later opponents have walkovers. */
export async function dropEntrant(
  work: Work,
  room: Room,
  player: string,
  status: 'left' | 'removed',
): Promise<void> {
  const entrant = (await entrantsOf(work, room.code)).find((other) => other.player === player);
  if (entrant?.status !== 'in' || room.ended_at !== null) return;
  if (room.phase === 'playing') await saveEntrant(work, entrant, { status });
  else if (status === 'removed') await saveEntrant(work, entrant, { status, seed: BARRED, name: '' });
  else
    await work.db.deleteFrom('entrants').where('room', '=', room.code).where('player', '=', player).execute();
  await saveRoom(work, room.code);

  const fixture = (await fixturesOf(work, room.code, room.round)).find(({ players }) =>
    players.includes(player),
  );
  if (!fixture?.match || fixture.done) return;
  const [match, seat] = await lockOwnMatch(work, fixture.match, player);
  await forfeit(work, match, seat, status === 'left' ? 'resigned' : 'removed');
}

export async function cancelRoom(work: Work, room: Room): Promise<void> {
  if (room.ended_at !== null) return;
  await endRoom(work, room.code, 'cancelled');
  for (const { match, done } of await fixturesOf(work, room.code, room.round)) {
    if (match !== null && !done) await annul(work, await lockMatch(work, match), 'void');
  }
}
