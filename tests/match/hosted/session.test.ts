import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  apply,
  fireEvent,
  newGame,
  openSquares,
  otherSeat,
  ownersEvent,
  saltFleet,
  seededRandom,
  WEAPON_COST,
} from '../../../src/engine/internal.ts';
import { HostedSession } from '../../../src/match/hosted/session.ts';
import { createMatchStore } from '../../../src/store/match-store.ts';
import { loadRecords } from '../../../src/store/records/reading.ts';
import { newDevice } from '../../support/device.ts';
import { fakePlatform, settle } from '../../support/platform.ts';

const ID = 'a'.repeat(24);
const RULES = { size: 6, lengths: [3, 2], touching: true, turns: 'again' };
/** Both sides have their ships on squares 0 to 2, and 12 and 13. */
const FLEET = [
  [0, 1, 2],
  [12, 13],
];
const SECRETS = [1, 2].map((seed) => saltFleet(FLEET, seededRandom(seed)));
const shot = (seat, square) => ({ type: 'fire', seat, squares: [square] });

/** The server's side of one game, in which seat 1 fires first. The tests decide what becomes of its news. */
function serverOf(kind = 'turns', rules = RULES) {
  const server = { game: newGame(rules, 1), news: [], refusal: null, losesReplies: false };
  server.view = (from) => {
    const { log, ending } = server.game;
    const seats = ['Ana', 'Bo'].map((name) => ({ id: name, name, placed: true }));
    const terms = { id: ID, kind, rules, opener: 1, wins: [0, 0], startedAt: 0, clock: null };
    return { ...terms, seats, result: ending, version: log.length, from, events: log.slice(from) };
  };
  const answer = () => {
    const event = server.game.due && ownersEvent(server.game, SECRETS[server.game.due.seat]);
    if (!event) return;
    server.game = apply(server.game, event).value;
    answer();
  };
  server.play = (event) => {
    const from = server.game.log.length;
    server.game = apply(server.game, event).value;
    answer();
    server.news.push({ name: 'match', value: server.view(from) });
  };
  server.ask = async (seat, name, { from, at, event }) => {
    const refuse = (error) => ({ ok: false, error });
    if (server.refusal === 'offline' || (server.refusal && name === 'fire')) return refuse(server.refusal);
    if (name === 'open')
      return {
        ok: true,
        value: { match: server.view(from), seat, secret: SECRETS[seat] ?? null, online: [true, true] },
      };
    if (at === server.game.log.length) server.play(event);
    else if (JSON.stringify(server.game.log[at]) !== JSON.stringify(event)) return refuse('stale');
    return server.losesReplies ? refuse('offline') : { ok: true, value: server.view(at) };
  };
  answer();
  return server;
}

/** A page that has just loaded. Each `step` lets one move of a replay through. */
async function open(server, { seat = 0, paced = false } = {}) {
  const { runner } = createMatchStore(`online.${ID}`);
  runner.load();
  const page = { runner, hidden: false, log: () => runner.view.game.log };
  let resume;
  page.step = () => (resume(), settle());
  page.session = new HostedSession(
    { id: ID },
    {
      runner,
      ask: (name, request) => server.ask(seat, name, request),
      names: () => ({ own: 'Me', other: (name) => name }),
      now: () => 0,
      pause: () => (paced ? new Promise((resolve) => (resume = resolve)) : Promise.resolve()),
      isHidden: () => page.hidden,
      publish: (view) => (page.view = view),
    },
  );
  page.hearAll = () => (server.news.splice(0).forEach((news) => page.session.hear(news)), settle());
  await page.session.refresh(true);
  await settle();
  return page;
}

const squaresOf = (page) => page.runner.view.game.shots.map(({ square }) => square);

test('what the opponent did meanwhile is replayed a move at a time, and the player cannot fire until it is over', async () => {
  fakePlatform();
  const server = serverOf();
  [shot(1, 5), shot(0, 5), shot(1, 0), shot(1, 1), shot(1, 4)].forEach(server.play);
  const page = await open(server, { paced: true });
  for (const seen of [
    [5, 5],
    [5, 5, 0],
    [5, 5, 0, 1],
  ]) {
    expect([squaresOf(page), page.view.replaying, page.runner.view.armed]).toEqual([seen, true, false]);
    await page.step();
  }
  expect([page.log(), page.view.replaying, page.runner.view.armed]).toEqual([server.game.log, false, true]);

  const again = await open(server, { paced: true });
  expect([again.log(), again.view.replaying]).toEqual([server.game.log, false]);
});

test('weapons are replayed a move at a time too, and the player’s own reaches the server', async () => {
  fakePlatform();
  const server = serverOf('turns', { ...RULES, weapons: true });
  for (let miss = 0; miss < 2 * WEAPON_COST; miss++)
    [shot(1, 30 + miss), shot(0, 30 + miss)].forEach(server.play);
  const seen = server.game.log.length;
  server.play(fireEvent(1, { weapon: 'sonar', at: 7 }));
  server.play(fireEvent(1, { weapon: 'torpedo', at: 18, heading: 'east' }));
  const page = await open(server, { paced: true });
  for (const length of [seen, seen + 2]) {
    expect(page.log()).toHaveLength(length);
    await page.step();
  }
  page.runner.append([fireEvent(0, { weapon: 'torpedo', at: 5, heading: 'west' })], seen + 4);
  await settle();
  expect(page.log()).toEqual(server.game.log);
  expect(page.runner.view.game.shots.at(-1)).toMatchObject({ seat: 0, square: 2 });
});

