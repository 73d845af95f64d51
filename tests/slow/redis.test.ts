import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect as connectTcp, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { describe, expect, onTestFinished, test } from 'vitest';
import { inviteRoom } from '../../src/match/online/relay-protocol.ts';
import { makeCertificate } from '../support/certificate.ts';
import { fromManual } from '../support/manual.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import {
  connect,
  deliver,
  enter,
  eventually,
  getJson,
  makeSite,
  newRoom,
  next,
  serve,
} from '../server/harness.ts';

const room = newRoom();

async function ownRedis(extraArguments) {
  const redis = await startRedis(extraArguments);
  onTestFinished(redis.stop);
  return redis;
}

async function twoInstances() {
  const redis = await ownRedis();
  const environment = { REDIS_URL: redis.url, RELAY_MESSAGES_PER_SECOND: '1000' };
  const [one, two] = [await serve(environment), await serve(environment)];
  return { redis, one, two, host: await enter(one, room), guest: await enter(two, room) };
}

const cli = ({ port }, ...args) =>
  execFileSync('redis-cli', ['-p', port, ...args], { encoding: 'utf8' }).trim();
const healthBecomes = (server, health) =>
  eventually(async () => expect(await getJson(server, '/health')).toMatchObject(health));
const kept = async (socket) => (await socket.emitWithAck('kept', { room })).payloads;

