import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { inviteRoom, JoinReplySchema, ReplySchema } from '../../src/match/online/relay-protocol.ts';
import { connect, deliver, enter, heardBy, newRoom, next, serve } from './harness.ts';

const room = newRoom();
const from = (address) => ({ extraHeaders: { 'x-forwarded-for': address } });

describe('rooms', () => {
  test('payloads reach the other members unchanged and in order, and nobody else', async () => {
    const server = await serve();
    const [host, guest] = [await enter(server, room), await enter(server, room)];
    const stranger = await enter(server, newRoom());
    const payloads = ['', '{"fire":[3]}', 'Ѓорѓи 🚢 "\\\n\0', '<script>'];
    for (const payload of payloads) host.emit('send', { room, payload, from: 'forged' });

    expect(await heardBy(host)).toEqual([{ event: 'joined', room, member: guest.id }]);
    expect(await heardBy(guest)).toEqual(
      payloads.map((payload) => ({ event: 'message', room, from: host.id, payload })),
    );
    expect(await heardBy(stranger)).toEqual([]);
  });

  test('a send may follow a join without waiting, and joining twice changes nothing', async () => {
    const server = await serve();
    const [host, guest] = [await enter(server, room), await connect(server)];
    guest.emit('join', { room });
    guest.emit('join', { room });
    expect(await guest.emitWithAck('send', { room, payload: 'hello' })).toEqual({ ok: true });
    expect((await heardBy(host)).map(({ event }) => event)).toEqual(['joined', 'message']);
  });

  test('only a member can send, and leaving ends both sending and hearing', async () => {
    const server = await serve();
    const [host, guest] = [await enter(server, room), await enter(server, room)];
    await guest.emitWithAck('leave', { room });
    await guest.emitWithAck('leave', { room });
    guest.emit('send', { room, payload: 'late' });
    await host.emitWithAck('send', { room, payload: 'anyone?' });

    expect(await heardBy(guest)).toEqual([{ event: 'refused', ok: false, error: 'not-in-room' }]);
    expect((await heardBy(host)).slice(1)).toEqual([{ event: 'left', room, member: guest.id }]);
  });

  test('a lost connection is announced', async () => {
    const server = await serve();
    const [host, guest] = [await enter(server, room), await enter(server, room)];
    const member = guest.id;
    guest.io.engine.close();
    expect(await next(host, 'left')).toEqual({ room, member });
  });

  test('a crowd can neither lock a player out nor push one out', async () => {
    const server = await serve({ TRUST_PROXY: '1', RELAY_MEMBERS_PER_ROOM: '4' });
    const host = await enter(server, room, from('192.0.2.1'));
    const crowd = [];
    const gather = async () => crowd.push(await enter(server, room, from('192.0.2.66')));
    for (let i = 0; i < 5; i++) await gather();
    const guest = await enter(server, room, from('192.0.2.2'));
    for (let i = 0; i < 5; i++) await gather();

    await guest.emitWithAck('send', { room, payload: 'here' });
    expect(await heardBy(host, 'message')).toHaveLength(1);
    const evictions = await Promise.all(crowd.map(async (one) => (await heardBy(one, 'evicted')).length));
    expect(evictions).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 0, 0]);
  });

  test('visitors from many addresses do not push out the host, who came first', async () => {
    const server = await serve({ TRUST_PROXY: '1', RELAY_MEMBERS_PER_ROOM: '3' });
    const host = await enter(server, room, from('192.0.2.1'));
    for (let i = 2; i < 8; i++) await enter(server, room, from(`192.0.2.${i}`));
    expect(await heardBy(host, 'evicted')).toEqual([]);
    expect(await heardBy(host, 'left')).toHaveLength(4);
  });

  test('players reconnect by themselves after a restart, and nobody is said to have left', async () => {
    const server = await serve();
    const players = [];
    for (let i = 0; i < 2; i++) {
      const player = await enter(server, room, { reconnection: true, reconnectionDelay: 10 });
      players.push(player.on('connect', () => player.emit('join', { room })));
    }
    await server.close();
    await serve({}, { port: server.port });
    expect(await deliver(players[0], players[1], room, 'again')).toBe('again');
    for (const player of players) expect(await heardBy(player, 'left')).toEqual([]);
  });
});

describe('seals', () => {
  const key = newRoom();
  const invite = { room: inviteRoom(key) };

  test('a latecomer learns of the seal with both players gone, and can still join', async () => {
    const server = await serve();
    const host = await connect(server);
    expect(await host.emitWithAck('join', invite)).toEqual({ ok: true, sealed: false });
    await host.emitWithAck('seal', { key });
    host.disconnect();
    expect(await (await connect(server)).emitWithAck('join', invite)).toEqual({ ok: true, sealed: true });
  });

  test('the link alone cannot seal its room, and sealing is rationed', async () => {
    const reader = await connect(await serve());
    const replies = await Promise.all(
      Array.from({ length: 30 }, () => reader.emitWithAck('seal', { key: invite.room })),
    );
    expect(replies[0]).toEqual({ ok: true });
    expect(replies.at(-1)).toEqual({ ok: false, error: 'too-fast' });
    expect(await reader.emitWithAck('join', invite)).toEqual({ ok: true, sealed: false });
  });
});

describe('damaged input', () => {
  test.each([
    ['join', { room: 'short' }],
    ['join', { room: 'x'.repeat(65) }],
    ['join', { room: `${room}#` }],
    ['join', null],
    ['send', { room, payload: 7 }],
    ['seal', {}],
    ['error', { room }],
    ['constructor', { room }],
  ])('%s %j is malformed', async (event, request) => {
    const client = await enter(await serve(), room);
    expect(await client.emitWithAck(event, request)).toEqual({ ok: false, error: 'malformed' });
  });

  test('any request gets a reply or a coded refusal', async () => {
    const client = await connect(await serve({ RELAY_MESSAGE_BURST: '1000' }));
    const field = fc.oneof(fc.constant(room), fc.jsonValue());
    const request = fc.oneof(fc.jsonValue(), fc.record({ room: field, payload: field, key: field }));
    const event = fc.constantFrom('join', 'leave', 'send', 'seal', 'error', '__proto__', '', 7);
    await fc.assert(
      fc.asyncProperty(event, fc.array(request, { maxLength: 2 }), async (name, args) => {
        const reply = await client.emitWithAck(name, ...args);
        expect(v.is(name === 'join' ? JoinReplySchema : ReplySchema, reply)).toBe(true);
      }),
      { numRuns: 300 },
    );
  });

  test('frames that are not requests harm nobody else', async () => {
    const server = await serve();
    const [host, guest] = [await enter(server, room), await enter(server, room)];
    const frames = ['', '0', '0null', '0/other,', '2', '2{}', '2[', '2["error"]', '2["disconnect"]', '39[]'];
    for (const frame of [...frames, '4"x"', '5999999-["send"]', '9', Buffer.from('binary')]) {
      const { engine } = (await connect(server)).io;
      engine.write(frame);
      engine.close();
      await next(engine, 'close');
    }
    expect(await deliver(host, guest, room, 'still here')).toBe('still here');
  });
});
