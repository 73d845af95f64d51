/** A tournament as it is stored, and how it moves from round to round without its host. */
import { pick, SEATS, type Rules } from '../../engine/internal.ts';
import type { Fixture, RoomSummary, RoomView } from '../../match/hosted/protocol.ts';
import { championOf, roundsOf, standingsOf } from './brackets.ts';
import { afloatOf, createMatch, newSeat, nextRules, type Match } from './matches.ts';
import { readPlayer } from './players.ts';
import type { Tables } from './storage/schema.ts';
import { deadlineWrite, secureRandom, type Work } from './work.ts';

export type Room = Tables['rooms'];
export type EntrantRow = Tables['entrants'];
type FixtureRow = Tables['fixtures'];

export function findRoom({ db }: Work, code: string): Promise<Room | undefined> {
  return db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
}

export function entrantsOf({ db }: Work, code: string): Promise<EntrantRow[]> {
  return db.selectFrom('entrants').selectAll().where('room', '=', code).orderBy('seed').execute();
}

function fixtureRows({ db }: Work, code: string, round?: number): Promise<FixtureRow[]> {
  const all = db.selectFrom('fixtures').selectAll().where('room', '=', code).orderBy('round').orderBy('slot');
  return (round === undefined ? all : all.where('round', '=', round)).execute();
}

export async function fixturesOf(work: Work, code: string, round?: number): Promise<Fixture[]> {
  return (await fixtureRows(work, code, round)).map((row) => ({
    round: row.round,
    slot: row.slot,
    players: [row.player0, row.player1],
    match: row.match,
    afloat: row.afloat0 === null || row.afloat1 === null ? null : [row.afloat0, row.afloat1],
    done: row.done === 1,
    winner: row.winner,
  }));
}

async function dueOf({ db }: Work, code: string): Promise<number | undefined> {
  return (await db.selectFrom('deadlines').select('due_time').where('subject', '=', code).executeTakeFirst())
    ?.due_time;
}

export function roomSummaryOf({ code, version, host, rules, format, phase, round }: Room): RoomSummary {
  return { code, version, host, rules: JSON.parse(rules) as Rules, format, phase, round };
}

export async function roomViewOf(work: Work, room: Room): Promise<RoomView> {
  const { code, format, phase } = room;
  const connected = await work.db
    .selectFrom('entrants')
    .innerJoin('connections', 'connections.player', 'entrants.player')
    .select('entrants.player')
    .where('room', '=', code)
    .execute();
  const online = new Set(connected.map(({ player }) => player));
  const listed = (await entrantsOf(work, code))
    .filter(({ seed }) => seed >= 0)
    .map(({ player, name, status }) => ({ id: player, name, status, online: online.has(player) }));
  const fixtures = await fixturesOf(work, code);
  const entrants = standingsOf(format, listed, fixtures);
  const due = phase === 'playing' ? await dueOf(work, code) : undefined;
  return {
    ...roomSummaryOf(room),
    rounds: roundsOf(format, listed.length),
    nextRoundInMs: due === undefined ? null : Math.max(0, due - work.time),
    entrants,
    fixtures: format === 'knockout' ? fixtures : fixtures.filter(({ round }) => round === room.round),
    champion: phase === 'over' ? championOf(format, entrants) : null,
  };
}

