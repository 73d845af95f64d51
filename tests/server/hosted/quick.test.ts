import { expect, test } from 'vitest';
import { armamentOf, fireEvent, PRESETS } from '../../../src/engine/internal.ts';
import { onEachDatabase } from '../../support/databases.ts';
import { eventually } from '../harness.ts';
import { enter, enterMany, expectVerified, gameOf, host, quickMatch, SECOND, table } from './harness.ts';
import { unfinished } from './harness.ts';

/** Longer than a test takes, so that only `skip` makes time run out. */
const SLOW_CLOCKS = { HOSTED_PLACE_SECONDS: '6000', HOSTED_SHOT_SECONDS: '2000' };
const [PLACING, SHOT] = [6000 * SECOND, 2000 * SECOND];
const ratingOf = async (player) => (await player.ask('overview')).you.rating.value;

onEachDatabase((newDatabase) => {
  const start = async (environment = SLOW_CLOCKS) => host(await newDatabase(), environment);

  /** A quick match in which each has missed once. */
  async function underWay(players) {
    const game = await (await quickMatch(players)).place();
    for (const _ of players) await game.shoot();
    return game;
  }

  test('two strangers get 60 s to place and 20 s a shot, see call signs, and are rated once', async () => {
    const players = await enterMany(await start({}), 2);
    const game = await quickMatch(players);
    const called = await players[0].hears('match', { id: game.id });
    expect(called).toMatchObject({ kind: 'quick', rules: PRESETS.standard, clock: { msLeft: 60_000 } });
    expect(called.seats.map(({ name }) => name)).toEqual(game.players.map(({ callSign }) => callSign));
    expect(called.seats[0].name).toMatch(/^[A-Z][a-z-]+ [A-Z][a-z-]+ \d{3}$/);
    await game.place([1, 0]);
    expect((await game.shoot(1)).clock.msLeft).toBe(20_000);

    const view = await game.playOut(1);
    expectVerified(view);
    const fresh = { value: 1500, provisional: true };
    expect(view.seats).toMatchObject([-162, 162].map((ratingChange) => ({ rating: fresh, ratingChange })));
    const at = view.events.findLastIndex(({ type }) => type === 'fire');
    await game.players[1].ask('fire', { match: game.id, at, event: view.events[at] });
    await game.players[0].ask('resign', { match: game.id });
    expect(await Promise.all(game.players.map(ratingOf))).toEqual([1338, 1662]);
  });

  test('Arsenal has its own queue, and after sonar the same player moves with a whole clock', async () => {
    const [other, ...players] = await enterMany(await start(), 3);
    await other.ask('queue', { preset: 'standard' });
    const game = await (await quickMatch(players, 'arsenal')).place();
    const use = async (move) => {
      const { awaited, length } = await game.look();
      const request = { match: game.id, at: length, event: fireEvent(awaited[0], move) };
      return game.players[awaited[0]].send('fire', request);
    };
    expect((await use({ weapon: 'sonar', at: 44 })).error).toBe('illegal-move');
    for (let miss = 0; miss < 6; miss++) await game.shoot();
    const { opener } = await game.look();
    const { value } = await use({ weapon: 'sonar', at: 44 });
    expect(value).toMatchObject({ awaited: [opener], clock: { msLeft: SHOT } });
    expect(value.events[1].count).toBeTypeOf('number');
    await game.shoot();
    expect(armamentOf(gameOf(await game.look()), 1 - opener).charge).toBe(3);
    expect((await use({ weapon: 'torpedo', at: 50, heading: 'east' })).ok).toBe(true);
    expectVerified(await game.playOut(0));
    expect(await unfinished(other)).toEqual([]);
  });

  test('the count is of people who are there now, and nobody is paired with themselves', async () => {
    const server = await start();
    const [watcher, ana, bo] = await enterMany(server, 3);
    const phone = await enter(server, ana.secret);
    for (const device of [ana, ana, phone]) {
      expect(await device.ask('queue', { preset: 'standard' })).toEqual({ standard: 1, arsenal: 0 });
    }
    await bo.ask('queue', { preset: 'arsenal' });
    await watcher.hears('waiting', { standard: 1, arsenal: 1 });
    await server.skip(600 * SECOND);
    expect(await unfinished(ana)).toEqual([]);

    await ana.leave();
    expect(await bo.ask('queue', { preset: null })).toEqual({ standard: 1, arsenal: 0 });
    await phone.leave();
    await eventually(() => expect(watcher.news('waiting').at(-1)).toEqual({ standard: 0, arsenal: 0 }));
    await watcher.ask('queue', { preset: 'standard' });
    expect(await unfinished(watcher)).toEqual([]);
  });

  test('a tab goes on waiting for its own rules, whatever the player’s other tab chooses', async () => {
    const server = await start();
    const ana = await enter(server);
    const tab = await enter(server, ana.secret);
    await ana.ask('queue', { preset: 'standard' });
    expect(await ana.ask('queue', { preset: 'arsenal' })).toEqual({ standard: 0, arsenal: 1 });
    await tab.ask('queue', { preset: 'standard' });
    expect(await tab.ask('queue', { preset: null })).toEqual({ standard: 0, arsenal: 1 });
  });

  test('nobody can pester a stranger with offers of a rematch, or with reactions', async () => {
    const { id: match, players } = await underWay(await enterMany(await start(), 2));
    await players[0].ask('resign', { match });
    for (const [player, name] of [
      [players[0], 'rematch'],
      [players[1], 'react'],
    ]) {
      const ask = () => player.refusal(name, { match, wanted: true, kind: 'luck' });
      expect(await Promise.all(Array.from({ length: 20 }, ask))).toContain('too-fast');
    }
    await players[0].ask('rematch', { match, wanted: false });
  });

  test('of a crowd that asks at once, each from two devices, everyone is paired exactly once', async () => {
    const server = await start();
    const players = await enterMany(server, 21);
    const devices = [...players, ...(await Promise.all(players.map(({ secret }) => enter(server, secret))))];
    const replies = await Promise.all(
      devices.map((device) => device.refusal('queue', { preset: 'standard' })),
    );
    expect(replies.filter((refusal) => refusal && refusal !== 'already-playing')).toEqual([]);
    const matches = await server.query('select player0, player1 from matches');
    expect(matches).toHaveLength(10);
    expect(new Set(matches.flatMap(Object.values)).size).toBe(20);
    expect((await players[0].ask('overview')).waiting).toEqual({ standard: 1, arsenal: 0 });
  });

  test('ratings far apart are paired only after a wait, and near ones at once', async () => {
    const server = await start();
    const [expert, novice, ...peers] = await enterMany(server, 4);
    await server.query(`update players set rating = 9000 where id = '${expert.id}'`);
    await expert.ask('queue', { preset: 'standard' });
    await quickMatch(peers);
    expect(await novice.ask('queue', { preset: 'standard' })).toEqual({ standard: 2, arsenal: 0 });
    await server.skip(300 * SECOND);
    expect((await novice.hears('match', { phase: 'placing' })).seats[0].id).toBe(expert.id);
  });

  test('the clock places and fires for a player, and the third time in a row forfeits', async () => {
    const server = await start();
    const game = await (await quickMatch(await enterMany(server, 2))).place([0]);
    await server.skip(PLACING);
    const { match, secret } = await game.players[1].ask('open', { match: game.id, from: 0 });
    expect([match.phase, secret.fleet.length]).toEqual(['battle', 4]);

    async function idle() {
      while ((await game.look()).awaited[0] === 0) await game.shoot();
      await server.skip(SHOT);
      const view = await game.look();
      return [view.seats[1].timeouts, gameOf(view).shots.filter(({ seat }) => seat === 1).length];
    }
    expect(await idle()).toEqual([1, 1]);
    expect(await idle()).toEqual([2, 2]);
    while ((await game.look()).seats[1].timeouts > 0) await game.shoot();
    expect(await idle()).toEqual([1, 4]);
    expect(await idle()).toEqual([2, 5]);
    await idle();
    const view = await game.look();
    expect(view.result).toEqual({ winner: 0, cause: 'timeout' });
    expectVerified(view);
    expect(await ratingOf(game.players[1])).toBe(1338);
  });

  test.each([
    ['resigning while placing', 0, false],
    ['resigning after one has fired', 1, false],
    ['closing the tab while placing', 0, true],
    ['closing the tab after one has fired', 1, true],
  ])('%s voids the game', async (_, shots, closes) => {
    const server = await start();
    const game = await quickMatch(await enterMany(server, 2));
    if (shots > 0) await (await game.place()).shoot();
    const leaver = (await game.look()).awaited[0];
    if (closes) await game.players[leaver].leave().then(() => server.skip(PLACING));
    else await game.players[leaver].ask('resign', { match: game.id });
    const view = await game.look(1 - leaver);
    expect(view.result).toEqual({ winner: null, cause: 'void' });
    expect(gameOf(view).revealed).toEqual([null, null]);
    expect(await server.query('select id from players where games > 0')).toEqual([]);
  });

  test('a player for whom only the clock has fired loses no rating', async () => {
    const server = await start();
    const game = await (await quickMatch(await enterMany(server, 2))).place();
    for (let view = await game.look(); view.phase !== 'over'; view = await game.look())
      await (view.awaited[0] === 0 ? game.shoot() : server.skip(SHOT));
    expect(await game.look()).toMatchObject({ result: { cause: 'void' }, seats: [{}, { timeouts: 2 }] });
    expect(await ratingOf(game.players[1])).toBe(1500);
  });

  test('a resignation that was to void the game is refused once it would lose it', async () => {
    const game = await underWay(await enterMany(await start(), 2));
    expect(await game.players[0].refusal('resign', { match: game.id, onlyIfVoid: true })).toBe('stale');
    expect((await game.look()).result).toBeNull();
  });

  test('once both have fired, leaving loses', async () => {
    const server = await start();
    const game = await underWay(await enterMany(server, 2));
    await game.players[1].leave();
    const phone = await enter(server, game.players[0].secret);
    expect(await phone.refusal('queue', { preset: 'arsenal' })).toBe('already-playing');
    for (let view = await game.look(); view.phase !== 'over'; view = await game.look()) {
      if (view.awaited[0] === 1) await server.skip(SHOT);
      else {
        const fired = gameOf(view).shots.filter(({ seat }) => seat === 0).length;
        const event = { type: 'fire', seat: 0, squares: [100 - fired] };
        await phone.ask('fire', { match: game.id, at: view.length, event });
      }
    }
    expect(await game.look()).toMatchObject({ result: { winner: 0 }, seats: [{ ratingChange: 162 }, {}] });
  });

  test('a rematch is rated too, and an offer lapses once its maker is in another game', async () => {
    const [third, ...pair] = await enterMany(await start(), 3);
    const { id: match, players } = await underWay(pair);
    await players[0].ask('resign', { match });
    await players[0].ask('rematch', { match, wanted: true });
    await players[0].ask('queue', { preset: 'standard' });
    const next = table((await players[1].ask('rematch', { match, wanted: true })).rematch, players);
    expect((await next.look()).seats.map(({ rating }) => rating.value)).toEqual([1338, 1662]);
    expect((await third.ask('overview')).waiting.standard).toBe(0);
    await (await next.place()).playOut(0);
    expect(await ratingOf(players[0])).toBeGreaterThan(1500);

    await players[0].ask('rematch', { match: next.id, wanted: true });
    await quickMatch([players[0], third]);
    const lapsed = await players[1].ask('rematch', { match: next.id, wanted: true });
    expect(lapsed).toMatchObject({ rematch: null, seats: [{ wantsRematch: false }, { wantsRematch: true }] });
    expect(await players[0].refusal('rematch', { match: next.id, wanted: true })).toBe('already-playing');
  });

  test('the leaderboard puts settled ratings first, marks the rest, and gives a place beyond its end', async () => {
    const server = await start();
    const players = await enterMany(server, 55);
    expect(await players[0].ask('leaderboard')).toEqual({ top: [], you: null });
    const settledUntil = (index) => (index < 3 ? Date.now() + 1e9 : 0);
    await server.query(
      players
        .slice(0, 54)
        .map(
          ({ id }, index) =>
            `update players set games = 1, rating = ${1000 + index}, provisional_at = ${settledUntil(index)} where id = '${id}'`,
        )
        .join(';'),
    );
    const { top, you } = await players[3].ask('leaderboard');
    expect(top).toHaveLength(50);
    expect(top.slice(2, 4)).toMatchObject([
      { place: 3, callSign: players[0].callSign, rating: { value: 1000, provisional: false } },
      { place: 4, callSign: players[53].callSign, rating: { value: 1053, provisional: true } },
    ]);
    expect(you).toMatchObject({ id: players[3].id, place: 54 });
    expect((await players[2].ask('leaderboard')).you.place).toBe(1);
    expect((await players[54].ask('leaderboard')).you).toBeNull();
  });
});
