import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clientAddress, isAllowedOrigin } from '../../src/server/clients.ts';
import { readSettings } from '../../src/server/settings.ts';
import { connect, getJson, serve } from './harness.ts';

const PROXY = { TRUST_PROXY: '1' };
const LISTED = { ALLOWED_ORIGINS: 'https://Play.Example/battleship/' };

test.each([
  [true, 'http://127.0.0.1:4173', '127.0.0.1:4173', {}],
  [true, 'http://[::1]:4173', '[::1]:4173', {}],
  [true, 'http://localhost:4173', 'LOCALHOST:4173', {}],
  [true, 'http://192.0.2.7:4173', '192.0.2.7:4173', {}],
  [true, 'http://laptop.local', 'laptop.local:80', {}],
  [true, 'http://lan.test:4173', 'lan.test:4173', {}],
  [true, undefined, 'play.example', {}],
  [false, 'http://localhost:9999', 'localhost:4173', {}],
  [false, 'https://other.example', '127.0.0.1:4173', {}],
  [false, 'null', '127.0.0.1:4173', {}],
  [false, 'http://rebound.example:4173', 'rebound.example:4173', {}],
  [true, 'https://play.example', 'play.example', PROXY],
  [false, 'https://other.example', 'play.example', PROXY],
  [true, 'https://play.example', 'relay.example', LISTED],
  [false, 'http://play.example', 'relay.example', LISTED],
  [false, 'https://play.example.other.example', 'relay.example', LISTED],
  [true, 'https://other.example', 'relay.example', { ALLOWED_ORIGINS: '*' }],
])('allowed is %s for a page at %s asking %s with %j', (allowed, origin, host, environment) => {
  expect(isAllowedOrigin({ origin, host }, readSettings(environment))).toBe(allowed);
});

test('X-Forwarded-Host counts only behind a trusted proxy', () => {
  const headers = { origin: 'https://play.example', host: 'localhost', 'x-forwarded-host': 'play.example' };
  expect(isAllowedOrigin(headers, readSettings({}))).toBe(false);
  expect(isAllowedOrigin(headers, readSettings(PROXY))).toBe(true);
});

test('a foreign page gets a coded refusal, and the operator one hint', async () => {
  const server = await serve();
  const from = (origin) => connect(server, { extraHeaders: { origin } });
  await from(new URL(server.url).origin);
  await expect(from('https://other.example')).rejects.toThrow('origin-not-allowed');
  await expect(from('https://other.example')).rejects.toThrow('origin-not-allowed');
  expect(server.logged).toEqual([expect.stringMatching(/https:\/\/other\.example.*ALLOWED_ORIGINS/)]);
});

test('relay.json names the ICE servers, but not to a rebound name', async () => {
  const server = await serve({ ICE_SERVERS: 'stun:stun.example' });
  const bare = { relay: '', iceServers: [], lan: [] };
  expect(await getJson(await serve(), '/relay.json')).toEqual(bare);
  expect(await getJson(server, '/relay.json?1')).toEqual({
    ...bare,
    iceServers: [{ urls: 'stun:stun.example' }],
  });
  expect(await getJson(server, '/relay.json', { host: 'rebound.example' })).toEqual(bare);
});

test.each([
  ['::ffff:192.0.2.1', undefined, 0, '192.0.2.1'],
  ['127.0.0.1', '192.0.2.9', 0, '127.0.0.1'],
  ['127.0.0.1', '192.0.2.9, 192.0.2.1', 1, '192.0.2.1'],
  ['127.0.0.1', '192.0.2.9, 192.0.2.1:5000,192.0.2.200', 2, '192.0.2.1'],
  ['127.0.0.1', 'unknown', 1, '127.0.0.1'],
  ['127.0.0.1', undefined, 1, '127.0.0.1'],
  ['2001:db8:0:1:a:b:c:d', undefined, 0, '2001:db8:0:1::/64'],
  ['127.0.0.1', '[2001:0DB8::1:0:0:0:5]:443', 1, '2001:db8:0:1::/64'],
])('the peer %s forwarding %s behind %i proxies counts as %s', (peer, forwarded, proxies, address) => {
  expect(clientAddress(peer, forwarded, proxies)).toBe(address);
});

test('damaged headers give an answer', () => {
  const text = fc.oneof(fc.string(), fc.webUrl(), fc.ipV6(), fc.stringMatching(/^[[\]:%.,0-9a-f ]*$/));
  fc.assert(
    fc.property(text, text, fc.constantFrom({}, PROXY), (origin, host, environment) => {
      expect(isAllowedOrigin({ origin, host }, readSettings(environment))).toBeTypeOf('boolean');
      expect(clientAddress('127.0.0.1', host, 1)).toMatch(/^[\d.]+$|^([\da-f]+:){4}:\/64$/);
    }),
    { numRuns: 500 },
  );
});
