// Real servers are killed, cut off from PostgreSQL and run out of disk, while players go on playing.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdirSync, mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import fc from 'fast-check';
import { io } from 'socket.io-client';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openSquares, otherSeat, pick, seededRandom } from '../../src/engine/internal.ts';
import { postgresUser } from '../../tools/bench/hosted-postgres.ts';
import { PACKAGE, requireBuild } from '../release/support.ts';
import { eventually, getJson, makeSite } from '../server/harness.ts';
import {
  byTurns,
  enter,
  enterMany,
  expectVerified,
  fleetFor,
  gameOf,
  host,
} from '../server/hosted/harness.ts';
import { inviteRequest, newSecret, quickMatch, SECOND, table } from '../server/hosted/harness.ts';
import { hasPostgres, postgresAt, sqliteAt, usePostgres } from '../support/databases.ts';
import { freePort, hasRedis, startRedis } from '../support/redis.ts';

const KILLS = 100;
/** Set FULL_CRASHES=1 for as many with two instances, which takes minutes more. */
const KILLS_OF_TWO = process.env.FULL_CRASHES ? KILLS : 12;
const POSTGRES_RESTARTS = process.env.FULL_CRASHES ? 20 : 4;
const PLAYERS = 24;
/** No clock runs out here, so every shot in the database must be one that a player sent. */
const SETTINGS = {
  HOSTED_PLACE_SECONDS: '6000',
  HOSTED_SHOT_SECONDS: '2000',
  HOSTED_REQUESTS_PER_SECOND: '1000',
  RELAY_MESSAGES_PER_SECOND: '1000',
};
const random = seededRandom(fc.readConfigureGlobal().seed);

/** The built command, on a port that it keeps. */
async function command(environment) {
  requireBuild();
  const port = await freePort();
  const env = { BATTLESHIP_SITE: makeSite(), ...SETTINGS, ...environment };
  let child;
  const server = {
    url: `http://127.0.0.1:${port}/`,
    log: '',
    async start() {
      child = spawn(process.execPath, [PACKAGE.bin.battleship, '--port', String(port)], { env });
      child.stderr.on('data', (chunk) => (server.log += chunk));
      await new Promise((resolve, reject) => {
        child.stdout.once('data', resolve);
        child.once('close', () => reject(new Error(`The server did not start: ${server.log.slice(-500)}`)));
      });
    },
    kill: async () => child.kill('SIGKILL') && (await once(child, 'exit')),
  };
  onTestFinished(() => server.kill());
  await server.start();
  return server;
}

/** Players of one quick match after another. Like browsers, they reconnect and send again what was not answered. */
function startLoad(servers) {
  const load = { acknowledged: new Map(), sent: new Set(), unanswered: 0, failures: [] };
  const fleets = new Map();
  let playing = true;

  async function play() {
    const auth = { hosted: 1, secret: newSecret() };
    let socket;
    let wake;
    async function ask(name, request) {
      for (; playing; await delay(25)) {
        try {
          if (!socket?.connected) {
            socket = io(pick(servers, random).url, {
              transports: ['websocket'],
              auth,
              forceNew: true,
              reconnection: false,
            });
            socket.on('match', () => wake?.());
            await new Promise((resolve, reject) =>
              socket.once('connect', resolve).once('connect_error', reject).io.once('close', reject),
            );
          }
          const reply = await socket.emitWithAck(name, request).catch(() => ({ error: 'no-database' }));
          if (reply.ok) return reply.value;
          if (reply.error === 'already-playing') return undefined;
          if (reply.error !== 'no-database') return void load.failures.push(`${name}: ${reply.error}`);
          if (name === 'fire') load.unanswered += 1;
        } catch {
          socket.disconnect();
        }
      }
    }
    const news = () => Promise.race([new Promise((resolve) => (wake = resolve)), delay(200)]);

    async function playMatch(match) {
      for (let opened; (opened = await ask('open', { match, from: 0 })) && opened.match.phase !== 'over';) {
        const { match: view, seat } = opened;
        if (!view.awaited.includes(seat)) await news();
        else if (view.phase === 'placing') {
          fleets.set(`${match} ${seat}`, fleetFor());
          await ask('place', { match, fleet: fleets.get(`${match} ${seat}`) });
        } else {
          // They mostly hit, so that many games end and are rated.
          const open = openSquares(view.rules, gameOf(view).charts[otherSeat(seat)]);
          const ships = fleets.get(`${match} ${otherSeat(seat)}`).flat();
          const square = pick(random() < 0.8 ? open.filter((one) => ships.includes(one)) : open, random);
          const [at, event] = [view.length, { type: 'fire', seat, squares: [square] }];
          load.sent.add(`${match} ${at} ${JSON.stringify(event)}`);
          const answer = await ask('fire', { match, at, event });
          if (answer) load.acknowledged.set(`${match} ${at}`, answer.events);
        }
      }
    }

    while (playing) {
      const live = (await ask('overview', {}))?.games.find(({ phase }) => phase !== 'over');
      await (live ? playMatch(live.id) : ask('queue', { preset: 'standard' }).then(news));
    }
    socket?.disconnect();
  }

  const players = Array.from({ length: PLAYERS }, play);
  async function stop() {
    playing = false;
    await Promise.all(players);
  }
  onTestFinished(stop);
  return Object.assign(load, {
    stop,
    /** Waits until shots are being answered, and then for a seeded moment. */
    async someMoment() {
      const before = load.acknowledged.size;
      await eventually(() => expect(load.acknowledged.size).toBeGreaterThan(before + 10));
      await delay(random() * 100);
    },
  });
}

