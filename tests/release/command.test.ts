// The flags, variables and routes that the release's docs/hosting.md gave, on the built command.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { battleship, connect, PACKAGE, sample, startServer } from './support.ts';

const room = (letter) => letter.repeat(32);

async function serve(args, environment) {
  const server = await startServer(args, environment);
  onTestFinished(() => server.stop());
  return { ...server, get: (path) => fetch(server.url + path, { redirect: 'manual' }) };
}

async function takePort() {
  const holder = createServer().listen(0, '127.0.0.1');
  await once(holder, 'listening');
  onTestFinished(() => void holder.close());
  return String(holder.address().port);
}

test.each([
  ['--version', PACKAGE.version],
  ['-v', PACKAGE.version],
  ['--help', '--port'],
  ['-h', '--host'],
])('%s prints and ends', async (flag, text) => {
  expect(await battleship([flag]).ended).toMatchObject({ code: 0, stdout: expect.stringContaining(text) });
});

test('a bad option ends with 2, and a port in use or a bad setting with 1', async () => {
  const port = await takePort();
  const ends = await Promise.all([
    battleship(['--prot']).ended,
    battleship(['--port', port]).ended,
    battleship(['--port', '0'], { REDIS_URL: 'nonsense' }).ended,
  ]);
  expect(ends).toMatchObject([
    { code: 2, stderr: expect.stringContaining('--prot') },
    { code: 1, stderr: expect.stringContaining(port) },
    { code: 1, stderr: expect.stringContaining('REDIS_URL') },
  ]);
});

test('the routes answer, and SIGINT ends it with 0', async () => {
  const server = await serve(['-p', '0', '--host', '127.0.0.1']);
  const link = sample('links.json')['score: sunk'];
  expect(await (await server.get('health')).json()).toMatchObject({
    status: 'ok',
    connections: 0,
    redis: 'unused',
  });
  expect(await (await server.get('relay.json')).json()).toMatchObject({ relay: '', iceServers: [], lan: [] });
  const { headers } = await server.get(link.replace('#', '%23'));
  expect(new URL(headers.get('location'), server.url).href).toBe(server.url + link);
  // An installed copy, a bookmark and a shared link ask for these by name.
  const files = [
    '',
    'index.html',
    'sw.js',
    'manifest.webmanifest',
    'icon.svg',
    'icon-192.png',
    'preview.jpg',
  ];
  for (const path of files) expect([path, (await server.get(path)).status]).toEqual([path, 200]);
  expect((await server.get('absent.txt')).status).toBe(404);
  expect(await server.stop('SIGINT')).toMatchObject({ code: 0 });
});

test('the site, origins, proxy, ICE servers and connections are set by variables', async () => {
  const site = mkdtempSync(join(tmpdir(), 'battleship-site-'));
  onTestFinished(() => rmSync(site, { recursive: true }));
  writeFileSync(join(site, 'index.html'), 'Another site');
  const server = await serve(['--port=0', '--host=127.0.0.1'], {
    BATTLESHIP_SITE: site,
    ALLOWED_ORIGINS: 'https://one.example, https://two.example',
    TRUST_PROXY: '1',
    ICE_SERVERS: 'stun:stun.example:3478',
    RELAY_CONNECTIONS_PER_ADDRESS: '2',
    RELAY_CONNECTIONS: '3',
  });
  expect(await (await server.get('')).text()).toBe('Another site');
  const { iceServers } = await (await server.get('relay.json')).json();
  expect(iceServers).toEqual([{ urls: 'stun:stun.example:3478' }]);

  const visit = (address, origin = 'https://two.example') =>
    connect(server, { extraHeaders: { origin, 'x-forwarded-for': address } }).then(
      () => 'let in',
      ({ message }) => message,
    );
  const answers = [];
  for (const last of [1, 1, 1, 2, 3]) answers.push(await visit(`192.0.2.${last}`));
  expect(answers).toEqual(['let in', 'let in', 'too-many-connections', 'let in', 'relay-full']);
  expect(await visit('192.0.2.4', 'https://three.example')).toBe('origin-not-allowed');
  expect(await server.stop()).toMatchObject({ code: 0 });
});

test('the relay’s limits are set by variables, and refuse with the released codes', async () => {
  const server = await serve(undefined, {
    RELAY_PAYLOAD_LENGTH: '1000',
    RELAY_ROOMS_PER_CONNECTION: '2',
    RELAY_MEMBERS_PER_ROOM: '2',
    RELAY_MESSAGES_PER_SECOND: '2',
    RELAY_MESSAGE_BURST: '8',
  });
  const [first, second, third] = [await connect(server), await connect(server), await connect(server)];
  const ask = async (socket, event, request) => (await socket.emitWithAck(event, request)).error ?? 'ok';
  expect([
    await ask(first, 'send', { room: room('a'), payload: '' }),
    await ask(first, 'join', { room: room('a') }),
    await ask(first, 'join', { room: room('b') }),
    await ask(first, 'join', { room: room('c') }),
    await ask(first, 'send', { room: room('a'), payload: 'x'.repeat(1001) }),
    await ask(first, 'join', {}),
  ]).toEqual(['not-in-room', 'ok', 'ok', 'too-many-rooms', 'too-large', 'malformed']);

  const evicted = once(first, 'evicted');
  for (const socket of [second, third]) await ask(socket, 'join', { room: room('a') });
  expect(await evicted).toMatchObject([{ room: room('a') }]);

  const refused = once(third, 'refused');
  for (let sent = 0; sent < 20; sent++) third.emit('send', { room: room('a'), payload: '' });
  expect(await refused).toMatchObject([{ ok: false, error: 'too-fast' }]);
});
