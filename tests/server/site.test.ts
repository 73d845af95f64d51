import { once } from 'node:events';
import { existsSync, readdirSync, readlinkSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { eventually, get, makeSite, PAGE, serve } from './harness.ts';

const SCRIPT = 'console.log("all hands on deck");\n'.repeat(100);
const SCRIPT_PATH = '/assets/index-Ab3_x-9Z.js';
const SOUND = '0123456789';

const serveFiles = () =>
  serve(
    {},
    {
      root: makeSite({
        'index.html': PAGE,
        [SCRIPT_PATH]: SCRIPT,
        'sw.js': '',
        'manifest.webmanifest': '{}',
        'sounds/big-splashes.mp3': SOUND,
        'a b.txt': 'spaced',
        '.env': 'secret',
        '../outside.txt': 'secret',
        '../dist-other/file.txt': 'secret',
      }),
    },
  );

test('the page comes with a strict policy', async () => {
  const { status, headers, text } = await get(await serveFiles(), '/?from=friend');
  expect([status, text, headers['content-type']]).toEqual([200, PAGE, 'text/html; charset=utf-8']);
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers['content-security-policy']).not.toMatch(/unsafe|\*|blob:/);
  expect(headers).toMatchObject({ 'x-content-type-options': 'nosniff', 'referrer-policy': 'no-referrer' });
});

test('a Host header cannot add to the policy', async () => {
  const { headers } = await get(await serveFiles(), '/', { host: 'a; script-src *' });
  expect(headers['content-security-policy']).toContain("connect-src 'self';");
});

test('only hashed assets are cached for good; the rest are revalidated', async () => {
  const server = await serveFiles();
  expect((await get(server, SCRIPT_PATH)).headers['cache-control']).toContain('immutable');
  expect((await get(server, '/assets/gone-12345678.js')).headers['cache-control']).toBe('no-store');
  for (const path of ['/', '/sw.js', '/manifest.webmanifest', '/sounds/big-splashes.mp3', '/a%20b.txt']) {
    const { status, headers } = await get(server, path);
    expect([status, headers['cache-control']]).toEqual([200, 'no-cache']);
    expect((await get(server, path, { 'if-none-match': headers.etag })).status).toBe(304);
  }
});

test.each([
  ['gzip, deflate, br', 'br', brotliDecompressSync],
  ['gzip, deflate', 'gzip', gunzipSync],
  ['br;q=0, GZIP;q=0.5', 'gzip', gunzipSync],
  ['identity', undefined, (body) => body],
])('accepting %s gets %s', async (accepted, encoding, decode) => {
  const { headers, body } = await get(await serveFiles(), SCRIPT_PATH, { 'accept-encoding': accepted });
  expect([headers['content-encoding'], headers.vary]).toEqual([encoding, 'Accept-Encoding']);
  expect(decode(body).toString()).toBe(SCRIPT);
});

test('a new build is served without a restart', async () => {
  const server = await serveFiles();
  const before = await get(server, '/', { 'accept-encoding': 'gzip' });
  writeFileSync(join(server.root, 'index.html'), 'newer');
  rmSync(join(server.root, 'sw.js'));
  const after = await get(server, '/', { 'accept-encoding': 'gzip', 'if-none-match': before.headers.etag });
  expect(gunzipSync(after.body).toString()).toBe('newer');
  expect((await get(server, '/sw.js')).status).toBe(404);
});

test('the tag follows the content, though sizes and times are fixed', async () => {
  const tagOf = async (server, page) => {
    writeFileSync(join(server.root, 'index.html'), page);
    utimesSync(join(server.root, 'index.html'), 1, 1);
    return (await get(server, '/')).headers.etag;
  };
  const [one, two] = [await serve(), await serve()];
  const old = await tagOf(one, 'build 1');
  expect(await tagOf(two, 'build 1')).toBe(old);
  expect(await tagOf(one, 'build 2')).not.toBe(old);
  expect(await get(one, '/', { 'if-none-match': old })).toMatchObject({ status: 200, text: 'build 2' });
});

test.each([
  ['bytes=0-1', 206, '01', 'bytes 0-1/10'],
  ['bytes=7-', 206, '789', 'bytes 7-9/10'],
  ['bytes=-3', 206, '789', 'bytes 7-9/10'],
  ['bytes=8-99', 206, '89', 'bytes 8-9/10'],
  ['bytes=10-', 416, '', 'bytes */10'],
  ['bytes=5-2', 200, SOUND, undefined],
  ['bytes=0-1,4-5', 200, SOUND, undefined],
])('a sound answers %s', async (range, ...expected) => {
  const { status, text, headers } = await get(await serveFiles(), '/sounds/big-splashes.mp3', { range });
  expect([status, text, headers['content-range']]).toEqual(expected);
});