async function expectNothingLostOrDoubled(load, { query }, servers) {
  await load.someMoment();
  await load.stop();
  expect(load.failures).toEqual([]);
  expect(load.unanswered).toBeGreaterThan(0);

  const logs = new Map();
  for (const { match, position, event } of await query('select * from events order by match, position')) {
    if (!logs.has(match)) logs.set(match, []);
    expect(logs.get(match).push(JSON.parse(event))).toBe(position + 1);
    expect(!event.includes('"fire"') || load.sent.has(`${match} ${position} ${event}`)).toBe(true);
  }
  for (const [key, events] of load.acknowledged) {
    const [match, at] = key.split(' ');
    expect(logs.get(match).slice(Number(at), Number(at) + events.length)).toEqual(events);
  }

  const matches = (await query('select state from matches')).map(({ state }) => JSON.parse(state));
  for (const match of matches) {
    const view = { ...match, events: logs.get(match.id) ?? [] };
    expect(gameOf(view).log).toHaveLength(match.length);
    if (match.phase === 'over') expectVerified(view);
  }
  const seatsIn = (over) =>
    matches.filter(({ phase }) => (phase === 'over') === over).flatMap(({ seats }) => seats);
  expect(new Set(seatsIn(false).map(({ id }) => id)).size).toBe(seatsIn(false).length);
  expect(seatsIn(true).length).toBeGreaterThan(0);
  const players = await query('select id, games, rating from players');
  expect(players).toHaveLength(PLAYERS);
  for (const { id, games, rating } of players) {
    const changes = seatsIn(true).flatMap((seat) => (seat.id === id ? seat.ratingChange : []));
    expect([games, Math.round(rating)]).toEqual([
      changes.length,
      changes.reduce((sum, one) => sum + one, 1500),
    ]);
  }

  const lines = servers.flatMap(({ log }) => log.split('\n').filter(Boolean)).map((line) => JSON.parse(line));
  expect(lines.filter((line) => 'error' in line)).toEqual([]);
  const ended = lines.flatMap(({ match }) => match ?? []);
  expect(new Set(ended).size).toBe(ended.length);
  console.log(
    `${load.acknowledged.size} shots, ${load.unanswered} unanswered, ${seatsIn(true).length / 2} rated games`,
  );
}

