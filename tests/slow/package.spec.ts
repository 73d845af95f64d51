import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdir, mkdtemp, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { fireAt, peek, startBattle, status } from '../browser/support/game.ts';
import { expect, test } from '../browser/support/test.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'lib', 'test-results'];

// Without npm's own variables, which would point the inner npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
  ),
);
const run = async (command, cwd) => (await promisify(exec)(command, { cwd, env })).stdout.trim();

const SCRIPT = `import { aim, EMPTY_CHART, formatSquare, PRESETS } from 'battleship';
/** @type {import('battleship').Square[]} */
const volley = aim({ level: 'admiral', rules: PRESETS.classic, chart: EMPTY_CHART, count: 1, seed: 1 });
console.log(volley.map((square) => formatSquare(square, 10)).join());
// @ts-expect-error The types know the levels.
export const misuse = () => aim({ level: 'cheat' });
`;

const SOURCES = {
  async 'the tarball'(source) {
    await symlink(join(ROOT, 'node_modules'), join(source, 'node_modules'), 'junction');
    return join(source, (await run('npm pack --silent', source)).split('\n').at(-1));
  },
  async 'a git URL'(source) {
    await run(
      'git init -q && git add -A && git -c user.name=Test -c user.email=test@localhost -c commit.gpgsign=false commit -qm Test',
      source,
    );
    return `git+${pathToFileURL(source).href}`;
  },
};

for (const [name, specifierOf] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the command serves the game and the engine imports with types`, async ({
    page,
  }) => {
    test.slow();
    const scratch = await mkdtemp(join(tmpdir(), 'battleship-'));
    const [source, user] = [join(scratch, 'source'), join(scratch, 'user')];
    let server;
    try {
      await cp(ROOT, source, {
        recursive: true,
        filter: (path) => !NOT_SOURCE.includes(relative(ROOT, path)),
      });
      await mkdir(user);
      await writeFile(join(user, 'package.json'), '{"private":true}');
      await run(`npm install --prefer-offline --no-audit --no-fund "${await specifierOf(source)}"`, user);

      const { version } = JSON.parse(await readFile(join(ROOT, 'package.json'), 'utf8'));
      expect(await run('npx --no -- battleship --version', user)).toBe(version);
      expect(await run('npx --no -- battleship --help', user)).toMatch(/--port[^]*--host/);
      await writeFile(join(user, 'script.mjs'), SCRIPT);
      expect(await run('node script.mjs', user)).toMatch(/^[A-J]\d+$/);
      const tsc = `node "${join(ROOT, 'node_modules/typescript/bin/tsc')}"`;
      expect(
        await run(`${tsc} --noEmit --strict --allowJs --checkJs --module nodenext script.mjs`, user),
      ).toBe('');

      server = spawn(
        process.execPath,
        ['node_modules/battleship/lib/cli/battleship.js', '--port', '0', '--host', '127.0.0.1'],
        { cwd: user },
      );
      const [address] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
      await startBattle(page, address);
      await fireAt(page, (await peek(page)).ships.slice(0, 1));
      await expect(status(page)).toContainText('Hit at');
    } finally {
      if (server?.kill()) await once(server, 'exit');
      await rm(scratch, { recursive: true, force: true });
    }
  });
}