/** Call it for any change to a room's entrants or fixtures too, so that those who follow it hear. */
export async function saveRoom(work: Work, code: string, change: Partial<Room> = {}): Promise<Room> {
  work.runAlone();
  work.tellRoom(code);
  return work.db
    .updateTable('rooms')
    .set((row) => ({ ...change, version: row('version', '+', 1) }))
    .where('code', '=', code)
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function endRoom(work: Work, code: string, phase: 'over' | 'cancelled'): Promise<void> {
  await saveRoom(work, code, { phase, ended_at: Date.now() });
  await deadlineWrite(work, 'room', code, null).execute();
  // Not its code, which would let a reader of the log in.
  work.log('A tournament ended.', { level: 'info', phase });
}

async function saveFixture(
  { db }: Work,
  { room, round, slot }: Pick<FixtureRow, 'room' | 'round' | 'slot'>,
  change: Partial<FixtureRow>,
): Promise<void> {
  await db
    .updateTable('fixtures')
    .set(change)
    .where('room', '=', room)
    .where('round', '=', round)
    .where('slot', '=', slot)
    .execute();
}

async function decide(work: Work, room: Room, fixture: FixtureRow, winner: string | null): Promise<void> {
  await saveFixture(work, fixture, { done: 1, winner });
  if (room.format !== 'knockout') return;
  const next = { room: room.code, round: fixture.round + 1, slot: fixture.slot >> 1 };
  await saveFixture(work, next, fixture.slot % 2 === 0 ? { player0: winner } : { player1: winner });
}

async function startGame(
  work: Work,
  room: Room,
  fixture: FixtureRow,
  [first, second]: readonly [EntrantRow, EntrantRow],
): Promise<void> {
  const rules = nextRules(roomSummaryOf(room).rules);
  // A round robin's pairings share out the first shots.
  const opener = room.format === 'knockout' ? pick(SEATS, secureRandom) : 0;
  const terms = { kind: 'tournament', rules, opener, room: room.code } as const;
  const match = await createMatch(work, terms, [
    newSeat(await readPlayer(work, first.player), terms, first.name),
    newSeat(await readPlayer(work, second.player), terms, second.name),
  ]);
  const [afloat0, afloat1] = afloatOf(match);
  await saveFixture(work, fixture, { match: match.id, afloat0, afloat1 });
}

/** Starts the next round's games. A round of nothing but byes and walkovers is passed at once. */
export async function startNextRound(work: Work, before: Room): Promise<void> {
  const fixtures = await fixtureRows(work, before.code, before.round + 1);
  if (fixtures.length === 0) return endRoom(work, before.code, 'over');
  const room = await saveRoom(work, before.code, { phase: 'playing', round: before.round + 1 });
  await deadlineWrite(work, 'room', room.code, null).execute();
  const playing = (await entrantsOf(work, room.code)).filter(({ status }) => status === 'in');
  let games = 0;
  for (const fixture of fixtures) {
    const named = [fixture.player0, fixture.player1];
    const [first, second] = named.flatMap((id) => playing.filter(({ player }) => player === id));
    if (first && second) {
      await startGame(work, room, fixture, [first, second]);
      games += 1;
    } else {
      const sitsOut = room.format === 'round-robin' && named.includes(null);
      await decide(work, room, fixture, sitsOut ? null : (first?.player ?? null));
    }
  }
  if (games === 0) await startNextRound(work, room);
}

/** Keeps the ships afloat in a tournament's game up to date, for its bracket or table. */
export async function recordScore(work: Work, match: Match): Promise<void> {
  if (match.room === null) return;
  const afloat = afloatOf(match);
  await work.db
    .updateTable('fixtures')
    .set({ afloat0: afloat[0], afloat1: afloat[1] })
    .where('room', '=', match.room)
    .where('match', '=', match.id)
    .execute();
  work.tell([`tournament:${match.room}`], 'score', { code: match.room, match: match.id, afloat });
}

/** Enters a match that has just ended. After the last of its round comes a break, or the end. */
export async function recordResult(work: Work, match: Match): Promise<void> {
  if (match.room === null) return;
  const room = await saveRoom(work, match.room);
  const fixtures = await fixtureRows(work, room.code, room.round);
  const fixture = fixtures.find((row) => row.match === match.id);
  if (room.phase !== 'playing' || !fixture) return;
  const winner = match.result?.winner ?? null;
  await recordScore(work, match);
  await decide(work, room, fixture, winner === null ? null : (match.seats[winner]?.id ?? null));
  if (fixtures.some((other) => other !== fixture && !other.done)) return;
  const isLast = (await fixtureRows(work, room.code, room.round + 1)).length === 0;
  if (isLast) await endRoom(work, room.code, 'over');
  else await deadlineWrite(work, 'room', room.code, work.time + work.limits.breakSeconds * 1000).execute();
}

/** Ends a break, or closes a lobby that was never started. Another instance may have got there first. */
export async function settleRoom(work: Work, code: string): Promise<void> {
  work.runAlone();
  const room = await findRoom(work, code);
  const due = await dueOf(work, code);
  if (!room || due === undefined || due > work.time) return;
  await (room.phase === 'lobby' ? endRoom(work, code, 'cancelled') : startNextRound(work, room));
}