test(
  `over ${KILLS} SIGKILLs under load, SQLite loses and doubles nothing`,
  { timeout: 900_000 },
  async () => {
    const database = sqliteAt();
    const server = await command(database.environment);
    const load = startLoad([server]);
    for (let kill = 0; kill < KILLS; kill++) {
      await load.someMoment();
      await server.kill();
      await server.start();
    }
    await expectNothingLostOrDoubled(load, database, [server]);
    expect(await database.query('pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  },
);

describe.runIf(hasPostgres() && hasRedis())('two instances on PostgreSQL', { timeout: 900_000 }, () => {
  const postgres = usePostgres();

  async function shared() {
    const [database, redis] = [postgresAt(await postgres.createDatabase()), await startRedis()];
    onTestFinished(() => redis.stop());
    return { ...database, environment: { ...database.environment, REDIS_URL: redis.url } };
  }

  test('lose and double nothing when either is killed, or PostgreSQL is restarted', async () => {
    const database = await shared();
    const servers = await Promise.all([command(database.environment), command(database.environment)]);
    const load = startLoad(servers);
    for (let kill = 0; kill < KILLS_OF_TWO; kill++) {
      await load.someMoment();
      await servers[kill % 2].kill();
      await load.someMoment();
      await servers[kill % 2].start();
    }
    for (let restart = 0; restart < POSTGRES_RESTARTS; restart++) {
      await load.someMoment();
      await postgres.stop(restart % 2 === 0 ? 'SIGQUIT' : 'SIGINT');
      await eventually(async () => expect((await getJson(servers[0], '/health')).database).toBe('down'));
      await postgres.start();
    }
    await expectNothingLostOrDoubled(load, database, servers);
  });

  test('pair their players with each other, pass on the news, and settle each deadline once', async () => {
    const database = await shared();
    const servers = await Promise.all([host(database, SETTINGS), host(database, SETTINGS)]);
    const games = [];
    for (let count = 0; count < 10; count++) {
      games.push(await (await quickMatch([await enter(servers[0]), await enter(servers[1])])).place());
    }
    await servers[0].skip(2000 * SECOND);
    for (const game of games) {
      for (const player of game.players) await player.hears('match', { id: game.id, length: 4 });
      expect(gameOf(await game.look()).shots).toHaveLength(1);
    }
  });
});

const canMount = process.getuid?.() === 0 && spawnSync('unshare', ['-m', 'true']).status === 0;
if (!canMount)
  process.stderr.write(
    '\n*** SKIPPED: only root can make a small disk, so a full one is NOT tested. ***\n\n',
  );

describe.runIf(canMount)('a full disk', () => {
  function smallDisk(megabytes) {
    const folder = mkdtempSync(join(tmpdir(), 'battleship-disk-'));
    execFileSync('mount', ['-t', 'tmpfs', '-o', `size=${megabytes}m`, 'none', folder]);
    onTestFinished(() => {
      execFileSync('umount', ['--lazy', folder]);
      rmSync(folder, { recursive: true });
    });
    return folder;
  }

  async function expectRefusalAndRecovery(database, disk) {
    const server = await host(database, { ...SETTINGS, HOSTED_GAMES_PER_PLAYER: '5000' });
    const players = await enterMany(server, 2);
    const game = await byTurns(players);
    await game.shoot();
    const { bavail, bsize } = statfsSync(disk);
    writeFileSync(join(disk, 'filler'), Buffer.alloc(bavail * bsize));

    // Some room is left inside the database's own files.
    const stored = [game.id];
    let refusal;
    while (!refusal && stored.length < 2000) {
      const request = inviteRequest();
      refusal = await players[0].refusal('invite', request);
      if (!refusal) stored.push(request.match);
    }
    expect(refusal).toBe('disk-full');
    expect(await getJson(server, '/health')).toMatchObject({ status: 'degraded', database: 'full' });
    expect(server.logged).toEqual([expect.stringContaining('The disk is full')]);
    const back = await enter(server, players[1].secret);
    const left = async () => (await back.look(game.id)).clock.msLeft;
    await eventually(async () => expect(await left()).toBe(await delay(200).then(left)));

    rmSync(join(disk, 'filler'));
    await eventually(async () => expect((await getJson(server, '/health')).database).toBe('up'));
    expectVerified(await table(game.id, [players[0], back]).playOut(0));
    for (const column of ['id from matches', 'distinct match from events', 'distinct match from fleets']) {
      expect(new Set((await database.query(`select ${column}`)).flatMap(Object.values))).toEqual(
        new Set(stored),
      );
    }
  }

  test('under SQLite gives a clear refusal, stops the clocks and harms nothing', async () => {
    const disk = smallDisk(4);
    const database = sqliteAt(disk);
    await expectRefusalAndRecovery(database, disk);
    expect(await database.query('pragma integrity_check')).toEqual([{ integrity_check: 'ok' }]);
  });

  describe.runIf(hasPostgres())('under PostgreSQL', () => {
    const postgres = usePostgres();

    test('does the same', async () => {
      const [disk, { uid, gid }] = [smallDisk(24), postgresUser()];
      mkdirSync(join(disk, 'tables'));
      chownSync(join(disk, 'tables'), uid, gid);
      await postgres.query(`create tablespace small location '${join(disk, 'tables')}'`);
      await expectRefusalAndRecovery(postgresAt(await postgres.createDatabase('tablespace small')), disk);
    });
  });
});
