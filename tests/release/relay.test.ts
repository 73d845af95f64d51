import { expect, onTestFinished, test, vi } from 'vitest';
import { connect, sample, startServer } from './support.ts';

const CONVERSATION = sample('relay.jsonl');
const RELEASED_EVENTS = ['message', 'joined', 'left', 'evicted', 'refused'];

/** Requests take effect in order, so the answer to this idle one shows that all before it are done. */
const settle = (socket) => socket.emitWithAck('leave', { room: 'a-room-that-nobody-is-in' });

test('the relay answers and delivers a released conversation as the release did', async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const connections = async () => (await (await fetch(new URL('health', server.url))).json()).connections;
  const [sockets, heard] = [new Map(), {}];
  const recordedIds = new Map();
  const asRecorded = (data) =>
    Object.fromEntries(Object.entries(data).map(([key, value]) => [key, recordedIds.get(value) ?? value]));

  const replies = [];
  for (const { client, id, connect: auth, emit, data, reply, close } of CONVERSATION) {
    const socket = sockets.get(client);
    if (auth) {
      const opened = await connect(server, { auth });
      sockets.set(client, opened);
      recordedIds.set(opened.id, id);
      for (const hear of RELEASED_EVENTS)
        opened.on(hear, (news) => (heard[client] ??= []).push({ hear, data: asRecorded(news) }));
    } else if (reply) {
      replies.push(await socket.emitWithAck(emit, data));
    } else if (emit) {
      await settle(socket.emit(emit, data));
    } else if (close) {
      await settle(socket);
      socket.disconnect();
      sockets.delete(client);
      await vi.waitUntil(async () => (await connections()) === sockets.size, {
        interval: 10,
        timeout: 60_000,
      });
    }
  }

  const delivered = {};
  for (const { client, hear, data } of CONVERSATION)
    if (hear) (delivered[client] ??= []).push({ hear, data });
  expect(sockets.size).toBe(0);
  expect(replies).toMatchObject(CONVERSATION.flatMap(({ reply }) => reply ?? []));
  expect(heard).toMatchObject(delivered);
});
