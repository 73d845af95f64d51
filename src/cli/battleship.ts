#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { startServer } from '../server/server.ts';
import { readSettings, StartupError, withDataFolder, type Log } from '../server/settings.ts';
import { argumentsOf, isRunByNpm, launchCommand } from './launch.ts';
import { greeting, HELP, hostCommand, parseCommand, storageNotes, UsageError } from './options.ts';

// Both src/cli and lib/cli lie two folders below the package.
const PACKAGE = new URL('../../', import.meta.url);

function version(): string {
  return (JSON.parse(readFileSync(new URL('package.json', PACKAGE), 'utf8')) as { version: string }).version;
}

const PARENT_CHECK_MS = 100;

/** npm passes a signal to its shell, which dies without passing it on. All that shows here is a new parent. */
function stopWithParent(): void {
  const parent = process.ppid;
  const timer = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGTERM');
  }, PARENT_CHECK_MS).unref();
}

/** One JSON object a line, on standard error. */
const log: Log = (message, details) =>
  console.error(JSON.stringify({ time: new Date().toISOString(), level: 'warn', message, ...details }));

async function serve(host: string, port: number): Promise<void> {
  if (isRunByNpm(process.env)) stopWithParent();
  // Left alone, V8 lets garbage grow to three times the live heap, which doubles a busy relay's memory.
  setFlagsFromString('--heap-growing-percent=50');
  const root = resolve(process.env.BATTLESHIP_SITE || fileURLToPath(new URL('dist', PACKAGE)));
  const settings = readSettings(withDataFolder(process.env));
  const command = hostCommand(launchCommand(process), port);
  const server = await startServer({
    root,
    host,
    port,
    settings,
    log,
    hostCommand: command,
  });
  // Not `once`: npm passes Ctrl+C on, so the signal arrives twice.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void server.close());
  const notes = storageNotes(settings, server.health().database === 'up');
  console.log(greeting(server.addresses, host, settings.proxies > 0 ? undefined : command, notes));
}

try {
  const command = parseCommand(argumentsOf(process));
  if (command.kind === 'serve') await serve(command.host, command.port);
  else console.log(command.kind === 'help' ? HELP : version());
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  const misused = error instanceof UsageError;
  console.error(misused ? `${error.message} See battleship --help.` : error.message);
  process.exitCode = misused ? 2 : 1;
}
