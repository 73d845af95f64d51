import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT, serve } from './browser.ts';

/** The commit of the released game, which benchmarks run in turns with today's. */
export const RELEASE = '141a5db';

const FOLDER = join(PROJECT, '.cache', `release-${RELEASE}`);

function unpack(folder: string): void {
  const archive = spawnSync('git', ['archive', '--output', join(folder, 'release.tar'), RELEASE], {
    cwd: PROJECT,
    encoding: 'utf8',
  });
  if (archive.status !== 0) {
    throw new Error(
      `This benchmark needs commit ${RELEASE}, the released game, and git could not give it: ` +
        `${archive.error?.message ?? archive.stderr.trim()}\n` +
        'Run it in a full clone. "git fetch --unshallow" completes a shallow one.',
    );
  }
  execFileSync('tar', ['-xf', 'release.tar'], { cwd: folder });
  rmSync(join(folder, 'release.tar'));
}

/** The released game's source, with its own packages and its site in `dist`. The first call builds it. */
export function releaseFolder(): string {
  if (existsSync(FOLDER)) return FOLDER;
  // Built under another name, so that a build that was interrupted is never taken for a whole one.
  const unfinished = `${FOLDER}.unfinished`;
  rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(unfinished, { recursive: true });
  unpack(unfinished);
  console.error(`Building release ${RELEASE} in ${FOLDER}`);
  for (const command of [
    'npm ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund',
    'npx vite build --logLevel error',
  ])
    execSync(command, { cwd: unfinished, stdio: ['ignore', 'ignore', 'inherit'] });
  renameSync(unfinished, FOLDER);
  return FOLDER;
}

/** Lends `work` the address of the released site. Today's server serves it, so that only the sites differ. */
export async function withRelease<Value>(work: (url: string) => Promise<Value>): Promise<Value> {
  const server = await serve(join(releaseFolder(), 'dist'));
  try {
    return await work(server.addresses.local);
  } finally {
    await server.close();
  }
}
