import { describe, expect, onTestFinished, test } from 'vitest';
import { inviteRoom } from '../../src/match/online/relay-protocol.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import { connect, deliver, enter, eventually, getJson, newRoom, next, serve } from '../server/harness.ts';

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
    expect(await getJson(one, '/health')).toEqual({ status: 'ok', connections: 1, redis: 'up' });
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
