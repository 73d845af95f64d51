import type { Addresses } from '../server/listen.ts';
import { StartupError } from '../server/settings.ts';

const DEFAULT_PORT = 4173;
const LOOPBACK = '127.0.0.1';
const EVERY_INTERFACE = '0.0.0.0';

export const HELP = `Usage: battleship [--port N] [--host [ADDRESS]]

Serves the game, and the relay for online play, on one port.

Options:
  -p, --port N        the port to listen on (default ${DEFAULT_PORT}; 0 picks a free one)
      --host          let other devices in, and print the address to give them
      --host ADDRESS  listen on that address only (default ${LOOPBACK})
  -v, --version       print the version
  -h, --help          print this help

Environment:
  ALLOWED_ORIGINS     other sites that may use the relay, such as https://play.example
  TRUST_PROXY         how many reverse proxies stand in front of the server
  ICE_SERVERS         STUN or TURN servers for direct play (default: none)
  REDIS_URL           a Redis through which several instances serve as one

docs/hosting.md lists the rest, and the relay's limits.`;

export type Command =
  | { readonly kind: 'help' | 'version' }
  | { readonly kind: 'serve'; readonly host: string; readonly port: number };

export class UsageError extends StartupError {}

function parsePort(text: string | undefined): number {
  if (text !== undefined && /^\d{1,5}$/.test(text.trim()) && Number(text) <= 65_535) return Number(text);
  const given = text === undefined ? '' : `, not "${text}"`;
  throw new UsageError(`--port needs a whole number from 0 to 65535${given}.`);
}

/** Written by hand because `util.parseArgs` has no option whose value is optional. */
export function parseCommand(args: readonly string[]): Command {
  if (args.includes('--help') || args.includes('-h')) return { kind: 'help' };
  if (args.includes('--version') || args.includes('-v')) return { kind: 'version' };

  const rest = args.flatMap((arg) => /^(--port|--host)=(.*)$/.exec(arg)?.slice(1) ?? arg);
  let host = LOOPBACK;
  let port = DEFAULT_PORT;
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === '--port' || arg === '-p') {
      port = parsePort(rest.shift());
    } else if (arg === '--host') {
      const address = rest[0]?.startsWith('-') ? undefined : rest.shift();
      host = address?.trim().replace(/^\[(.*)\]$/, '$1') ?? EVERY_INTERFACE;
      // An unset shell variable must not open the server to the network.
      if (host === '') throw new UsageError('--host was given an empty address.');
      if (/^\d+$/.test(host)) throw new UsageError(`--host needs an address. Did you mean --port ${host}?`);
    } else if (arg !== '--') {
      throw new UsageError(`Unknown ${arg.startsWith('-') ? 'option' : 'argument'} "${arg}".`);
    }
  }
  return { kind: 'serve', host, port };
}

/** The command that serves the same port to other devices. */
export function hostCommand(launch: string, port: number): string {
  return `${launch} --host${port === DEFAULT_PORT ? '' : ` --port ${port}`}`;
}

export function greeting({ local, lan }: Addresses, host: string): string {
  const others =
    host === EVERY_INTERFACE || host === '::'
      ? 'This machine has no network address, so no other device can open it yet.'
      : 'Only this machine can open it. Add --host to play with others on your network.';
  return [
    `Battleship is at ${local}`,
    ...(lan.length > 0 ? lan.map((address) => `On your network: ${address}`) : [others]),
    'Press Ctrl+C to stop.',
  ].join('\n');
}
