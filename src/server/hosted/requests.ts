/** Who may make each request of the protocol, and what it does. */
import { isVoidable, seatIn } from '../../match/hosted/games.ts';
import type {
  Opened,
  RequestName,
  RequestOf,
  RoomView,
  ValueOf,
  Waiting,
} from '../../match/hosted/protocol.ts';
import type { Allowances } from './allowances.ts';
import { claimTransfer, erasePlayer } from './erasing.ts';
import { accept, invite, wantRematch } from './invites.ts';
import {
  lockOwnMatch,
  matchesOf,
  readMatch,
  saveMatch,
  summaryOf,
  viewOf,
  withSeatChanged,
} from './matches.ts';
import { annul, fire, forfeit, placeFleet } from './play.ts';
import { leaderboard, offerTransfer, profileOf, readPlayer } from './players.ts';
import { readEvents, readSecret } from './positions.ts';
import { isOnline } from './presence.ts';
import { countWaiting, joinQueue, stopWaiting } from './queue.ts';
import { cancelRoom, configureRoom, dropEntrant, hostRoom, joinRoom, roomsOf, startRoom } from './rooms.ts';
import { entrantsOf, findRoom, fixturesOf, roomSummaryOf, roomViewOf, type Room } from './rounds.ts';
import { endGrace } from './timeouts.ts';
import { Refused, type Work } from './work.ts';

/** The connection that a request came by. */
export interface Asker {
  readonly connection: string;
  readonly player: string;
  /** The hash of its secret. */
  readonly device: string;
  readonly address: string;
  readonly allowances: Allowances;
  /** Brings the news of one match, and one room, in place of the last. */
  follow(kind: 'match' | 'tournament', id: string): void;
  /** Brings each change to the counts that it has just been given, or with null no more. */
  followWaiting(told: Waiting | null): void;
  /** Drops this device's connections once the reply is sent, so that they open again as another player's. */
  reconnectDevice(): void;
}

const FINISHED_GAMES = { since: 0, limit: 20 };
const FINISHED_ROOMS = 5;

function charge({ allowances, address }: Asker, what: 'games' | 'rooms'): void {
  if (!allowances[what].take(address)) throw new Refused('address-limit');
}

/** A reaction, and the offer of a rematch, each make a sound or a bubble on the opponent's screen. */
function chargeSignal({ allowances, player }: Asker): void {
  if (!allowances.signals.take(player)) throw new Refused('too-fast');
}

/** Past the limit on guesses a right code is refused too, except to those who are in the room already. */
async function roomByCode(work: Work, asker: Asker, code: string): Promise<Room> {
  const { allowances, address, player } = asker;
  const room = await findRoom(work, code);
  const mayGuess = allowances.guesses.has(address) && allowances.ownGuesses.has(player);
  if (!mayGuess) {
    const isMember = (await entrantsOf(work, code)).some((entrant) => entrant.player === player);
    if (!isMember && room?.host !== player) throw new Refused('too-many-guesses');
  }
  if (room) return room;
  allowances.guesses.take(address);
  allowances.ownGuesses.take(player);
  throw new Refused('not-found');
}

async function showRoom(work: Work, asker: Asker, code: string): Promise<RoomView> {
  const room = await roomByCode(work, asker, code);
  asker.follow('tournament', code);
  return roomViewOf(work, room);
}

async function changeRoom(
  work: Work,
  asker: Asker,
  code: string,
  who: 'host' | 'anyone',
  change: (room: Room) => Promise<void>,
): Promise<RoomView> {
  work.runAlone();
  const room = await roomByCode(work, asker, code);
  if (who === 'host' && room.host !== asker.player) throw new Refused('not-allowed');
  await change(room);
  return showRoom(work, asker, code);
}

/** The only reply that can hold a hidden fleet, which is the asker's own. */
async function opened(work: Work, { player }: Asker, id: string, from = 0): Promise<Opened> {
  const match = await readMatch(work, id);
  const seat = seatIn(match, player);
  const [first, second] = match.seats;
  return {
    match: viewOf(work, match, await readEvents(work.db, match, from)),
    seat,
    secret: seat === null ? null : await readSecret(work.db, id, seat),
    online: [await isOnline(work, first.id), second !== null && (await isOnline(work, second.id))],
  };
}

async function followWaiting(work: Work, asker: Asker): Promise<Waiting> {
  const waiting = await countWaiting(work);
  work.afterwards(() => asker.followWaiting(waiting));
  return waiting;
}

type Handlers = {
  readonly [Name in RequestName]: (
    work: Work,
    asker: Asker,
    request: RequestOf<Name>,
  ) => Promise<ValueOf<Name>>;
};

