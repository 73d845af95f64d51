// Limits, outages and upgrades.
import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_HOSTED_LIMITS, REQUESTS } from '../../../src/match/hosted/protocol.ts';
import { createAllowances } from '../../../src/server/hosted/allowances.ts';
import { onEachDatabase, sqliteAt, temporaryFolder } from '../../support/databases.ts';
import { freePort } from '../../support/redis.ts';
import { deliver, enter as enterRoom, eventually, get, getJson, newRoom, PAGE, serve } from '../harness.ts';
import {
  byTurns,
  enter,
  enterMany,
  expectVerified,
  fleetFor,
  host,
  inviteRequest,
  newSecret,
} from './harness.ts';
import { quickMatch, SECOND, table, tableOf, TINY, unfinished } from './harness.ts';

const ROOM = { rules: TINY, format: 'knockout' };
const from = (address) => ({ extraHeaders: { 'x-forwarded-for': address } });
const post = (server, body, headers) =>
  fetch(new URL('your-move', server.url), { method: 'POST', body, headers });

onEachDatabase((newDatabase) => {
  const start = async (environment) => host(await newDatabase(), environment);

  test('a player has so many games and rooms, and gets each back when it ends', async () => {
    const server = await start({ HOSTED_GAMES_PER_PLAYER: '2', HOSTED_ROOMS_PER_PLAYER: '2' });
    const [ana, bo] = await enterMany(server, 2);
    const [theirs, ...requests] = [inviteRequest(), inviteRequest(), inviteRequest(), inviteRequest()];
    const refusals = [];
    for (const request of requests) refusals.push(await ana.refusal('invite', request));
    expect(refusals).toEqual([undefined, undefined, 'too-many-games']);
    await bo.ask('invite', theirs);
    expect(await ana.refusal('accept', theirs)).toBe('too-many-games');
    await ana.ask('withdraw', requests[0]);
    await ana.ask('accept', theirs);

    const [own, , other] = [
      await ana.ask('host', ROOM),
      await ana.ask('host', ROOM),
      await bo.ask('host', ROOM),
    ];
    expect(await ana.refusal('host', ROOM)).toBe('too-many-rooms');
    expect(await ana.refusal('join', { ...other, name: '' })).toBe('too-many-rooms');
    await ana.ask('join', { code: own.code, name: '' });
    await ana.ask('cancel', own);
    await ana.ask('join', { code: other.code, name: '' });
  });

  test('an address has so many new players, games and rooms, which leaves other addresses alone', async () => {
    const server = await start({
      TRUST_PROXY: '1',
      HOSTED_PLAYERS_PER_ADDRESS: '2',
      HOSTED_GAMES_PER_ADDRESS: '2',
      HOSTED_ROOMS_PER_ADDRESS: '2',
    });
    const visit = (address, secret) => enter(server, secret, from(address));
    const pair = [await visit('192.0.2.1'), await visit('192.0.2.1')];
    await expect(visit('192.0.2.1')).rejects.toThrow('address-limit');
    const use = async (player) => [
      await player.refusal('invite', inviteRequest()),
      await player.refusal('host', ROOM),
    ];
    for (const player of pair) expect(await use(player)).toEqual([undefined, undefined]);
    expect(await use(await visit('192.0.2.1', pair[0].secret))).toEqual(['address-limit', 'address-limit']);
    expect(await pair[0].refusal('queue', { preset: 'standard' })).toBe('address-limit');
    expect(await server.query('select id from matches')).toHaveLength(2);
    expect(await use(await visit('192.0.2.2'))).toEqual([undefined, undefined]);
  });

  test('guessing at codes stops one player first, then the address, but never those in the room', async () => {
    const server = await start({ HOSTED_GUESSES_PER_ADDRESS: '4' });
    const [teacher, pupil, first, second, late] = await enterMany(server, 5);
    const { code } = await teacher.ask('host', ROOM);
    for (const guesser of [first, second]) {
      await pupil.ask('join', { code, name: '' });
      const refusals = [];
      for (const guess of ['AAAAA', 'EEEEE', 'IIIII', code])
        refusals.push(await guesser.refusal('room', { code: guess }));
      expect(refusals).toEqual(['not-found', 'not-found', 'too-many-guesses', 'too-many-guesses']);
    }
    expect(await late.refusal('join', { code, name: '' })).toBe('too-many-guesses');
    for (const member of [teacher, pupil]) expect((await member.ask('room', { code })).code).toBe(code);
  });

  test('whatever is sent gets a refusal from the protocol, and never an error in the server', async () => {
    const server = await start();
    const game = await byTurns(await enterMany(server, 2));
    const [player] = game.players;
    const { code } = await player.ask('host', ROOM);
    const plausible = {
      match: game.id,
      code,
      room: code,
      player: player.id,
      token: game.id,
      from: 2 ** 50,
      at: 2 ** 40,
      round: 2 ** 40,
      name: "\0'; --\ud800",
      fleet: fleetFor(),
      days: 7,
      wanted: true,
      replace: true,
      kind: 'nice',
      preset: 'arsenal',
      event: { type: 'fire', seat: 0, squares: [] },
      ...ROOM,
    };
    const names = Object.keys(REQUESTS).filter((name) => name !== 'erase');
    const oneChanged = fc.tuple(fc.constantFrom(...Object.keys(plausible)), fc.jsonValue());
    for (const name of names) {
      for (const [key, value] of fc.sample(oneChanged, 12))
        await player.send(name, { ...plausible, [key]: value });
      expect(await player.refusal(name, null)).toBe('malformed');
    }
    for (const name of ['constructor', '__proto__', 7]) {
      expect((await player.socket.emitWithAck(name, {})).error).toBe('malformed');
    }
    expect(await player.refusal('invite', inviteRequest({ ...TINY, turns: 'solo' }))).toBe('malformed');
    expect(await player.refusal('overview', { padding: 'x'.repeat(4096) })).toBe('too-large');
    expect(server.logged.filter((line) => line.includes('error'))).toEqual([]);
  });

  test('time for which the server was down is charged to nobody, and its queue is not counted', async () => {
    const database = await newDatabase();
    const before = await host(database);
    const [seeker, ...players] = await enterMany(before, 3);
    const game = await (await quickMatch(players)).place();
    await seeker.ask('queue', { preset: 'arsenal' });
    await before.close();
    // What a crash would have left behind.
    await database.query(`
      insert into instances values ('crashed', 7);
      insert into connections values ('lost', 'crashed', '${seeker.id}');
      insert into queue values ('lost', 'crashed', '${seeker.id}', 'arsenal', 1500, 0)`);
    const clock = 'select due_time - (select time from clock) as ms from deadlines';
    const [{ ms }] = await database.query(clock);

    vi.setSystemTime(Date.now() + 3600 * SECOND);
    onTestFinished(() => void vi.useRealTimers());
    const after = await host(database);
    const [back, other] = [await enter(after, players[0].secret), await enter(after)];
    const view = await back.look(game.id);
    expect(view).toMatchObject({ phase: 'battle', length: 2 });
    expect(view.clock.msLeft).toBeGreaterThan(ms / 2);
    expect(await other.ask('queue', { preset: 'arsenal' })).toEqual({ standard: 0, arsenal: 1 });
    await eventually(async () => expect(await database.query('select id from instances')).toHaveLength(1));
    expect(await database.query('select player from queue')).toEqual([{ player: other.id }]);
  });

  test('a database of the first version opens with its players, games and tournament', async () => {
    const database = await newDatabase();
    const sample = (name) => new URL(`../../fixtures/hosted-v1/${name}`, import.meta.url);
    const { BATTLESHIP_DATA: folder } = database.environment;
    if (folder) cpSync(sample('battleship.db'), join(folder, 'battleship.db'));
    else await database.query(readFileSync(sample('postgres.sql'), 'utf8'));
    const server = await host(database, { HOSTED_KEEP_DAYS: '100000' });
    const players = await Promise.all(['a', 'b', 'c'].map((digit) => enter(server, digit.repeat(64))));
    const { you, games, rooms } = await players[0].ask('overview');
    expect(you).toMatchObject({ games: 1, rating: { value: 1662 } });
    expect(rooms).toMatchObject([{ phase: 'playing', format: 'round-robin' }]);
    expectVerified(await players[0].look(games.find(({ kind }) => kind === 'quick').id));
    const turns = games.find(({ kind, phase }) => kind === 'turns' && phase === 'battle');
    expectVerified(await table(turns.id, players).playOut(0));
    const { fixtures } = await players[0].ask('room', rooms[0]);
    const fixture = await players[0].look(fixtures.find(({ match }) => match).match, rooms[0].code);
    await (await tableOf(fixture, players).place()).playOut(0);
    expect((await players[0].ask('room', rooms[0])).nextRoundInMs).not.toBeNull();
    expect((await unfinished(players[0])).map(({ phase }) => phase)).toEqual(['invited']);
  });

  test('a database that a newer version has upgraded is left alone', async () => {
    const database = await newDatabase();
    await (await host(database)).close();
    await database.query("insert into battleship_migrations values ('9999-future', '2999-01-01')");
    const server = await host(database);
    await expect(enter(server)).rejects.toThrow('no-database');
    expect(server.logged).toEqual([expect.stringContaining('a newer version of Battleship has upgraded it')]);
    expect(await database.query('select id from instances')).toEqual([]);
  });
});

