import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { fireAt, peek, startBattle, status } from '../browser/support/game.ts';
import { expect, test as base } from '../browser/support/test.ts';
import { fromManual } from '../support/manual.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'lib', 'test-results'];

// Without what npm adds for a script, which would lend this checkout and its tools to the inner npm.
const ENV = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(package|lifecycle|config_(loglevel|(local_)?prefix))/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
};
const run = async (command, cwd, env = {}) =>
  (await promisify(exec)(command, { cwd, env: { ...ENV, ...env } })).stdout.trim();

const test = base.extend({
  /** A fresh clone with nothing installed, and an empty folder of its user's. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  folders: async ({}, provide) => {
    const scratch = await mkdtemp(join(tmpdir(), 'battleship-'));
    const [source, user] = [join(scratch, 'source'), join(scratch, 'user')];
    await cp(ROOT, source, { recursive: true, filter: (path) => !NOT_SOURCE.includes(relative(ROOT, path)) });
    await run(
      'git init -q && git add -A && git -c user.name=Test -c user.email=test@localhost -c commit.gpgsign=false commit -qm Test',
      source,
    );
    await mkdir(user);
    await provide({ source, user, url: pathToFileURL(source).href });
    await rm(scratch, { recursive: true, force: true });
  },
  /** Runs a command that serves, and waits for its address. */
  // oxlint-disable-next-line no-empty-pattern -- as above
  serve: async ({}, provide) => {
    const children = [];
    await provide((command, args, cwd) => {
      const child = spawn(command, args, { cwd, env: ENV, detached: true });
      children.push(child);
      let output = '';
      return new Promise((resolve, reject) => {
        child.stderr.on('data', (chunk) => (output += chunk));
        child.stdout.on('data', (chunk) => {
          const [, address] = /Battleship is at (\S+)/.exec(String(chunk)) ?? [];
          if (address) resolve({ child, address });
        });
        child.once('error', reject).once('close', () => reject(new Error(output)));
      });
    });
    for (const child of children.filter(({ stdout }) => !stdout.readableEnded)) {
      process.kill(-Number(child.pid), 'SIGKILL');
      await once(child, 'close');
    }
  },
});

test.describe.configure({ timeout: 600_000 });

async function expectGame(page, address) {
  await startBattle(page, address);
  await fireAt(page, (await peek(page)).ships.slice(0, 1));
  await expect(status(page)).toContainText('Hit at');
}

const hostCommand = async (address) => (await (await fetch(`${address}relay.json`)).json()).hostCommand;

const SCRIPT = `import { aim, EMPTY_CHART, formatSquare, PRESETS } from 'battleship';
/** @type {import('battleship').Square[]} */
const volley = aim({ level: 'admiral', rules: PRESETS.classic, chart: EMPTY_CHART, count: 1, seed: 1 });
console.log(volley.map((square) => formatSquare(square, 10)).join());
// @ts-expect-error The types know the levels.
export const misuse = () => aim({ level: 'cheat' });
`;

const SOURCES = {
  'the tarball of a fresh clone': async ({ source }) => join(source, await run('npm pack --silent', source)),
  'a git URL': async ({ url }) => `git+${url}`,
};

for (const [name, specifierOf] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the command serves the game and the engine imports with types`, async ({
    page,
    folders,
    serve,
  }) => {
    const { user } = folders;
    await writeFile(join(user, 'package.json'), '{"private":true}');
    await run(`npm install --allow-git=all "${await specifierOf(folders)}"`, user);

    const { version } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
    expect(await run('npx --no -- battleship --version', user)).toBe(version);
    expect(await run('npx --no -- battleship --help', user)).toMatch(/--port[^]*--host/);
    await writeFile(join(user, 'script.mjs'), SCRIPT);
    expect(await run('node script.mjs', user)).toMatch(/^[A-J]\d+$/);
    const tsc = `node "${join(ROOT, 'node_modules/typescript/bin/tsc')}"`;
    expect(await run(`${tsc} --noEmit --strict --allowJs --checkJs --module nodenext script.mjs`, user)).toBe(
      '',
    );

    const { child, address } = await serve('npx', ['--no', '--', 'battleship', '--port', '0'], user);
    await expectGame(page, address);
    expect(await hostCommand(address)).toBe('npx battleship --host --port 0');
    child.kill();
    await once(child, 'close');
  });
}

for (const npm of ["this machine's npm", 'npm 12']) {
  test(`the manual's global install works with ${npm}`, async ({ page, folders: { user, url }, serve }) => {
    const env = { npm_config_prefix: join(user, 'global') };
    if (npm === 'npm 12') {
      await run('npm install --prefix . npm@12', user);
      env.PATH = join(user, 'node_modules/.bin') + delimiter + ENV.PATH;
      await expect(run(`npm install -g git+${url}`, user, env)).rejects.toThrow('EALLOWGIT');
    }
    await run(fromManual(/^npm install -g .*/m).replace('URL', url), user, env);
    const { address } = await serve(join(user, 'global/bin/battleship'), ['--port', '0'], user);
    await expectGame(page, address);
    expect(await hostCommand(address)).toBe('battleship --host --port 0');
  });
}

test('a clone serves after npm ci --omit=dev; npm start then works, and stops when it is killed', async ({
  page,
  folders: { source },
  serve,
}) => {
  await run('npm ci --omit=dev', source);
  expect(existsSync(join(source, 'node_modules/vite'))).toBe(false);
  await expectGame(page, (await serve('node', ['lib/cli/battleship.js', '--port', '0'], source)).address);

  // With no "--", as PowerShell passes it on. From version 12, npm refuses that itself and names the option.
  const dashes = parseInt(await run('npm --version', source)) < 12 ? [] : ['--'];
  const { child, address } = await serve('npm', ['start', ...dashes, '--port', '0'], source);
  expect(await hostCommand(address)).toBe('npm start -- --host --port 0');
  expect(await run('git status --short', source)).toBe('');
  child.kill();
  // The output closes only when the server, which shares it, has ended too.
  await once(child, 'close');
  await expect(fetch(address)).rejects.toThrow('fetch failed');
});