export const HANDLERS: Handlers = {
  async overview(work, asker) {
    const { player } = asker;
    const games = [...(await matchesOf(work, player)), ...(await matchesOf(work, player, FINISHED_GAMES))];
    // A game that ends between the two reads is in both.
    const latest = new Map(games.map((match) => [match.id, summaryOf(work, match)]));
    return {
      you: profileOf(await readPlayer(work, player)),
      games: [...latest.values()],
      rooms: (await roomsOf(work, player, FINISHED_ROOMS)).map(roomSummaryOf),
      waiting: await followWaiting(work, asker),
      limits: work.limits,
    };
  },

  async open(work, asker, { match: id, from, room }) {
    const match = await readMatch(work, id);
    const seat = seatIn(match, asker.player);
    if (seat === null && match.seats[1]) {
      if (match.kind === 'turns') throw new Refused('taken');
      if (room === undefined || (await roomByCode(work, asker, room)).code !== match.room) {
        throw new Refused('not-allowed');
      }
    }
    if (seat !== null && match.grace === 'running') await endGrace(work, id, seat);
    if (match.kind === 'quick' && match.phase !== 'over') asker.followWaiting(null);
    // A player hears of their own games anyway, and may be watching another.
    if (seat === null) asker.follow('match', id);
    return opened(work, asker, id, from);
  },
  async invite(work, asker, request) {
    await invite(work, asker.player, request, () => charge(asker, 'games'));
    return opened(work, asker, request.match);
  },
  async accept(work, asker, request) {
    await accept(work, asker.player, request);
    return opened(work, asker, request.match);
  },
  async withdraw(work, { player }, request) {
    const [match] = await lockOwnMatch(work, request.match, player);
    if (match.seats[1]) throw new Refused(match.kind === 'turns' ? 'taken' : 'not-allowed');
    return match.phase === 'over' ? viewOf(work, match) : annul(work, match, 'withdrawn');
  },
  async place(work, asker, request) {
    const [match, seat] = await lockOwnMatch(work, request.match, asker.player);
    // Placing is a move, so the next drop has its own grace, unless the other player is having it now.
    const grace = match.grace === 'spent' ? 'unused' : match.grace;
    await placeFleet(work, match, seat, request.fleet, { ...match, grace });
    return opened(work, asker, match.id);
  },
  async fire(work, { player }, request) {
    const [match, seat] = await lockOwnMatch(work, request.match, player);
    return fire(work, match, seat, request.at, request.event);
  },
  async resign(work, { player }, request) {
    const [match, seat] = await lockOwnMatch(work, request.match, player);
    if (request.onlyIfVoid && match.phase !== 'over' && !isVoidable(match)) throw new Refused('stale');
    return forfeit(work, match, seat, 'resigned');
  },
  async react(work, asker, request) {
    chargeSignal(asker);
    const [match, seat] = await lockOwnMatch(work, request.match, asker.player);
    const reaction = { id: (match.seats[seat]?.reaction?.id ?? 0) + 1, kind: request.kind };
    return viewOf(work, await saveMatch(work, match, withSeatChanged(match, seat, { reaction })));
  },
  async rematch(work, asker, request) {
    work.runAlone();
    if (request.wanted) chargeSignal(asker);
    await readPlayer(work, asker.player);
    const [match, seat] = await lockOwnMatch(work, request.match, asker.player);
    return wantRematch(work, match, seat, request.wanted, () => charge(asker, 'games'));
  },

  async queue(work, asker, { preset }) {
    work.runAlone();
    if (preset === null) await stopWaiting(work, asker.connection);
    else if (await joinQueue(work, asker.connection, asker.player, preset)) charge(asker, 'games');
    return followWaiting(work, asker);
  },
  leaderboard: (work, { player }) => leaderboard(work, player),

  async host(work, asker, request) {
    const code = await hostRoom(work, asker.player, request);
    charge(asker, 'rooms');
    return showRoom(work, asker, code);
  },
  room: (work, asker, { code }) => showRoom(work, asker, code),
  async round(work, asker, { code, round }) {
    await roomByCode(work, asker, code);
    return fixturesOf(work, code, round);
  },
  join: (work, asker, { code, name }) =>
    changeRoom(work, asker, code, 'anyone', (room) => joinRoom(work, room, asker.player, name)),
  leave: (work, asker, { code }) =>
    changeRoom(work, asker, code, 'anyone', (room) => dropEntrant(work, room, asker.player, 'left')),
  configure: (work, asker, request) =>
    changeRoom(work, asker, request.code, 'host', (room) => configureRoom(work, room, request)),
  start: (work, asker, { code }) => changeRoom(work, asker, code, 'host', (room) => startRoom(work, room)),
  remove: (work, asker, { code, player }) =>
    changeRoom(work, asker, code, 'host', (room) => dropEntrant(work, room, player, 'removed')),
  cancel: (work, asker, { code }) => changeRoom(work, asker, code, 'host', (room) => cancelRoom(work, room)),

  transfer: async (work, { player }) => ({ token: await offerTransfer(work, player) }),
  async claim(work, asker, request) {
    const profile = await claimTransfer(work, asker.device, asker.player, request);
    if (profile.id !== asker.player) work.afterwards(() => asker.reconnectDevice());
    return profile;
  },
  async erase(work, { player }) {
    await erasePlayer(work, player);
    work.tell([`player:${player}`], 'erased', {});
    work.log('A player was erased.', { level: 'info' });
    return {};
  },
};