test('a connection that asks too fast is refused at once', async () => {
  const player = await enter(await serve({ ...sqliteAt().environment, HOSTED_REQUESTS_PER_SECOND: '2' }));
  const refusals = await Promise.all(Array.from({ length: 40 }, () => player.refusal('leaderboard')));
  expect([refusals[8], refusals[39]]).toEqual([undefined, 'too-fast']);
});

test('an address that has used up its time for checking rules is refused until it has some back', () => {
  const { rulesMs } = createAllowances(DEFAULT_HOSTED_LIMITS, 200);
  rulesMs.spend('192.0.2.1', 1000);
  expect(rulesMs.has('192.0.2.1')).toBe(true);
  rulesMs.spend('192.0.2.1', 5000);
  rulesMs.tidy();
  expect([rulesMs.has('192.0.2.1'), rulesMs.has('192.0.2.2')]).toEqual([false, true]);
});

test('the count is given to allowed sites, and refuses all but a secret', async () => {
  const origin = 'https://static.example';
  const server = await host(sqliteAt(), { ALLOWED_ORIGINS: origin });
  const { headers } = await post(server, newSecret(), { origin });
  expect([headers.get('access-control-allow-origin'), headers.get('cache-control')]).toEqual([
    origin,
    'no-store',
  ]);
  const statuses = [
    await post(server, newSecret(), { origin: 'https://other.example' }),
    await post(server, 'nonsense'),
    await post(server, 'x'.repeat(1000)),
    await get(server, '/your-move'),
  ].map(({ status }) => status);
  expect(statuses).toEqual([403, 400, 413, 404]);
});

