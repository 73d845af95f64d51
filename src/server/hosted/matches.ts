/** A hosted match as it is stored, and what may be seen of it. Its log and fleets are in positions.ts. */
import type { SelectQueryBuilder } from 'kysely';
import { SEATS, withNewIslands, withSeat } from '../../engine/internal.ts';
import type { BySeat, GameEvent, Rules, Seat } from '../../engine/internal.ts';
import { isAwaited, seatIn } from '../../match/hosted/games.ts';
import type { HostedView, MatchSummary, SeatView } from '../../match/hosted/protocol.ts';
import type { Player } from './players.ts';
import { eventWrites } from './positions.ts';
import { ratingOf } from './ratings.ts';
import type { Tables } from './storage/schema.ts';
import { DAY_MS, deadlineWrite, newId, Refused, secureRandom, type Audience, type Work } from './work.ts';

export interface Match extends Omit<MatchSummary, 'clock'> {
  /** On the clock of clock.ts. */
  readonly due: number | null;
  /** `running` while the time is held for a dropped connection, and then `spent` until a player moves. */
  readonly grace: 'unused' | 'running' | 'spent';
}

/** What is settled about a match before it starts. */
export type Terms = Pick<Match, 'kind' | 'rules' | 'opener'> &
  Partial<Pick<Match, 'id' | 'days' | 'room' | 'wins'>>;

/** A salvo's clock gains this share of a shot's for each square after the first. */
const EXTRA_SHOT_SHARE = 0.25;
/** A fleet is crowded if it needs more of the board than this, with the margins of ships that may not touch. */
const ROOMY_SHARE = 0.5;

export function newSeat(player: Player, { kind, rules }: Pick<Terms, 'kind' | 'rules'>, name = ''): SeatView {
  return {
    id: player.id,
    // Strangers never see each other's words.
    name: (kind !== 'quick' && name) || player.call_sign,
    rating: kind === 'quick' ? ratingOf(player, Date.now()) : null,
    ratingChange: null,
    placed: false,
    fired: false,
    afloat: rules.lengths.length,
    timeouts: 0,
    reaction: null,
    wantsRematch: false,
  };
}

/** The rules of a rematch or a tournament's game. A crowded fleet keeps its islands, since finding others is slow. */
export function nextRules(rules: Rules): Rules {
  const { size, lengths, touching } = rules;
  const needed = lengths.reduce((sum, length) => sum + (touching ? length : 2 * (length + 1)), 0);
  return needed > ROOMY_SHARE * (touching ? size : size + 1) ** 2
    ? rules
    : withNewIslands(rules, secureRandom);
}

/** For a seat that is known to be taken. */
export function playerAt({ seats }: Match, seat: Seat): string {
  const player = seats[seat];
  if (!player) throw new Error('Nobody has taken that seat.');
  return player.id;
}

export function withSeatChanged(match: Match, seat: Seat, change: Partial<SeatView>): Match {
  const [first, second] = withSeat(
    match.seats,
    seat,
    match.seats[seat] && { ...match.seats[seat], ...change },
  );
  return { ...match, seats: [first ?? match.seats[0], second] };
}

/** When the players who are awaited from now on run out of time. `shots` is how many squares they must choose. */
export function dueFromNow({ time, limits }: Work, match: Pick<Match, 'phase' | 'days'>, shots = 1): number {
  if (match.phase === 'invited') return time + limits.inviteDays * DAY_MS;
  if (match.days !== null) return time + match.days * DAY_MS;
  if (match.phase === 'placing') return time + limits.placeSeconds * 1000;
  return time + Math.round(limits.shotSeconds * 1000 * (1 + (shots - 1) * EXTRA_SHOT_SHARE));
}

export function summaryOf({ time }: Work, { due, grace, ...match }: Match): MatchSummary {
  const clock = due === null ? null : { msLeft: Math.max(0, due - time), grace: grace === 'running' };
  return { ...match, clock };
}

/** `events` are the last of the log. */
export function viewOf(work: Work, match: Match, events: readonly GameEvent[] = []): HostedView {
  return { ...summaryOf(work, match), from: match.length - events.length, events };
}

export function playersOf({ seats }: Match): Audience[] {
  return seats.flatMap((seat) => (seat ? [`player:${seat.id}` as const] : []));
}

const parseMatch = ({ state }: { state: string }): Match => JSON.parse(state) as Match;

function selectMatch({ db }: Work, id: string): SelectQueryBuilder<Tables, 'matches', { state: string }> {
  return db.selectFrom('matches').select('state').where('id', '=', id);
}

