import { describe, expect, test } from 'vitest';
import { DEFAULT_RELAY_LIMITS } from '../../src/match/online/relay-protocol.ts';
import { TokenBucket } from '../../src/server/relay/limits.ts';
import { connect, enter, eventually, getJson, heardBy, newRoom, next, serve } from './harness.ts';

const room = newRoom();
const { payloadLength, messageBurst, roomsPerConnection } = DEFAULT_RELAY_LIMITS;
const send = (socket, payload) => socket.emitWithAck('send', { room, payload });
const times = (count, action) => Promise.all(Array.from({ length: count }, action));

describe('messages', () => {
  test('the longest payload passes whatever its characters, and one more is refused', async () => {
    const client = await enter(await serve(), room);
    expect(await send(client, '\0'.repeat(payloadLength))).toEqual({ ok: true });
    expect(await send(client, 'x'.repeat(payloadLength + 1))).toEqual({ ok: false, error: 'too-large' });
  });

  test('a frame far too large is not read, and ends the connection', async () => {
    const client = await enter(await serve(), room);
    client.emit('send', { room, payload: 'x'.repeat(payloadLength * 7) });
    await next(client, 'disconnect');
    expect(client.connected).toBe(false);
  });

  test('a whole burst of the longest payloads arrives', async () => {
    const server = await serve();
    const [host, guest] = [await enter(server, room), await enter(server, room)];
    await times(messageBurst - 1, () => send(host, 'x'.repeat(payloadLength)));
    expect(await heardBy(guest, 'message')).toHaveLength(messageBurst - 1);
  });

  test('messages past the rate are refused and not forwarded', async () => {
    const server = await serve({ RELAY_MESSAGES_PER_SECOND: '2', RELAY_MESSAGE_BURST: '20' });
    const [host, guest] = [await enter(server, room), await enter(server, room)];
    const replies = await times(60, () => send(host, 'x'));
    expect(replies).toContainEqual({ ok: false, error: 'too-fast' });
    expect(await heardBy(guest, 'message')).toHaveLength(replies.filter(({ ok }) => ok).length);
  });

  test('a client that floods on is cut off', async () => {
    const client = await connect(await serve({ RELAY_MESSAGES_PER_SECOND: '2', RELAY_MESSAGE_BURST: '5' }));
    for (let i = 0; i < 200; i++) client.emit('send', { room, payload: 'x' });
    expect(await next(client, 'disconnect')).toBe('transport close');
  });

  test('a member that stops reading is cut off before its backlog grows large', async () => {
    const server = await serve({ RELAY_MESSAGES_PER_SECOND: '1000000', RELAY_MESSAGE_BURST: '10' });
    const [host, guest] = [await enter(server, room), await enter(server, room)];
    const { ws } = guest.io.engine.transport;
    ws.pause();
    const payload = 'x'.repeat(payloadLength);
    const hasLeft = () => host.heard.some(({ event }) => event === 'left');
    for (let sent = 0; sent < 4000 && !hasLeft(); sent++) await send(host, payload);
    expect(hasLeft()).toBe(true);
    ws.terminate();
  });

  test('the allowance refills at its rate, up to the burst', () => {
    const bucket = new TokenBucket(2, 3);
    const taken = (now) => Array.from({ length: 10 }, () => bucket.take(now)).filter(Boolean).length;
    expect([0, 400, 500, 1500, 60_000].map(taken)).toEqual([3, 0, 1, 2, 3]);
  });
});

describe('rooms and connections', () => {
  test('a connection holds a few rooms, and leaving one makes room for another', async () => {
    const client = await enter(await serve(), room);
    const join = () => client.emitWithAck('join', { room: newRoom() });
    expect((await times(roomsPerConnection - 1, join)).every(({ ok }) => ok)).toBe(true);
    expect(await join()).toEqual({ ok: false, error: 'too-many-rooms' });
    await client.emitWithAck('leave', { room });
    expect(await join()).toMatchObject({ ok: true });
  });

  test('an address holds so many connections, whatever it claims, and gets back those it closes', async () => {
    const server = await serve({ RELAY_CONNECTIONS_PER_ADDRESS: '2' });
    const [first] = await times(2, () => connect(server));
    const claim = { extraHeaders: { 'x-forwarded-for': '192.0.2.1' } };
    await expect(connect(server, claim)).rejects.toThrow('too-many-connections');
    first.disconnect();
    await eventually(() => connect(server));
    expect(await getJson(server, '/health')).toEqual({
      status: 'ok',
      connections: 2,
      redis: 'unused',
      database: 'unused',
    });
  });

  test('behind a proxy each client has its own limit, within the total', async () => {
    const server = await serve({
      TRUST_PROXY: '1',
      RELAY_CONNECTIONS_PER_ADDRESS: '2',
      RELAY_CONNECTIONS: '3',
    });
    const from = (address) => connect(server, { extraHeaders: { 'x-forwarded-for': address } });
    await times(2, () => from('192.0.2.1'));
    await expect(from('192.0.2.9, 192.0.2.1')).rejects.toThrow('too-many-connections');
    await from('192.0.2.2');
    await expect(from('192.0.2.3')).rejects.toThrow('relay-full');
  });

  test('another version of the protocol is refused by name', async () => {
    const server = await serve();
    await expect(connect(server, { auth: { protocol: 2 } })).rejects.toThrow('protocol-mismatch');
    await expect(connect(server, { auth: {} })).rejects.toThrow('protocol-mismatch');
  });
});
