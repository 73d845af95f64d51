import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { greeting, parseCommand, UsageError } from '../../src/cli/options.ts';
import { describeAddresses, explainListenError } from '../../src/server/listen.ts';
import { connect, eventually, get, makeSite, next, PAGE, serve } from '../server/harness.ts';

function run(args) {
  const env = { PATH: process.env.PATH, BATTLESHIP_SITE: makeSite() };
  const child = spawn(process.execPath, ['--import', 'tsx', 'src/cli/battleship.ts', ...args], { env });
  onTestFinished(() => void child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
}

describe('the process', () => {
  test.each(['SIGINT', 'SIGTERM'])('serves on loopback, and stops cleanly on %s', async (signal) => {
    const { child, output, ended } = run(['--port', '0']);
    const server = { url: await eventually(() => /http:\/\/127\.0\.0\.1:\d+\//.exec(output.stdout)[0]) };
    expect((await get(server, '/')).text).toBe(PAGE);
    const player = await connect(server);
    child.kill(signal);
    expect(await next(player, 'disconnect')).toBe('transport close');
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });

  test('prints its version and its help', async () => {
    const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
    expect(await run(['--version']).ended).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
    expect((await run(['--help']).ended).stdout).toMatch(/^Usage: battleship.*--port.*--host/);
  });

  test('explains a bad option and a port in use in one line each', async () => {
    const stderr = 'Unknown option "--prot". See battleship --help.\n';
    expect(await run(['--prot']).ended).toEqual({ code: 2, stdout: '', stderr });
    const busy = await run(['--port', String((await serve()).port)]).ended;
    expect([busy.code, busy.stderr]).toEqual([1, expect.stringMatching(/^Port \d+ is already in use.*\n$/)]);
  });
});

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
    [['play'], 'Unknown argument "play"'],
  ])('%j is refused', (args, message) => {
    expect(() => parseCommand(args)).toThrow(message);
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

describe('the addresses printed', () => {
  const ipv4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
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
    );

  test('on every interface, the real network comes before a virtual one', () => {
    expect(printed('0.0.0.0').split('\n')).toEqual([
      'Battleship is at http://127.0.0.1:4173/',
      'On your network: http://192.0.2.7:4173/',
      'On your network: http://198.51.100.1:4173/',
      'Press Ctrl+C to stop.',
    ]);
  });

  test('on one address, only that one', () => {
    expect(printed('2001:db8::1')).toContain('On your network: http://[2001:db8::1]:4173/\nPress');
  });

  test('on loopback or with no network, why nobody else can open it', () => {
    expect(printed('127.0.0.1')).toContain('Add --host');
    expect(printed('0.0.0.0', { lo })).toContain('no network address');
  });
});
