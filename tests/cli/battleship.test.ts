import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { argumentsOf, isRunByNpm, launchCommand } from '../../src/cli/launch.ts';
import { greeting, parseCommand, UsageError } from '../../src/cli/options.ts';
import { describeAddresses, explainListenError } from '../../src/server/listen.ts';
import { makeSite, serve } from '../server/harness.ts';

test('a missing site says how to build it', async () => {
  await expect(serve({}, { root: join(makeSite(), 'absent') })).rejects.toThrow(/absent.*npm run build/);
});

test.each([
  ['EACCES', 'may not open port 80'],
  ['EADDRNOTAVAIL', '"192.0.2.1" is not an address of this machine'],
])('%s is explained', (code, message) => {
  expect(explainListenError({ code }, '192.0.2.1', 80)).toContain(message);
});

describe('arguments', () => {
  test.each([
    [[], '127.0.0.1', 4173],
    [['--port=0'], '127.0.0.1', 0],
    [['--host'], '0.0.0.0', 4173],
    [['--host', '-p', '8080'], '0.0.0.0', 8080],
    [['--', '--host', '192.0.2.1', '--port', '65535'], '192.0.2.1', 65_535],
    [['--host=[::1]'], '::1', 4173],
    [['\uFEFF--port=80', '--host\r'], '0.0.0.0', 80],
  ])('%j means %s port %i', (args, host, port) => {
    expect(parseCommand(args)).toEqual({ kind: 'serve', host, port });
  });

  test.each([
    [['--port'], 'from 0 to 65535.'],
    [['--port', '65536'], 'not "65536"'],
    [['--port', '-1'], 'not "-1"'],
    [['--port=80x'], 'not "80x"'],
    [['--host='], 'empty address'],
    [['--host', '8080'], '--port 8080'],
    [['--host', 'http://ships.lan'], 'no scheme or port'],
    [['--host', '0.0.0.0:80'], 'no scheme or port'],
    [[''], 'Unknown argument ""'],
    [['play'], 'Unknown argument "play"'],
  ])('%j is refused', (args, message) => {
    expect(() => parseCommand(args)).toThrow(message);
  });

  test('a huge argument is refused in one short line', () => {
    const huge = 'x\n'.repeat(50_000);
    for (const args of [[huge], ['--port', huge], ['--host', huge]]) {
      expect(() => parseCommand(args)).toThrow(/^.{1,160}$/);
    }
  });

  test.each([
    [[], { npm_config_host: 'true' }, '0.0.0.0', 4173],
    [['8080'], { npm_config_host: 'true', npm_config_port: 'true' }, '0.0.0.0', 8080],
    [['::1', '80'], { npm_config_host: 'true', npm_config_parseable: 'true' }, '::1', 80],
    [[], { npm_config_host: '::1', npm_config_port: '80' }, '::1', 80],
    [[], { npm_config_host: 'true', npm_lifecycle_script: 'vitest' }, '127.0.0.1', 4173],
  ])('with no "--", %j and npm\'s %j mean %s port %i', (args, taken, host, port) => {
    const env = { npm_lifecycle_script: 'npm run build && node lib/cli/battleship.js', ...taken };
    const restored = argumentsOf({ argv: ['node', 'battleship.js', ...args], env });
    expect(parseCommand(restored)).toEqual({ kind: 'serve', host, port });
  });

  test('any arguments give a command or a usage message, and only --host leaves loopback', () => {
    const arg = fc.oneof(fc.constantFrom('--port', '--host', '--host=', '-p', '--', '0', '80'), fc.string());
    fc.assert(
      fc.property(fc.array(arg, { maxLength: 4 }), (args) => {
        let outcome;
        try {
          outcome = parseCommand(args).host ?? '127.0.0.1';
        } catch (error) {
          outcome = error instanceof UsageError ? '127.0.0.1' : error;
        }
        const opened = args.some((text) => text.startsWith('--host'));
        expect(outcome).toMatch(opened ? /\S/ : /^127\.0\.0\.1$/);
      }),
      { numRuns: 500 },
    );
  });
});

