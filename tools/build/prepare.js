// npm's `prepare` step, which builds the package. Plain JavaScript, as it may run before anything is installed.
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { env } = process;

/** npm hands its own options down, and these would send the inner command elsewhere or make it do nothing. */
const OVERRIDES = '--global=false --location=project --dry-run=false';

function npm(command, cwd = '.') {
  // Standard output is left to npm, since `npm pack` prints the tarball's name there.
  execSync(`npm ${command} ${OVERRIDES}`, { cwd, stdio: ['ignore', 2, 2] });
}

/**
 * Asked to install a git URL globally, npm before 12 replaces the package's folder with a link to its
 * temporary clone, and then deletes the clone. This puts the folder back, with its dependencies.
 */
function repairGlobalInstall() {
  const lib = process.platform === 'win32' ? '' : 'lib';
  const folder = join(env.npm_config_global_prefix ?? '', lib, 'node_modules', env.npm_package_name ?? '');
  const here = realpathSync('.');
  if (!basename(here).startsWith('git-clone') || !existsSync(folder) || realpathSync(folder) !== here) return;
  unlinkSync(folder);
  mkdirSync(folder);
  for (const file of ['package.json', 'package-lock.json']) copyFileSync(file, join(folder, file));
  npm('ci --omit=dev --ignore-scripts', folder);
}

repairGlobalInstall();
const hasTools = ['vite', 'typescript'].every((name) => existsSync(join('node_modules', name)));
if (!hasTools) npm('install --include=dev --ignore-scripts --no-save');
npm('run -s build');
// npm says "production" for `--omit=dev`, which must end without the build tools.
if (!hasTools && env.NODE_ENV === 'production') npm('prune --omit=dev --ignore-scripts --no-save');