test('a live move is shown at once, and one that comes to a hidden tab is kept for the return', async () => {
  fakePlatform();
  const server = serverOf();
  const page = await open(server, { paced: true });
  server.play(shot(1, 0));
  await page.hearAll();
  page.hidden = true;
  server.play(shot(1, 1));
  await page.hearAll();
  expect([squaresOf(page), page.view.replaying]).toEqual([[0], true]);
  page.session.skipReplay();
  expect([squaresOf(page), page.view.replaying]).toEqual([[0, 1], false]);
});

test('a game on the clock catches up without a replay', async () => {
  fakePlatform();
  const server = serverOf('quick');
  [shot(1, 0), shot(1, 1), shot(1, 4)].forEach(server.play);
  expect(squaresOf(await open(server, { paced: true }))).toEqual([0, 1, 4]);
});

test.each([
  ['never arrived', { refusal: 'offline' }],
  ['met a database that was down', { refusal: 'no-database' }],
  ['lost its reply', { losesReplies: true }],
])('a shot that %s is applied once after a reload', async (_, fault) => {
  fakePlatform();
  const server = serverOf();
  server.play(shot(1, 5));
  const page = await open(server);
  Object.assign(server, fault);
  page.runner.choose(0);
  await settle();
  page.session.close();
  Object.assign(server, { refusal: null, losesReplies: false });
  const reloaded = await open(server);
  expect([squaresOf(reloaded), reloaded.log()]).toEqual([[5, 0], server.game.log]);
});

test.each([
  ['refused', (server) => (server.refusal = 'disk-full'), [5], 'disk-full'],
  ['beaten by the clock', (server) => server.play(shot(0, 35)), [5, 35], null],
])('a shot that is %s is taken back', async (_, interfere, squares, refusal) => {
  fakePlatform();
  const server = serverOf('quick');
  server.play(shot(1, 5));
  const page = await open(server);
  interfere(server);
  page.runner.choose(0);
  await settle();
  expect([squaresOf(page), page.log(), page.view.refusal]).toEqual([squares, server.game.log, refusal]);
});

test('a server that is back from a backup is followed', async () => {
  fakePlatform();
  const server = serverOf();
  const backup = server.game;
  [shot(1, 5), shot(0, 5)].forEach(server.play);
  const page = await open(server);
  server.game = backup;
  await page.session.refresh(true);
  expect(page.log()).toEqual(backup.log);
});

test('a false report about the player’s own fleet is caught at once', async () => {
  fakePlatform();
  const server = serverOf();
  const page = await open(server);
  const lie = { type: 'report', seat: 0, answers: [{ outcome: 'hit' }] };
  server.game = apply(apply(server.game, shot(1, 35)).value, lie).value;
  await page.session.refresh();
  expect([page.view.problem, squaresOf(page)]).toEqual(['faulty', []]);
});

test('a spectator sees no fleet until the end, and the game goes only into its players’ records', async () => {
  await newDevice();
  const server = serverOf('tournament');
  const spectator = await open(server, { seat: null });
  expect([spectator.runner.view.fleets, spectator.runner.choose(0)]).toEqual([[null, null], 'out-of-turn']);
  server.play({ type: 'resign', seat: 1 });
  await spectator.hearAll();
  expect(spectator.runner.view.fleets).toEqual([FLEET, FLEET]);
  expect((await loadRecords()).games).toEqual([]);

  spectator.runner.discard();
  await open(server);
  expect((await loadRecords()).games).toMatchObject([{ names: ['Me', 'Bo'], winner: 0 }]);
});

test('news that is lost, doubled or late, outages and reloads all end in the server’s log', async () => {
  const action = fc.constantFrom(
    'move',
    'move',
    'move',
    'hear',
    'repeat',
    'lose',
    'outage',
    'mend',
    'reload',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom('turns', 'quick'),
      fc.array(fc.tuple(action, fc.nat()), { minLength: 20, maxLength: 60 }),
      async (kind, steps) => {
        await newDevice();
        const server = serverOf(kind);
        let page = await open(server);
        const chosen = [];
        for (const [name, number] of steps) {
          const { due, charts } = server.game;
          const index = number % server.news.length;
          if (name === 'move' && due?.type === 'fire') {
            const free = openSquares(RULES, charts[otherSeat(due.seat)]);
            const square = free[number % free.length];
            if (due.seat === 1) server.play(shot(1, square));
            else if (page.runner.choose(square) === null) chosen.push(square);
          }
          if ((name === 'hear' || name === 'repeat') && server.news[index])
            page.session.hear(server.news[index]);
          if (name === 'hear' || name === 'lose') server.news.splice(index, 1);
          if (name === 'outage')
            Object.assign(server, number % 2 ? { refusal: 'offline' } : { losesReplies: true });
          if (name === 'mend') {
            Object.assign(server, { refusal: null, losesReplies: false });
            await page.session.refresh(true);
          }
          if (name === 'reload') {
            page.session.close();
            page = await open(server);
          }
          await settle();
        }
        Object.assign(server, { refusal: null, losesReplies: false });
        await page.session.refresh(true);
        await settle();
        expect([page.log(), page.view.problem]).toEqual([server.game.log, null]);
        expect(server.game.shots.filter(({ seat }) => seat === 0).map(({ square }) => square)).toEqual(
          chosen,
        );
      },
    ),
    { numRuns: 60 },
  );
});
