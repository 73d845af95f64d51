import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { DEFAULT_HOSTED_LIMITS } from '../../src/match/hosted/protocol.ts';
import {
  DEFAULT_RELAY_LIMITS,
  RelayConfigSchema,
  relayEndpoint,
} from '../../src/match/online/relay-protocol.ts';
import { HOSTED_VARIABLES, LIMIT_VARIABLES, readSettings, StartupError } from '../../src/server/settings.ts';

test('unset and empty variables give the defaults, with no outside server', () => {
  expect(readSettings({ REDIS_URL: '', RELAY_CONNECTIONS: ' ' })).toEqual({
    limits: DEFAULT_RELAY_LIMITS,
    allowedOrigins: [],
    proxies: 0,
    iceServers: [],
    redisUrl: undefined,
    hostedLimits: DEFAULT_HOSTED_LIMITS,
    database: undefined,
  });
});

test('settings are read as people type them', () => {
  const turn = { urls: ['turn:turn.example'], username: 'a', credential: 'b' };
  expect(
    readSettings({
      RELAY_CONNECTIONS: ' 20,000\r',
      ALLOWED_ORIGINS: 'https://A.example/, http://b.example:80 http://c.example:81,',
      TRUST_PROXY: 'True',
      ICE_SERVERS: JSON.stringify(turn),
    }),
  ).toMatchObject({
    limits: { connections: 20_000 },
    allowedOrigins: ['https://a.example', 'http://b.example', 'http://c.example:81'],
    proxies: 1,
    iceServers: [turn],
  });
});

test.each([
  ['RELAY_CONNECTIONS', '0'],
  ['RELAY_MESSAGE_BURST', '2.5'],
  ['ALLOWED_ORIGINS', 'play.example'],
  ['ALLOWED_ORIGINS', 'https://*.example'],
  ['TRUST_PROXY', 'nginx'],
  ['ICE_SERVERS', 'turn:turn.example'],
  ['ICE_SERVERS', '[{'],
  ['REDIS_URL', 'redis://:%ff@localhost'],
  ['REDIS_URL', 'localhost:6379'],
  ['REDIS_URL', 'redis://localhost/first'],
  ['REDIS_URL', 'redis://:100%@localhost'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(`${name} must`);
});

const iceServer = (urls, username = 'a') =>
  readSettings({ ICE_SERVERS: JSON.stringify({ urls, username, credential: 'secret' }) }).iceServers[0];

test.each([
  ['stun://host', '"//"'],
  ['turns://host:443', '"//"'],
  ['stun:host?transport=udp', 'only TURN'],
  ['turn:host?transport=tls', 'udp or tcp'],
  ['turn:host?transport=tcp&a=b', 'udp or tcp'],
  ['stun:host:0', 'port outside'],
  ['stun:host:65536', 'port outside'],
  ['stun:[::g]', 'invalid host'],
  ['stun:1.2.3.999', 'invalid host'],
  ...['stun:host:', 'stun::3478', 'stun:::1', 'stun:host/', 'stun:host#a', 'turn:a:secret@host'].map(
    (url) => [url, 'not a host'],
  ),
])('the ICE address %s, which a browser would throw on, is refused', (url, cause) => {
  expect(() => iceServer(['stun:good', url])).toThrow(new RegExp(`^(?!.*secret).*Address 2 .*${cause}`));
});

test('ICE addresses that browsers take are passed on', () => {
  const urls = [
    'stun:a.example',
    'stuns:[::1]:5349',
    'turn:192.0.2.1:80?transport=udp',
    'turns:a?transport=tcp',
  ];
  expect(iceServer(urls).urls).toEqual(urls);
  expect(iceServer('STUN:host').urls).toBe('stun:host');
  expect(() => iceServer('turn:host', 'x'.repeat(510))).toThrow('username');
});

test('any value gives settings or a clear refusal', () => {
  const name = fc.constantFrom(
    'ALLOWED_ORIGINS',
    'TRUST_PROXY',
    'ICE_SERVERS',
    'REDIS_URL',
    'RELAY_CONNECTIONS',
  );
  const outcome = (variable, value) => {
    try {
      return readSettings({ [variable]: value }).limits.connections >= 2;
    } catch (error) {
      return error instanceof StartupError && error.message.startsWith(variable);
    }
  };
  fc.assert(
    fc.property(name, fc.oneof(fc.string(), fc.json(), fc.webUrl()), (variable, value) => {
      expect(outcome(variable, value)).toBe(true);
    }),
    { numRuns: 500 },
  );
});

test('the manual states every limit as it is', () => {
  const manual = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
  for (const [limit, name] of Object.entries(LIMIT_VARIABLES)) {
    expect(manual).toMatch(
      new RegExp(`\`${name}\` +\\| ${DEFAULT_RELAY_LIMITS[limit].toLocaleString('en')} `),
    );
  }
});

test('the manual states every limit of hosted games as it is', () => {
  const manual = readFileSync(new URL('../../docs/hosting.md', import.meta.url), 'utf8');
  for (const [limit, name] of Object.entries(HOSTED_VARIABLES)) {
    expect(manual).toMatch(
      new RegExp(`\`${name}\` +\\| ${DEFAULT_HOSTED_LIMITS[limit].toLocaleString('en')} `),
    );
  }
});

test.each([
  ['postgres://ana:secret@db.example:5433/games?sslmode=require', 'db.example:5433/games'],
  ['postgres://ana:12/secret@db.example/games', 'DATABASE_URL'],
  ['host=db.example password=secret', 'DATABASE_URL'],
])('the database at %s is shown as %s', (DATABASE_URL, name) => {
  expect(readSettings({ DATABASE_URL, BATTLESHIP_DATA: 'games' }).database).toMatchObject({
    engine: 'postgres',
    name,
  });
});

test('a static host needs only the relay in its relay.json', () => {
  const relay = 'https://relay.example';
  expect(v.parse(RelayConfigSchema, { relay })).toEqual({ relay, iceServers: [], lan: [] });
  expect(v.is(RelayConfigSchema, { relay: 'javascript:void 0' })).toBe(false);
});

test.each([
  ['', 'http://lan.test:4173/#/online', 'http://lan.test:4173', '/socket.io/'],
  ['', 'https://play.example/game/index.html?a#/online/b', 'https://play.example', '/game/socket.io/'],
  ['https://relay.example', 'https://play.example/game/', 'https://relay.example', '/socket.io/'],
  ['https://relay.example/ships', 'https://play.example/', 'https://relay.example', '/ships/socket.io/'],
])('the relay "%s" is found from %s', (relay, page, origin, path) => {
  expect(relayEndpoint(relay, page)).toEqual({ origin, path });
});