test('SQLite’s file is for its owner alone, and is whole by itself once the server has stopped', async () => {
  const [folder, backup] = [join(temporaryFolder(), 'new', 'folder'), temporaryFolder()];
  const server = await host(sqliteAt(folder));
  const game = await byTurns(await enterMany(server, 2));
  await server.close();
  expect(statSync(join(folder, 'battleship.db')).mode & 0o077).toBe(0);
  cpSync(join(folder, 'battleship.db'), join(backup, 'battleship.db'));
  const restored = await enter(await host(sqliteAt(backup)), game.players[0].secret);
  expect((await restored.look(game.id)).phase).toBe('battle');
});

describe('with a database that cannot be opened', () => {
  async function expectAllElseWorks(environment, cause) {
    const server = await serve(environment, { beatMs: 20 });
    expect((await get(server, '/')).text).toBe(PAGE);
    const room = newRoom();
    await deliver(await enterRoom(server, room), await enterRoom(server, room), room, 'hello');
    expect(await getJson(server, '/health')).toMatchObject({ status: 'degraded', database: 'down' });
    await expect(enter(server)).rejects.toThrow('no-database');
    expect((await post(server, newSecret())).status).toBe(503);
    expect(server.logged).toEqual([expect.stringMatching(cause)]);
    expect(server.logged[0]).not.toContain('hunter2');
    return server;
  }

  test('a damaged file is kept as it is, and hosted games start once it is moved away', async () => {
    const folder = temporaryFolder();
    const [file, text] = [join(folder, 'battleship.db'), 'not a database '.repeat(100)];
    writeFileSync(file, text);
    const server = await expectAllElseWorks(
      { BATTLESHIP_DATA: folder },
      /battleship\.db \(file is not a database/,
    );
    expect(readFileSync(file, 'utf8')).toBe(text);
    rmSync(file);
    await eventually(() => enter(server));
    expect(await getJson(server, '/health')).toMatchObject({ status: 'ok', database: 'up' });
  });

  test('a folder that cannot be made', async () => {
    await expectAllElseWorks({ BATTLESHIP_DATA: join(import.meta.filename, 'games') }, /ENOTDIR/);
  });

  test('a PostgreSQL that is not there, or a URL of another kind', async () => {
    const place = `ana:hunter2@127.0.0.1:${await freePort()}/games`;
    await expectAllElseWorks(
      { DATABASE_URL: `postgres://${place}` },
      /at 127.0.0.1:\d+\/games .*ECONNREFUSED/,
    );
    await expectAllElseWorks({ DATABASE_URL: `mysql://${place}` }, /must begin with postgres:/);
  });
});