describe.skipIf(!hasRedis())('several instances', () => {
  test('messages, presence and seals cross between them', async () => {
    const { one, two, host, guest } = await twoInstances();
    await deliver(host, guest, room, 'fire 🚢');
    await deliver(guest, host, room, 'report');

    const key = newRoom();
    await host.emitWithAck('seal', { key });
    const reply = await (await connect(two)).emitWithAck('join', { room: inviteRoom(key) });
    expect(reply).toEqual({ ok: true, sealed: true });

    const member = guest.id;
    guest.disconnect();
    expect(await next(host, 'left')).toEqual({ room, member });
    expect(await getJson(one, '/health')).toEqual({
      status: 'ok',
      connections: 1,
      redis: 'up',
      database: 'unused',
    });
  });

  test('play goes on when one is lost and its player moves to the other', async () => {
    const { one, two, host, guest } = await twoInstances();
    await deliver(host, guest, room, 'before');
    await two.close();
    expect(await deliver(host, await enter(one, room), room, 'after')).toBe('after');
  });

  test('each serves its own players while Redis is away, and all of them once it is back', async () => {
    const { redis, one, host, guest } = await twoInstances();
    await deliver(host, guest, room, 'before');
    await redis.stop();
    await eventually(async () => {
      expect(await getJson(one, '/health')).toMatchObject({ status: 'degraded', redis: 'down' });
    });
    expect(await host.emitWithAck('seal', { key: newRoom() })).toEqual({ ok: true });
    await deliver(host, await enter(one, room), room, 'meanwhile');

    await redis.start();
    await deliver(host, guest, room, 'there');
    await deliver(guest, host, room, 'and back');
    expect(one.logged).toEqual([expect.stringContaining('Lost Redis'), expect.stringContaining('is back')]);
  });

  test('a Redis that is down or refuses the password is named, and the password is not', async () => {
    const redis = await ownRedis(['--requirepass', 'right']);
    const withPassword = (password) => serve({ REDIS_URL: redis.url.replace('//', `//:${password}@`) });
    await (await withPassword('right')).close();
    await expect(serve({ REDIS_URL: redis.url })).rejects.toThrow(/Cannot use Redis.*NOAUTH/);
    await expect(withPassword('hunter2')).rejects.toThrow(/^Cannot use Redis at 127[\d.:]+ \(WRONGPASS/);
    await redis.stop();
    await expect(withPassword('right')).rejects.toThrow(/^Cannot use Redis at 127[\d.:]+ \(.*ECONNREFUSED/);
  });
});

describe.skipIf(!hasRedis())('kept frames', () => {
  test('they outlive their instance, for a week', async () => {
    const { redis, one, host, guest } = await twoInstances();
    await guest.emitWithAck('keep', { room, sender: 0, payload: 'earlier' });
    await host.emitWithAck('keep', { room, sender: 0, payload: 'claim 🚢' });
    await one.close();
    await eventually(async () => expect(await kept(guest)).toEqual(['claim 🚢']));
    expect(Math.round(cli(redis, 'ttl', `battleship:kept:${room}:0`) / 86_400)).toBe(7);
  });

  test('one that was kept while Redis was away reaches it later', async () => {
    const { redis, one, host, guest } = await twoInstances();
    await redis.stop();
    await healthBecomes(one, { redis: 'down' });
    await host.emitWithAck('keep', { room, sender: 1, payload: 'goodbye' });
    expect(await kept(host)).toEqual(['goodbye']);
    await redis.start();
    await eventually(async () => expect(await kept(guest)).toEqual(['goodbye']));
  });

  test("a flood is bounded in Redis too, and leaves another address's frame alone", async () => {
    const redis = await ownRedis();
    const server = await serve({ REDIS_URL: redis.url, TRUST_PROXY: '1' });
    const player = await enter(server, room, { extraHeaders: { 'x-forwarded-for': '192.0.2.1' } });
    await player.emitWithAck('keep', { room, sender: 0, payload: 'claim' });
    for (let connections = 0; connections < 100; connections++) {
      const rude = await connect(server);
      for (let rooms = 0; rooms < 20; rooms++) {
        const request = { room: newRoom(), sender: 0, payload: 'x'.repeat(16_384) };
        for (const event of ['join', 'keep', 'leave']) await rude.emitWithAck(event, request);
      }
      rude.disconnect();
    }
    await eventually(() => expect(Number(cli(redis, 'dbsize'))).toBeLessThan(1600));
    expect(cli(redis, 'get', `battleship:kept:${room}:0`)).toBe('claim');
  });
});

describe.skipIf(!hasRedis())('a sick Redis', () => {
  function liveBytes() {
    setFlagsFromString('--expose-gc');
    const collect = runInNewContext('gc');
    // Buffers are released by the collection after the one that finds them.
    collect();
    collect();
    const { heapUsed, arrayBuffers } = process.memoryUsage();
    return heapUsed + arrayBuffers;
  }

  test('paused, it is reported, costs little memory, and is used again when it resumes', async () => {
    const redis = await ownRedis();
    const environment = { REDIS_URL: redis.url, RELAY_MESSAGES_PER_SECOND: '1000000' };
    const one = await serve(environment);
    const host = await enter(one, room);
    const before = liveBytes();
    redis.signal('SIGSTOP');
    const send = () => host.emitWithAck('send', { room, payload: 'x'.repeat(16_000) });
    for (let round = 0; round < 4; round++) {
      for (let batch = 0; batch < 20; batch++) await Promise.all(Array.from({ length: 100 }, send));
      expect(liveBytes() - before).toBeLessThan(60e6);
    }
    await healthBecomes(one, { status: 'degraded', redis: 'down' });
    expect(one.logged).toEqual([expect.stringMatching(/^Lost Redis.*no answer/)]);
    await deliver(host, await enter(one, room), room, 'meanwhile');

    redis.signal('SIGCONT');
    await healthBecomes(one, { status: 'ok', redis: 'up' });
    await deliver(await enter(await serve(environment), room), host, room, 'again');
  });

  test('paused at the start, it is named', async () => {
    const redis = await ownRedis();
    redis.signal('SIGSTOP');
    await expect(serve({ REDIS_URL: redis.url })).rejects.toThrow(/Cannot use Redis.*no answer/);
  });

  test("a user needs the manual's rights at the start, and losing them later is reported", async () => {
    const redis = await ownRedis();
    const grant = () => cli(redis, ...fromManual(/^ACL SETUSER .*/m).split(' '));
    const revoke = (...rights) => cli(redis, 'acl', 'setuser', 'battleship', ...rights);
    const environment = { REDIS_URL: `${redis.url.replace('//', '//battleship:PASSWORD@')}/1` };
    for (const rights of [['resetchannels'], ['-publish'], ['-psubscribe']]) {
      grant();
      revoke(...rights);
      await expect(serve(environment)).rejects.toThrow(/Cannot use Redis.*NOPERM.*rights/);
    }

    grant();
    const [one, two] = [await serve(environment), await serve(environment)];
    const [host, guest] = [await enter(one, room), await enter(two, room)];
    revoke('-publish');
    await healthBecomes(one, { status: 'degraded', redis: 'down' });
    expect(one.logged).toEqual([expect.stringMatching(/^Lost Redis.*NOPERM/)]);
    grant();
    await healthBecomes(one, { status: 'ok' });
    await deliver(host, guest, room, 'again');
  });

  test('full, it is reported, and messages still pass', async () => {
    const { redis, one, host, guest } = await twoInstances();
    cli(redis, 'config', 'set', 'maxmemory', '1');
    await healthBecomes(one, { status: 'degraded', redis: 'read-only' });
    await deliver(host, guest, room, 'still');
    cli(redis, 'config', 'set', 'maxmemory', '0');
    await healthBecomes(one, { status: 'ok' });
    expect(one.logged).toEqual([expect.stringContaining('OOM'), expect.stringContaining('stores again')]);
  });
});

describe.skipIf(!hasRedis())('addresses of Redis', () => {
  /** Puts a server in front of a new Redis, and returns its port. */
  async function front(create, host) {
    const redis = await ownRedis();
    const server = create((client) => {
      const upstream = connectTcp(redis.port, '127.0.0.1');
      for (const socket of [client, upstream]) socket.on('error', () => client.destroy());
      client.pipe(upstream).pipe(client);
    });
    await once(server.listen(0, host), 'listening');
    onTestFinished(() => void server.close());
    return server.address().port;
  }

  test('an IPv6 address connects', async ({ skip }) => {
    const port = await front(createServer, '::1').catch((error) =>
      ['EADDRNOTAVAIL', 'EAFNOSUPPORT'].includes(error.code) ? skip('no IPv6 here') : Promise.reject(error),
    );
    const server = await serve({ REDIS_URL: `redis://[::1]:${port}` });
    expect(await getJson(server, '/health')).toMatchObject({ redis: 'up' });
  });

  test('TLS names the host, and checks its certificate', async () => {
    const root = makeSite();
    const { key, cert } = makeCertificate(root);
    const names = new Set();
    const create = (forward) =>
      createTlsServer({ key: readFileSync(key), cert: readFileSync(cert) }, (client) => {
        names.add(client.servername);
        forward(client);
      });
    const REDIS_URL = `rediss://localhost:${await front(create, '127.0.0.1')}`;
    await expect(serve({ REDIS_URL })).rejects.toThrow(/self.signed/);

    // Only a new process can be given another authority to trust.
    const child = spawn(process.execPath, ['--import', 'tsx', 'src/cli/battleship.ts', '--port', '0'], {
      env: { ...process.env, REDIS_URL, NODE_EXTRA_CA_CERTS: cert, BATTLESHIP_SITE: root },
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    const [url] = /http:\S+/.exec(String(await once(child.stdout, 'data')));
    await healthBecomes({ url }, { redis: 'up' });
    expect([...names]).toEqual(['localhost']);
    child.kill();
    expect(await once(child, 'exit')).toEqual([0, null]);
  });
});
