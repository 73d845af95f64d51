import { once } from 'node:events';
import { createServer } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { relayPlugin } from '../../tools/build/relay.ts';
import { freePort } from '../support/redis.ts';
import { deliver, enter, get, getJson, makeSite, newRoom } from '../server/harness.ts';

test('the development server carries the relay and hot reloading on one port', async () => {
  const port = await freePort();
  const vite = await createServer({
    configFile: false,
    root: makeSite(),
    logLevel: 'silent',
    plugins: [relayPlugin({})],
    server: { host: '127.0.0.1', port, strictPort: true, watch: null },
  });
  onTestFinished(() => vite.close());
  await vite.listen();
  const server = { url: `http://127.0.0.1:${port}/` };
  const room = newRoom();
  const [host, guest] = [await enter(server, room), await enter(server, room)];

  // Node 20 has no WebSocket of its own, so borrow the one that Socket.IO's client uses.
  const WebSocket = host.io.engine.transport.ws.constructor;
  const hotReload = new WebSocket(`ws://127.0.0.1:${port}/`, 'vite-hmr');
  const nextType = async () => JSON.parse((await once(hotReload, 'message'))[0]).type;
  expect(await nextType()).toBe('connected');
  await deliver(host, guest, room, 'hello');
  vite.ws.send({ type: 'full-reload' });
  expect(await nextType()).toBe('full-reload');

  expect(await getJson(server, '/relay.json')).toEqual({
    relay: '',
    iceServers: [],
    lan: [],
    hostCommand: 'npm run dev -- --host',
  });
  expect((await get(server, '/')).text).toContain('/@vite/client');
});
