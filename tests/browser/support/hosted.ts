import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { io } from 'socket.io-client';
import {
  formatSquare,
  openSquares,
  otherSeat,
  replay,
  seededRandom,
  shuffleFleet,
} from '../../../src/engine/internal.ts';
import { HOSTED_PROTOCOL } from '../../../src/match/hosted/protocol.ts';
import { peek, savedMatch } from './game.ts';
import { test as base } from './online.ts';
import { expect } from './test.ts';

export const heading = (page, name) => page.getByRole('heading', { name });
export const link = (page, name) => page.getByRole('link', { name });

export const gameIdOf = (page) => /game\/(\w{24})/.exec(page.url())?.[1];
const slotOf = (page) => `online.${gameIdOf(page)}`;
export const savedGame = (page) => savedMatch(page, slotOf(page));

/** The squares with and without a ship in this page's own waters. */
export async function ownWaters(page) {
  const { secrets } = await savedGame(page);
  return peek(page, slotOf(page), secrets.findIndex(Boolean));
}

/** All that the server sends to a browser profile's pages, from now on. */
export function recordTraffic(page) {
  const frames = [];
  const record = (each) =>
    each.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => frames.push(String(payload))),
    );
  record(page);
  page.context().on('page', record);
  return frames;
}

/**
 * Before a game's reveal, the only lists of squares in what was sent about it are shots, wrecks and the reader's own
 * fleet. `own` is the reader's secret in that game, if any.
 */
export function expectNoHiddenShip(frames, id, own = null) {
  const about = frames.filter((frame) => frame.includes(id));
  const revealed = about.findIndex((frame) => frame.includes('"reveal"'));
  const before = about.slice(0, revealed < 0 ? undefined : revealed);
  const events = [];
  const lists = [];
  const visit = (value, key) => {
    if (value?.type === 'report') events.push(value);
    if (Array.isArray(value) && value.length > 0 && value.every(Number.isInteger)) {
      if (!['lengths', 'islands', 'wins', 'awaited', 'afloat', 'squares'].includes(key))
        lists.push(value.join());
    } else if (value instanceof Object) for (const [name, inner] of Object.entries(value)) visit(inner, name);
  };
  for (const frame of before) visit(JSON.parse(frame.replace(/^\d+/, '')));
  const wrecks = events.flatMap(({ answers }) => answers.flatMap(({ ship }) => ship?.join() ?? []));
  expect(events.length).toBeGreaterThan(0);
  expect(new Set(lists)).toEqual(new Set([...wrecks, ...(own?.fleet.map(String) ?? [])]));
  expect(new Set(before.join().match(/(?<="salt":")\w+/g))).toEqual(new Set(own ? [own.salt] : []));
}

const random = seededRandom(16);

/** A player who speaks the protocol with no browser. It connects again by itself after a restart. */
async function scriptedPlayer(url) {
  const auth = { hosted: HOSTED_PROTOCOL, secret: randomBytes(32).toString('hex') };
  const socket = io(url, { auth, transports: ['websocket'], forceNew: true, reconnectionDelayMax: 500 });
  async function ask(name, request = {}) {
    if (!socket.connected) await once(socket, 'connect');
    const reply = await socket.emitWithAck(name, request);
    if (!reply.ok) throw new Error(`${name} was refused: ${reply.error}`);
    return reply.value;
  }
  const open = (match) => ask('open', { match, from: 0 });
  const fleetFor = async (match) => shuffleFleet((await open(match)).match.rules, random);
  return {
    socket,
    ask,
    open,
    id: (await ask('overview')).you.id,
    inHand: async () => (await ask('overview')).games.find(({ result }) => !result)?.id,
    accept: async (match, name) => ask('accept', { match, name, fleet: await fleetFor(match) }),
    place: async (match) => ask('place', { match, fleet: await fleetFor(match) }),
    async ships(match) {
      const { secret, match: view } = await open(match);
      return secret.fleet.flat().map((square) => formatSquare(square, view.rules.size));
    },
    /** If it is this player's turn, fires at the first open squares, of those named if any are. */
    async fire(match, names) {
      const { seat, match: view } = await open(match);
      const { due, rules, charts } = replay(view.rules, view.opener, view.events).value;
      if (view.result || due.type !== 'fire' || due.seat !== seat) return false;
      const squares = openSquares(rules, charts[otherSeat(seat)])
        .filter((square) => !names || names.includes(formatSquare(square, rules.size)))
        .slice(0, due.count);
      await ask('fire', { match, at: view.length, event: { type: 'fire', seat, squares } });
      return true;
    },
  };
}

/** No test's own slowness may run a clock out, unless the test shortens it. */
const PATIENT = { HOSTED_PLACE_SECONDS: '300', HOSTED_SHOT_SECONDS: '300', HOSTED_BREAK_SECONDS: '2' };

export const test = base.extend({
  /** Starts a server with a database of its own, so that no other test is in its queue. */
  hostedServer: async ({ startServer }, provide) => {
    const folder = mkdtempSync(join(tmpdir(), 'battleship-hosted-'));
    const players = [];
    let running = null;
    await provide(async (environment = {}) => {
      const settings = { ...PATIENT, BATTLESHIP_DATA: folder, ...environment };
      running = await startServer(0, settings);
      const { url, port } = running;
      return {
        url,
        kill: () => running.kill(),
        async restart(changes = {}) {
          await running.kill();
          running = await startServer(port, { ...settings, ...changes });
        },
        async player() {
          const player = await scriptedPlayer(url);
          players.push(player);
          return player;
        },
      };
    });
    for (const { socket } of players) socket.disconnect();
    await running?.kill();
    rmSync(folder, { recursive: true });
  },
});
