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

/** Whether npm or npx ran this command and is waiting for it, as opposed to something further up. */
export function isRunByNpm(env: Environment): boolean {
  return /\bbattleship(\.js)?['"]?( [^&]*)?$/.test(env.npm_lifecycle_script ?? '');
}

/**
 * When `--` is left out, or PowerShell drops it, npm before 12 takes the options for its own. It puts their
 * names in the environment and passes on only their values. This puts the two together again.
 */
export function argumentsOf({ argv, env }: Pick<Launch, 'argv' | 'env'>): string[] {
  const args = argv.slice(2);
  if (!isRunByNpm(env) || args.some((arg) => arg.startsWith('-'))) return args;
  const restore = (option: string, value: string | undefined, pattern: RegExp): string[] => {
    if (!value) return [];
    if (value !== 'true') return [option, value];
    const index = args.findIndex((arg) => pattern.test(arg));
    return index < 0 ? [option] : [option, ...args.splice(index, 1)];
  };
  // To npm, -p means --parseable.
  const port = restore(
    '--port',
    env.npm_config_port ?? (args.length > 0 ? env.npm_config_parseable : ''),
    /^\d+$/,
  );
  const host = restore('--host', env.npm_config_host, /./);
  return [...args, ...port, ...host];
}

/** What to type, before any options, to start the game again as it was started. */
export function launchCommand(launch: Launch): string {
  const { argv, env, platform } = launch;
  const event = env.npm_lifecycle_event ?? 'npx';
  if (isRunByNpm(env) && event !== 'npx') return npmScript(event, platform);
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
