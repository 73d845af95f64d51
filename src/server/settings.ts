import { isIPv6 } from 'node:net';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import * as v from 'valibot';
import { DEFAULT_HOSTED_LIMITS, type HostedLimits } from '../match/hosted/protocol.ts';
import {
  DEFAULT_RELAY_LIMITS,
  IceServerSchema,
  type IceServer,
  type RelayLimits,
} from '../match/online/relay-protocol.ts';
import { quoted } from './quoted.ts';

/** A reason not to start that the person at the terminal can mend. Its message is shown without a stack. */
export class StartupError extends Error {}

/** Tells whoever runs the server what happened. Without a `level`, it is something that they may need to mend. */
export type Log = (
  message: string,
  details?: { readonly level: 'info' | 'error'; readonly [detail: string]: unknown },
) => void;

export interface DatabasePlace {
  readonly engine: 'sqlite' | 'postgres';
  /** A file's path, or a URL that may hold a password. */
  readonly address: string;
  /** What may be shown of it. */
  readonly name: string;
}

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Settings {
  readonly limits: RelayLimits;
  /** Origins that may use the relay besides the server's own; "*" stands for all. */
  readonly allowedOrigins: readonly string[];
  /** How many reverse proxies stand in front of the server. */
  readonly proxies: number;
  readonly iceServers: readonly IceServer[];
  readonly redisUrl: string | undefined;
  readonly hostedLimits: HostedLimits;
  /** Without one, there are no hosted games. */
  readonly database: DatabasePlace | undefined;
}

export const LIMIT_VARIABLES: Readonly<Record<keyof RelayLimits, string>> = {
  payloadLength: 'RELAY_PAYLOAD_LENGTH',
  messagesPerSecond: 'RELAY_MESSAGES_PER_SECOND',
  messageBurst: 'RELAY_MESSAGE_BURST',
  roomsPerConnection: 'RELAY_ROOMS_PER_CONNECTION',
  membersPerRoom: 'RELAY_MEMBERS_PER_ROOM',
  connectionsPerAddress: 'RELAY_CONNECTIONS_PER_ADDRESS',
  connections: 'RELAY_CONNECTIONS',
};

/** `shotSeconds` is set by HOSTED_SHOT_SECONDS, and so on. */
export const HOSTED_VARIABLES = Object.fromEntries(
  Object.keys(DEFAULT_HOSTED_LIMITS).map((limit) => [
    limit,
    `HOSTED_${limit.replace(/[A-Z]/g, '_$&').toUpperCase()}`,
  ]),
) as Readonly<Record<keyof HostedLimits, string>>;

const DATABASE_FILE = 'battleship.db';

/** Two players share a room, and each is in two rooms while they pair. */
const SMALLEST_LIMIT = 2;
const LARGEST_LIMIT = 10_000_000;

const words = (text: string): string[] => text.split(/[\s,]+/).filter((word) => word !== '');

function parseUrl(text: string, schemes: readonly string[]): URL | undefined {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url !== undefined && schemes.includes(url.protocol) ? url : undefined;
}

function parseLimit(name: string, text: string): number {
  const limit = /^\d+([,_ ]\d{3})*$/.test(text) ? Number(text.replace(/\D/g, '')) : 0;
  if (limit >= SMALLEST_LIMIT && limit <= LARGEST_LIMIT) return limit;
  throw new StartupError(
    `${name} must be a whole number from ${SMALLEST_LIMIT} to ${LARGEST_LIMIT}, not ${quoted(text)}.`,
  );
}

function parseOrigin(text: string): string {
  if (text === '*') return text;
  const origin = parseUrl(text, ['http:', 'https:'])?.origin;
  if (origin !== undefined && !origin.includes('*')) return origin;
  throw new StartupError(
    `ALLOWED_ORIGINS must list addresses such as https://play.example, not ${quoted(text)}.`,
  );
}

function parseProxies(text: string): number {
  if (/^(|false|no|off)$/i.test(text)) return 0;
  if (/^(true|yes|on)$/i.test(text)) return 1;
  if (/^\d$/.test(text)) return Number(text);
  throw new StartupError(
    `TRUST_PROXY must be the number of proxies in front of the server, not ${quoted(text)}.`,
  );
}

const ICE_URL = /^(stun|turn)s?:([\w-]+(?:\.[\w-]+)*\.?|\[(.+)\])(?::(\d+))?(\?.*)?$/;
const LONGEST_TURN_USERNAME = 509;

