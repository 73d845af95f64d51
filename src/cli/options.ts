import { isIP } from 'node:net';
import type { Addresses } from '../server/listen.ts';
import { quoted } from '../server/quoted.ts';
import { StartupError, type Settings } from '../server/settings.ts';

const DEFAULT_PORT = 4173;
const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';

export const HELP = `Usage: battleship [--port N] [--host [ADDRESS]]

Serves the game, the relay for online play and hosted games, on one port.

Options:
  -p, --port N        the port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
      --host          let other devices in, and print the address to give them
      --host ADDRESS  listen on that address only (default ${LOOPBACK})
  -v, --version       print the version
  -h, --help          print this help

Environment:
  BATTLESHIP_DATA     the folder for hosted games (default: the system's data folder)
  DATABASE_URL        a PostgreSQL database to keep them in instead
  ALLOWED_ORIGINS     other sites that may use the relay, such as https://play.example
  TRUST_PROXY         how many reverse proxies stand in front of the server
  ICE_SERVERS         STUN or TURN servers for direct play (default: none)
  REDIS_URL           a Redis through which several instances serve as one

docs/hosting.md lists the rest, and the limits.`;

export type Command =
  | { readonly kind: 'help' | 'version' }
  | { readonly kind: 'serve'; readonly host: string; readonly port: number };

export class UsageError extends StartupError {}

function parsePort(text: string | undefined): number {
  if (text !== undefined && /^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  const given = text === undefined ? '' : `, not ${quoted(text)}`;
  throw new UsageError(`--port needs a whole number from 0 to 65535${given}.`);
}

function parseHost(text: string): string {
  const host = text.replace(/^\[(.*)\]$/, '$1');
  // An unset shell variable must not open the server to the network.
  if (host === '') throw new UsageError('--host was given an empty address.');
  if (/^\d{1,5}$/.test(host)) throw new UsageError(`--host needs an address. Did you mean --port ${host}?`);
  if (isIP(host) !== 0 || /^(?!\d+$)[\p{L}\d_.-]{1,253}$/u.test(host)) return host;
  throw new UsageError(
    `--host needs a name or an IP address alone, with no scheme or port, not ${quoted(text)}.`,
  );
}

/** Written by hand because `util.parseArgs` has no option whose value is optional. */
export function parseCommand(given: readonly string[]): Command {
  // A script that was saved on Windows ends its last argument with a carriage return.
  const args = given.map((arg) => arg.trim());
  if (args.includes('--help') || args.includes('-h')) return { kind: 'help' };
  if (args.includes('--version') || args.includes('-v')) return { kind: 'version' };

  const rest = args.flatMap((arg) => /^(--port|--host)=(.*)$/.exec(arg)?.slice(1) ?? arg);
  let host = LOOPBACK;
  let port = DEFAULT_PORT;
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === '--port' || arg === '-p') {
      port = parsePort(rest.shift()?.trim());
    } else if (arg === '--host') {
      const address = rest[0]?.startsWith('-') ? undefined : rest.shift();
      host = address === undefined ? EVERY_INTERFACE : parseHost(address.trim());
    } else if (arg !== '--') {
      throw new UsageError(`Unknown ${arg.startsWith('-') ? 'option' : 'argument'} ${quoted(arg)}.`);
    }
  }
  return { kind: 'serve', host, port };
}

/** The command that serves the same port to other devices. */
export function hostCommand(launch: string, port: number): string {
  return `${launch} --host${port === DEFAULT_PORT ? '' : ` --port ${port}`}`;
}

/** Where hosted games are kept. If that could not be opened, the log says why. */
export function storageNotes({ database, redisUrl }: Settings, isOpen: boolean): string[] {
  if (!database) return [];
  const { engine, name } = database;
  const place = engine === 'postgres' ? `PostgreSQL at ${name}` : name;
  const unshared = engine === 'sqlite' && redisUrl !== undefined;
  return [
    isOpen ? `Hosted games are kept in ${place}` : `Hosted games are off until ${place} can be opened.`,
    ...(unshared ? ['Other instances do not share them. For that, set DATABASE_URL.'] : []),
  ];
}

/** `command` lets other devices in. There is none behind a proxy, where that would let them past it. */
export function greeting(
  { local, lan }: Addresses,
  host: string,
  command: string | undefined,
  notes: readonly string[] = [],
): string {
  const remedy =
    command === undefined
      ? 'Others reach it through your proxy.'
      : `Only this machine can open it. To play with others on your network, run: ${command}`;
  const others =
    host === EVERY_INTERFACE || host === '::'
      ? 'This machine has no network address, so no other device can open it yet.'
      : remedy;
  return [
    `Battleship is at ${local}`,
    ...(lan.length > 0 ? lan.map((address) => `On your network: ${address}`) : [others]),
    ...notes,
    'Press Ctrl+C to stop.',
  ].join('\n');
}
