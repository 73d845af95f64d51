import { randomBytes } from 'node:crypto';
import * as v from 'valibot';
import { expect } from 'vitest';
import { audit, openSquares, otherSeat, PRESETS, replay } from '../../../src/engine/internal.ts';
import { seededRandom, shuffleFleet } from '../../../src/engine/internal.ts';
import { HOSTED_PROTOCOL, NEWS, replySchema } from '../../../src/match/hosted/protocol.ts';
import { connect, eventually, serve } from '../harness.ts';

export const SECOND = 1000;
export const DAY = 24 * 3600 * SECOND;
/** One hit sinks it, so a game can be as short as a test likes. */
export const TINY = { size: 6, lengths: [1, 1], touching: true, turns: 'alternate' };

export const newId = () => randomBytes(12).toString('hex');
export const newSecret = () => randomBytes(32).toString('hex');
const random = seededRandom(16);
export const fleetFor = (rules = PRESETS.standard) => shuffleFleet(rules, random);

/** A server in this process, with quick chores. Scripts ask faster than people, so the rate is raised. */
export async function host(database, environment = {}, options = {}) {
  const settings = { HOSTED_REQUESTS_PER_SECOND: '1000', RELAY_MESSAGES_PER_SECOND: '1000', ...environment };
  const server = await serve({ ...database.environment, ...settings }, { beatMs: 50, ...options });
  const beats = async () => (await database.query('select max(beats) as beats from instances'))[0].beats;
  async function wholeBeat() {
    const before = await beats();
    await eventually(async () => expect(await beats()).toBeGreaterThan(before + 1));
  }
  return {
    ...server,
    query: database.query,
    /** Moves the clock on, and waits until the server has taken it up and settled all that came due. */
    async skip(milliseconds) {
      // The stored time lags behind the server's until a beat.
      await wholeBeat();
      await database.query(`update clock set time = time + ${milliseconds}`);
      await wholeBeat();
      const due = 'select subject from deadlines where due_time <= (select time from clock)';
      await eventually(async () => expect(await database.query(due)).toEqual([]));
    },
  };
}

/**
 * A browser. `ask` gives a reply's value and throws its refusal, and `refusal` gives the code. All that the server sends
 * must fit the protocol with no field to spare, and is kept in `traffic`.
 */
export async function enter(server, secret = newSecret(), options = {}) {
  const socket = await connect(server, { auth: { hosted: HOSTED_PROTOCOL, secret }, ...options });
  const traffic = [];
  socket.io.engine.on('packet', ({ data }) => data && traffic.push(data));
  async function send(name, request = {}) {
    const reply = await socket.emitWithAck(name, request);
    expect(v.parse(replySchema(name), reply)).toEqual(reply);
    return reply;
  }
  async function ask(name, request) {
    const reply = await send(name, request);
    if (!reply.ok) throw new Error(`${name} was refused: ${reply.error}`);
    return reply.value;
  }
  const news = (name) =>
    socket.heard
      .filter(({ event }) => event === name)
      .map((entry) => {
        const { event: _, ...heard } = entry;
        expect(v.parse(NEWS[name], heard)).toEqual(heard);
        return heard;
      });
  const { you } = await ask('overview');
  return {
    ...you,
    secret,
    socket,
    traffic,
    ask,
    send,
    news,
    refusal: async (name, request) => (await send(name, request)).error,
    /** Waits for news that has all these details. */
    hears: (name, details) =>
      eventually(() => {
        const heard = news(name).findLast((one) => expect.objectContaining(details).asymmetricMatch(one));
        if (!heard)
          throw new Error(`No ${name} with ${JSON.stringify(details)} in ${JSON.stringify(news(name))}`);
        return heard;
      }),
    look: async (match, room) => (await ask('open', { match, from: 0, room })).match,
    /** Closes the tab, and waits until the server has noted it. */
    async leave() {
      const query = `select id from connections where id = '${socket.id}'`;
      socket.disconnect();
      await eventually(async () => expect(await server.query(query)).toEqual([]));
    },
  };
}

export async function enterMany(server, count) {
  return Promise.all(Array.from({ length: count }, () => enter(server)));
}

export function inviteRequest(rules = PRESETS.standard, more = {}) {
  return { match: newId(), rules, days: 1, name: 'Ana', fleet: fleetFor(rules), ...more };
}

/** Two players, by seat, at one match. */
export function table(id, players) {
  const open = (seat) => players[seat].ask('open', { match: id, from: 0 });
  const look = async (seat = 0) => (await open(seat)).match;
  const self = {
    id,
    players,
    look,
    async place(seats = [0, 1]) {
      for (const seat of seats) {
        await players[seat].ask('place', { match: id, fleet: fleetFor((await look(seat)).rules) });
      }
      return self;
    },
    /** The next `fire` request. It hits if that is the shooter that `winner` names, and misses otherwise. */
    async aim(winner) {
      const view = await look();
      const { due, charts, rules } = gameOf(view);
      const ships = (await open(otherSeat(due.seat))).secret.fleet.flat();
      const rank = (square) => Number(ships.includes(square) !== (due.seat === winner));
      const squares = openSquares(rules, charts[otherSeat(due.seat)]).sort((a, b) => rank(a) - rank(b));
      const event = { type: 'fire', seat: due.seat, squares: squares.slice(0, due.count) };
      return { match: id, at: view.length, event };
    },
    async shoot(winner) {
      const request = await self.aim(winner);
      return players[request.event.seat].ask('fire', request);
    },
    async playOut(winner) {
      while ((await self.shoot(winner)).phase !== 'over');
      return look();
    },
  };
  return self;
}

/** Seats these players as the match has them. */
export const tableOf = (view, players) =>
  table(
    view.id,
    view.seats.map((seat) => players.find(({ id }) => id === seat.id)),
  );

export async function byTurns([inviter, guest], rules = PRESETS.standard, more = {}) {
  const request = inviteRequest(rules, more);
  await inviter.ask('invite', request);
  await guest.ask('accept', { match: request.match, name: 'Bo', fleet: fleetFor(rules) });
  return table(request.match, [inviter, guest]);
}

export const unfinished = async (player) =>
  (await player.ask('overview')).games.filter(({ phase }) => phase !== 'over');

export async function quickMatch(players, preset = 'standard') {
  for (const player of players) await player.ask('queue', { preset });
  return eventually(async () => tableOf((await unfinished(players[0]))[0], players));
}

/** Replays a whole log as the browser does, so it throws on one that breaks the rules. */
export function gameOf({ rules, opener, events }) {
  const game = replay(rules, opener, events);
  if (!game.ok) throw new Error(`The log is refused: ${JSON.stringify(game.error)}`);
  return game.value;
}

export function expectVerified(view) {
  const game = gameOf(view);
  expect([audit(game, 0).verdict, audit(game, 1).verdict]).toEqual(['verified', 'verified']);
  expect(game.ending.winner).toBe(view.result.winner);
}

export async function yourMoves({ url }, { secret }) {
  return (await (await fetch(new URL('your-move', url), { method: 'POST', body: secret })).json()).count;
}