/** Why `RTCPeerConnection` would throw on this address, which would leave every match on the relay. */
function iceUrlFault(url: string, username = ''): string | undefined {
  const [, kind, host = '', ipv6, port = '3478', query] = ICE_URL.exec(url) ?? [];
  if (/^\w+:\/\//.test(url)) return 'has "//" after the colon';
  if (kind === undefined) return 'is not a host with an optional port';
  if (ipv6 === undefined ? !URL.canParse(`http://${host}`) : !isIPv6(ipv6) || ipv6.includes('%')) {
    return 'has an invalid host';
  }
  if (Number(port) < 1 || Number(port) > 65_535) return 'has a port outside 1 to 65535';
  if (kind === 'stun') return query === undefined ? undefined : 'has a "?", which only TURN allows';
  if (Buffer.byteLength(username) > LONGEST_TURN_USERNAME) return 'has too long a username';
  return /^(\?transport=(udp|tcp))?$/.test(query ?? '') ? undefined : 'has a transport other than udp or tcp';
}

// The messages about ICE_SERVERS and REDIS_URL never repeat the value, which may hold a password.
function parseIceServers(text: string): IceServer[] {
  const lowerScheme = (url: string): string => url.replace(/^\w+/, (scheme) => scheme.toLowerCase());
  const servers = readIceServers(text).map(({ urls, ...rest }) => ({
    urls: Array.isArray(urls) ? urls.map(lowerScheme) : lowerScheme(urls),
    ...rest,
  }));
  const faults = servers.flatMap(({ urls, username }) =>
    [urls].flat().map((url) => iceUrlFault(url, username)),
  );
  const index = faults.findIndex((fault) => fault !== undefined);
  if (index < 0) return servers;
  throw new StartupError(
    'ICE_SERVERS must list addresses such as stun:stun.example:3478 or turn:turn.example?transport=tcp. ' +
      `Address ${index + 1} ${faults[index]}.`,
  );
}

function readIceServers(text: string): IceServer[] {
  try {
    const servers = /^[[{]/.test(text) ? [JSON.parse(text)].flat() : words(text).map((urls) => ({ urls }));
    return v.parse(v.array(IceServerSchema), servers);
  } catch {
    // The cause is left out as well, since the parsers' errors quote the value.
    throw new StartupError(
      'ICE_SERVERS must list STUN addresses such as stun:stun.example:3478, or be JSON such as ' +
        '[{"urls":"turn:turn.example","username":"...","credential":"..."}].',
    );
  }
}

function isDecodable(text: string): boolean {
  try {
    decodeURIComponent(text);
    return true;
  } catch {
    // The caller names the fault.
    return false;
  }
}

function parseRedisUrl(text: string): string | undefined {
  if (text === '') return undefined;
  const url = parseUrl(text, ['redis:', 'rediss:']);
  if (url?.hostname && /^(\/\d*)?$/.test(url.pathname) && isDecodable(text)) return url.href;
  throw new StartupError(
    'REDIS_URL must look like redis://host:6379 or rediss://user:password@host:6379/0, ' +
      'with any punctuation in the password percent-encoded.',
  );
}

/** A URL that is wrong does not stop the server, since a host may have set DATABASE_URL for another program. */
function parseDatabase(url: string, folder: string): DatabasePlace | undefined {
  if (url !== '') {
    const parsed = parseUrl(url, ['postgres:', 'postgresql:']);
    // With stray punctuation in a password, part of it is read as the host or the path.
    const name =
      parsed?.host &&
      !/@/.test(parsed.pathname + parsed.search + parsed.hash) &&
      parsed.host + parsed.pathname;
    return { engine: 'postgres', address: url, name: name || 'DATABASE_URL' };
  }
  const address = resolve(folder, DATABASE_FILE);
  return folder === '' ? undefined : { engine: 'sqlite', address, name: address };
}

/** Names the system's usual data folder, unless another is named. Only the commands ask for this, and tests never. */
export function withDataFolder(environment: Environment): Environment {
  const folder = environment.BATTLESHIP_DATA?.trim() || envPaths('battleship', { suffix: '' }).data;
  return { ...environment, BATTLESHIP_DATA: folder };
}

export function readSettings(environment: Environment): Settings {
  const read = (name: string): string => environment[name]?.trim() ?? '';
  function readLimits<Limit extends string>(
    defaults: Readonly<Record<Limit, number>>,
    variables: Readonly<Record<Limit, string>>,
  ): Record<Limit, number> {
    const limits: Record<Limit, number> = { ...defaults };
    for (const [limit, name] of Object.entries<string>(variables)) {
      if (read(name) !== '') limits[limit as Limit] = parseLimit(name, read(name));
    }
    return limits;
  }
  return {
    limits: readLimits(DEFAULT_RELAY_LIMITS, LIMIT_VARIABLES),
    hostedLimits: readLimits(DEFAULT_HOSTED_LIMITS, HOSTED_VARIABLES),
    database: parseDatabase(read('DATABASE_URL'), read('BATTLESHIP_DATA')),
    allowedOrigins: words(read('ALLOWED_ORIGINS')).map(parseOrigin),
    proxies: parseProxies(read('TRUST_PROXY')),
    iceServers: parseIceServers(read('ICE_SERVERS')),
    redisUrl: parseRedisUrl(read('REDIS_URL')),
  };
}