export async function findMatch(work: Work, id: string): Promise<Match | undefined> {
  const row = await selectMatch(work, id).executeTakeFirst();
  return row && parseMatch(row);
}

export async function readMatch(work: Work, id: string): Promise<Match> {
  const match = await findMatch(work, id);
  if (!match) throw new Refused('not-found');
  return match;
}

/** Reads a match in order to change it. */
export async function lockMatch(work: Work, id: string): Promise<Match> {
  const query = selectMatch(work, id);
  const row = await (work.concurrent ? query.forUpdate() : query).executeTakeFirst();
  if (!row) throw new Refused('not-found');
  return parseMatch(row);
}

export async function lockOwnMatch(work: Work, id: string, player: string): Promise<[Match, Seat]> {
  const match = await lockMatch(work, id);
  const seat = seatIn(match, player);
  if (seat === null) throw new Refused('not-allowed');
  return [match, seat];
}

/** A player's unfinished matches, or else the latest of those that ended since a given time. */
export async function matchesOf(
  { db }: Work,
  player: string,
  finished?: { readonly since: number; readonly limit: number },
): Promise<Match[]> {
  // One query a seat, so that each reads only what it needs of its index.
  const inSeat = (column: 'player0' | 'player1'): SelectQueryBuilder<Tables, never, { state: string }> => {
    const own = db.selectFrom('matches').select('state').where(column, '=', player);
    const chosen = finished
      ? own.where('ended_at', '>=', finished.since).orderBy('ended_at', 'desc').limit(finished.limit)
      : own.where('ended_at', 'is', null);
    return db.selectFrom(chosen.as(column)).select('state');
  };
  const matches = (await inSeat('player0').unionAll(inSeat('player1')).execute()).map(parseMatch);
  const latest = (match: Match): number => match.endedAt ?? match.startedAt;
  return matches.sort((one, other) => latest(other) - latest(one)).slice(0, finished?.limit);
}

/** The matches that wait for this player to place or fire. */
export async function countYourMoves(work: Work, player: string): Promise<number> {
  return (await matchesOf(work, player)).filter((match) => isAwaited(match, player)).length;
}

/** With an empty second seat, it is an invite. */
export async function createMatch(work: Work, terms: Terms, seats: Match['seats']): Promise<Match> {
  work.runAlone();
  const { id = newId(), kind, rules, opener, days = null, room = null, wins = [0, 0] } = terms;
  const phase = seats[1] ? 'placing' : 'invited';
  const match: Match = {
    id,
    version: 0,
    kind,
    rules,
    opener,
    days,
    room,
    phase,
    seats,
    awaited: seats[1] ? [...SEATS] : [],
    due: dueFromNow(work, { phase, days }),
    grace: 'unused',
    result: null,
    wins,
    rematch: null,
    length: 0,
    startedAt: Date.now(),
    endedAt: null,
  };
  const players = { player0: seats[0].id, player1: seats[1]?.id ?? null };
  await work.writeAll([
    work.db
      .insertInto('matches')
      .values({ id, kind, ...players, room, ended_at: null, state: JSON.stringify(match) }),
    deadlineWrite(work, 'match', id, match.due),
  ]);
  work.tell(playersOf(match), 'match', viewOf(work, match));
  return match;
}

/** Stores a change to a locked match, with the events that it adds to the log, and tells all who follow it. */
export async function saveMatch(
  work: Work,
  before: Match,
  changed: Match,
  events: readonly GameEvent[] = [],
): Promise<Match> {
  const match = { ...changed, version: before.version + 1, length: before.length + events.length };
  // Naming an indexed column would have its indexes rewritten at every shot.
  const searched =
    match.phase === before.phase ? {} : { player1: match.seats[1]?.id ?? null, ended_at: match.endedAt };
  await work.writeAll([
    ...eventWrites(work.db, match.id, before.length, events),
    work.db
      .updateTable('matches')
      .set({ ...searched, state: JSON.stringify(match) })
      .where('id', '=', match.id),
    ...(match.due === before.due ? [] : [deadlineWrite(work, 'match', match.id, match.due)]),
  ]);
  // Whoever was looking at an invite hears what became of it, and no more.
  const watchers: Audience[] = match.room !== null || before.phase === 'invited' ? [`match:${match.id}`] : [];
  work.tell([...playersOf(match), ...watchers], 'match', viewOf(work, match, events));
  return match;
}

export function afloatOf({ seats }: Match): BySeat<number> {
  return [seats[0].afloat, seats[1]?.afloat ?? 0];
}