test('HEAD has no body, and other methods are refused', async () => {
  const server = await serveFiles();
  expect(await get(server, '/', {}, 'HEAD')).toMatchObject({ status: 200, text: '' });
  expect(await get(server, '/', {}, 'POST')).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
});

test.each([
  ['/%23/review/R1', '#/review/R1'],
  ['/%23%2Freview%2FR1', '#%2Freview%2FR1'],
  ['/%2523/daily?from=a/b', '#/daily?from=a/b'],
  ['/%23//example.org', '#//example.org'],
])('a link whose # was encoded, %s, leads back to the game', async (path, fragment) => {
  const { status, headers } = await get(await serveFiles(), path);
  expect(status).toBe(302);
  expect(new URL(headers.location, `http://lan.test/game${path}`).href).toBe(
    `http://lan.test/game/${fragment}`,
  );
});

test('nothing but the site is served', async () => {
  const server = await serveFiles();
  const outside = ['/../outside.txt', '/%2e%2e/outside.txt', '/..%2foutside.txt', '/../dist-other/file.txt'];
  for (const path of [...outside, '/.env', '/%2eenv', '/assets', '/assets/', '/%', '/%00', '/missing']) {
    expect([path, (await get(server, path)).status]).toEqual([path, 404]);
  }
});

test('any path and range get an answer, and never a secret', async () => {
  const server = await serveFiles();
  const part = fc.constantFrom('/', '..', '%2e', '%2f', '%5c', '%25', '%', '?', '#', '.env', 'outside.txt');
  const path = fc.oneof(
    fc.constantFrom('/sw.js', '/sounds/big-splashes.mp3'),
    fc.array(part).map((parts) => `/${parts.join('')}`),
  );
  await fc.assert(
    fc.asyncProperty(path, fc.stringMatching(/^bytes=\d{0,2}-?\d{0,2}$/), async (url, range) => {
      const { status, text } = await get(server, url, { range });
      expect([200, 206, 404, 416]).toContain(status);
      expect(text).not.toContain('secret');
    }),
    { numRuns: 200 },
  );
  expect(server.logged).toEqual([]);
});

test('a visitor who never finishes a request does not keep the server from stopping', async () => {
  const server = await serveFiles();
  const visitor = connect(server.port, '127.0.0.1').resume();
  visitor.write('GET / HTTP/1.1\r\n');
  await get(server, '/');
  await Promise.all([server.close(), once(visitor, 'close')]);
  await expect(get(server, '/')).rejects.toThrow('ECONNREFUSED');
});

function visit({ port }, requests = '') {
  // The server may reset it.
  const visitor = connect(port, '127.0.0.1').on('error', () => {});
  visitor.write(requests);
  return visitor;
}
const closed = (visitor) => new Promise((resolve) => visitor.resume().once('close', resolve));
const pipeline = (count) => 'GET /sink.wav HTTP/1.1\r\nHost: a\r\n\r\n'.repeat(count);
const serveSound = (sound) => serve({}, { root: makeSite({ 'index.html': PAGE, 'sink.wav': sound }) });

function filesOpenIn(folder) {
  return readdirSync('/proc/self/fd').filter((descriptor) => {
    try {
      return readlinkSync(`/proc/self/fd/${descriptor}`).startsWith(folder);
    } catch {
      // It was closed meanwhile.
      return false;
    }
  });
}

test.skipIf(!existsSync('/proc/self/fd'))(
  'pipelined requests that are dropped leave no file open',
  async () => {
    const server = await serveSound('x'.repeat(200_000));
    const visitor = visit(server, pipeline(500));
    await once(visitor, 'readable');
    await get(server, '/');
    visitor.destroy();
    await get(server, '/');
    await eventually(() => expect(filesOpenIn(server.root)).toEqual([]));
  },
);

test('pipelined requests are all answered, but an endless pipeline is cut off', async () => {
  const server = await serveSound('splash');
  let received = '';
  const visitor = visit(server, pipeline(20)).on('data', (chunk) => (received += chunk));
  await eventually(() => expect(received.match(/splash/g)).toHaveLength(20));
  visitor.write(pipeline(3000));
  await closed(visitor);
  expect(received.match(/splash/g).length).toBeLessThan(3000);
});

test('one address cannot hold open every socket, and gets back those it closes', async () => {
  const server = await serve({ RELAY_CONNECTIONS_PER_ADDRESS: '2' });
  const visitors = Array.from({ length: 60 }, () => visit(server));
  await Promise.race(visitors.map(closed));
  await expect(get(server, '/')).rejects.toThrow(/ECONNRESET|EPIPE|hang up/);
  for (const visitor of visitors) visitor.destroy();
  expect((await eventually(() => get(server, '/'))).text).toBe(PAGE);
});
