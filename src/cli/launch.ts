import { posix, win32 } from 'node:path';
import type { Environment } from '../server/settings.ts';

/** The parts of `process` that tell how the game was started. */
export interface Launch {
  readonly argv: readonly string[];
  readonly env: Environment;
  readonly platform: string;
  cwd(): string;
}

/** The start of a command that passes options to an npm script. PowerShell drops `--`, but not for npm.cmd. */
export function npmScript(name: string, platform: string): string {
  return `${platform === 'win32' ? 'npm.cmd' : 'npm'} ${name === 'start' ? name : `run ${name}`} --`;
}

/** What to type, before any options, to start the game again as it was started. */
export function launchCommand(launch: Launch): string {
  const { argv, env, platform } = launch;
  const { npm_lifecycle_event: event, npm_lifecycle_script: npmCommand = '' } = env;
  if (event !== undefined && event !== 'npx' && npmCommand.includes('battleship')) {
    return npmScript(event, platform);
  }
  const path = platform === 'win32' ? win32 : posix;
  const script = argv[1] ?? '';
  const relative = path.relative(launch.cwd(), script);
  if (relative.startsWith(`node_modules${path.sep}`)) return 'npx battleship';
  // From npx's cache the bare name is not on the path, and would fetch whatever the registry has under it.
  const cached = script.split(path.sep).includes('_npx');
  // Windows has no links to commands: its shims name the file.
  const installed = path.extname(script) === '' || (platform === 'win32' && script.includes('node_modules'));
  if (installed && !cached) return 'battleship';
  const file = relative.startsWith('..') ? script : relative;
  return `node ${/^[\w./\\:-]+$/.test(file) ? file : `"${file}"`}`;
}