test.each([
  ['npm run build && node lib/cli/battleship.js', true],
  ["'battleship'", true],
  ['battleship --host', true],
  ['battleship --host &', false],
  ['vitest', false],
])('that npm waits for it in the script %s is %s', (script, waits) => {
  expect(isRunByNpm({ npm_lifecycle_script: script })).toBe(waits);
});

describe('the command to start it again', () => {
  const FILE = 'lib/cli/battleship.js';
  const start = { npm_lifecycle_event: 'start', npm_lifecycle_script: `node ${FILE}` };
  const npx = { npm_lifecycle_event: 'npx', npm_lifecycle_script: 'battleship' };
  test.each([
    ['npm start --', 'linux', `/game/${FILE}`, start],
    ['npm.cmd start --', 'win32', `C:/game/${FILE}`, start],
    ['battleship', 'linux', '/usr/bin/battleship', {}],
    ['battleship', 'win32', `C:/npm/node_modules/battleship/${FILE}`, {}],
    ['npx battleship', 'linux', '/game/node_modules/.bin/battleship', npx],
    ['node /cache/_npx/1/.bin/battleship', 'linux', '/cache/_npx/1/.bin/battleship', npx],
    [`node ${FILE}`, 'linux', `/game/${FILE}`, {}],
    [`node "/my games/${FILE}"`, 'linux', `/my games/${FILE}`, {}],
  ])('is %s on %s', (command, platform, script, env) => {
    const cwd = () => (platform === 'win32' ? 'C:/game' : '/game');
    expect(launchCommand({ argv: ['node', script], env, platform, cwd })).toBe(command);
  });
});

describe('the addresses printed', () => {
  const ipv4 = (address, internal = false) => ({
    address,
    family: 'IPv4',
    internal,
    mac: '3c:00:00:00:00:01',
  });
  const lo = [ipv4('127.0.0.1', true)];
  const interfaces = {
    lo,
    docker0: [ipv4('198.51.100.1')],
    wlan0: [{ address: '2001:db8::1', family: 'IPv6', internal: false }, ipv4('192.0.2.7')],
  };
  const printed = (address, known = interfaces) =>
    greeting(
      describeAddresses({ address, port: 4173 }, () => known),
      address,
      'battleship --host',
    );

  test('on every interface, the real network comes before a virtual one', () => {
    expect(printed('0.0.0.0').split('\n')).toEqual([
      'Battleship is at http://127.0.0.1:4173/',
      'On your network: http://192.0.2.7:4173/',
      'On your network: http://198.51.100.1:4173/',
      'Press Ctrl+C to stop.',
    ]);
  });

  test.each([
    ['VMware Network Adapter VMnet8', '00:50:56:c0:00:08'],
    ['VirtualBox Host-Only Network', '08:00:27:00:00:01'],
    ['Ethernet 2', '0a:00:27:00:00:0c'],
    ['vEthernet (WSL)', '00:15:5d:00:00:01'],
    ['Local Area Connection* 10', '3e:00:00:00:00:01'],
    ['Radmin VPN', '02:50:00:00:00:01'],
    ['bridge100', '3e:00:00:00:00:01'],
  ])('Wi-Fi comes before %s', (name, mac) => {
    const known = { [name]: [{ ...ipv4('198.51.100.1'), mac }], 'Wi-Fi': [ipv4('192.0.2.7')] };
    expect(describeAddresses({ address: '0.0.0.0', port: 80 }, () => known).lan[0]).toContain('192.0.2.7');
  });

  test('behind a proxy, no advice to go round it', () => {
    expect(greeting({ local: 'http://127.0.0.1/', lan: [] }, '127.0.0.1', undefined)).not.toContain('--host');
  });

  test('on one address, only that one', () => {
    expect(printed('2001:db8::1')).toContain('On your network: http://[2001:db8::1]:4173/\nPress');
  });

  test('on loopback or with no network, why nobody else can open it', () => {
    expect(printed('127.0.0.1')).toContain('run: battleship --host');
    expect(printed('0.0.0.0', { lo })).toContain('no network address');
  });
});
