import { describe, expect, test } from 'vitest';
import { DEFAULT_RELAY_LIMITS } from '../../src/match/online/relay-protocol.ts';
import { MemoryStore, STORE_SECONDS } from '../../src/server/relay/store.ts';
import { connect, enter, heardBy, newRoom, serve } from './harness.ts';

const room = newRoom();
const keep = (socket, sender, payload) => socket.emitWithAck('keep', { room, sender, payload });
const kept = (socket) => socket.emitWithAck('kept', { room });

describe('kept frames', () => {
  test("each sender's latest waits for whoever comes to the room later, and is sent to nobody", async () => {
    const server = await serve();
    const [host, guest] = [await enter(server, room), await enter(server, room)];
    expect(await kept(guest)).toEqual({ ok: true, payloads: [] });
    await keep(host, 1, 'earlier');
    await keep(host, 1, 'claim 🚢');
    expect(await keep(guest, 0, 'goodbye')).toEqual({ ok: true });
    expect(await heardBy(guest)).toEqual([]);
    host.disconnect();
    guest.disconnect();
    expect(await kept(await enter(server, room))).toEqual({ ok: true, payloads: ['goodbye', 'claim 🚢'] });
  });

  test('only a member keeps or reads, within a size and a rate', async () => {
    const server = await serve();
    const [member, stranger] = [await enter(server, room), await connect(server)];
    expect(await keep(stranger, 0, 'x')).toEqual({ ok: false, error: 'not-in-room' });
    expect(await kept(stranger)).toEqual({ ok: false, error: 'not-in-room' });
    expect(await keep(member, 2, 'x')).toEqual({ ok: false, error: 'malformed' });
    const tooLong = 'x'.repeat(DEFAULT_RELAY_LIMITS.payloadLength + 1);
    expect(await keep(member, 0, tooLong)).toEqual({ ok: false, error: 'too-large' });
    for (const request of [() => keep(member, 0, 'x'), () => kept(member)]) {
      const replies = await Promise.all(Array.from({ length: 80 }, request));
      expect(replies).toContainEqual({ ok: false, error: 'too-fast' });
    }
  });
});

describe('the store', () => {
  test('an entry lasts a week from its last writing', async () => {
    let now = 0;
    const store = new MemoryStore({ now: () => now });
    await store.set('a', 'first', 'me');
    await store.set('b', 'first', 'me');
    now = 1;
    await store.set('a', 'second', 'me');
    now = STORE_SECONDS * 1000;
    expect([await store.get('a'), await store.get('b')]).toEqual(['second', undefined]);
  });

  test.each([1, 20])(
    'a flood from %i addresses fills only the capacity, and pushes out only its own',
    async (owners) => {
      const store = new MemoryStore({ capacity: 100_000 });
      await store.set('honest', 'x'.repeat(500), 'player');
      const keys = Array.from({ length: 1000 }, (_, i) => `flood ${i}`);
      for (const [i, key] of keys.entries()) await store.set(key, 'x'.repeat(400), `rude ${i % owners}`);
      await store.set('later', 'x'.repeat(500), 'another player');

      expect([await store.get('honest'), await store.get('later')]).not.toContain(undefined);
      const left = await Promise.all(keys.map((key) => store.get(key)));
      expect(left.join('').length * 2).toBeLessThan(100_000);
      expect(left[0]).toBeUndefined();
    },
  );
});
