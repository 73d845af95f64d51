import { randomBytes } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { build } from 'vite';
import { expect, it, onTestFinished } from 'vitest';
import { sizeBudgets } from '../../tools/build/budgets.ts';

/** A script that gzip cannot make smaller than this many bytes. */
const script = (bytes) => `console.log('${randomBytes(bytes).toString('base64')}');`;

function buildSite(changes = {}) {
  const root = mkdtempSync(join(tmpdir(), 'budgets-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'index.html': '<script type="module" src="/src/main.tsx"></script>',
    'public/icon.svg': '<svg/>',
    'src/main.tsx': `import './first.ts'; import('./side-games/2048/TilesScreen.tsx'); import('./side-games/pongball/PongballScreen.tsx');`,
    'src/first.ts': script(80_000),
    'src/side-games/2048/TilesScreen.tsx': script(14_000),
    'src/side-games/pongball/PongballScreen.tsx': script(14_000),
    ...changes,
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return build({ root, configFile: false, logLevel: 'silent', plugins: [sizeBudgets()] });
}

it('lets a site within its budgets be built', async () => {
  await expect(buildSite()).resolves.toHaveProperty('output');
});

it.each([
  ['JavaScript for the first screen', { 'src/first.ts': script(100_001) }],
  ['Everything for the first screen', { 'public/icon.svg': randomBytes(120_001) }],
  ['The whole game offline', { 'public/tune.wav': randomBytes(1_400_000) }],
  ['The side game pongball', { 'src/side-games/pongball/PongballScreen.tsx': script(15_001) }],
])('fails the build when this is too heavy: %s', async (what, changes) => {
  await expect(buildSite(changes)).rejects.toThrow(new RegExp(`is passed.\\n${what}: [^\\n]+$`));
});
