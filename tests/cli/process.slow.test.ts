import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect, eventually, get, getJson, makeSite, next, PAGE, serve } from '../server/harness.ts';
import { temporaryFolder } from '../support/databases.ts';

function run(args, more = {}) {
  const env = {
    PATH: process.env.PATH,
    BATTLESHIP_SITE: makeSite(),
    BATTLESHIP_DATA: temporaryFolder(),
    ...more,
  };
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

  test('tells the terminal and a page on this machine how to let others in, in the way it was started', async () => {
    const npm = { npm_lifecycle_event: 'start', npm_lifecycle_script: 'node lib/cli/battleship.js' };
    const { output } = run(['0'], { ...npm, npm_config_port: 'true' });
    const server = { url: await eventually(() => /http:\S+/.exec(output.stdout)[0]) };
    const { hostCommand } = await getJson(server, '/relay.json');
    expect(hostCommand).toMatch(/^npm(\.cmd)? start -- --host --port 0$/);
    expect(output.stdout).toContain(`run: ${hostCommand}\n`);
    for (const headers of [{ host: 'play.example' }, { 'x-forwarded-for': '192.0.2.1' }]) {
      expect(await getJson(server, '/relay.json', headers)).not.toHaveProperty('hostCommand');
    }
  });

  test.runIf(process.platform === 'linux')(
    'keeps hosted games in the usual data folder, and says where',
    async () => {
      const HOME = temporaryFolder();
      const file = join(HOME, '.local/share/battleship/battleship.db');
      const { output } = run(['--port', '0'], { HOME, BATTLESHIP_DATA: ' ' });
      await eventually(() => expect(output.stdout).toContain(`\nHosted games are kept in ${file}\n`));
      expect(existsSync(file)).toBe(true);
    },
  );

  test('serves without a database, and logs why in a line of JSON', async () => {
    const { output } = run(['--port', '0'], { BATTLESHIP_DATA: join(import.meta.filename, 'games') });
    const server = { url: await eventually(() => /http:\S+/.exec(output.stdout)[0]) };
    expect((await get(server, '/')).text).toBe(PAGE);
    expect(output.stdout).toContain('Hosted games are off');
    expect(await eventually(() => JSON.parse(output.stderr))).toEqual({
      time: expect.stringMatching(/^\d{4}-.*Z$/),
      level: 'error',
      message: expect.stringContaining('ENOTDIR'),
    });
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
