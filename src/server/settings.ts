import { isIPv6 } from 'node:net';
import * as v from 'valibot';
import {
  DEFAULT_RELAY_LIMITS,
  IceServerSchema,
  type IceServer,
  type RelayLimits,
} from '../match/online/relay-protocol.ts';
import { quoted } from './quoted.ts';

/** A reason not to start that the person at the terminal can mend. Its message is shown without a stack. */
export class StartupError extends Error {}

/** Tells whoever runs the server of something that they may need to mend. */
export type Log = (message: string) => void;

export type Environment = Readonly<Record<string, string | undefined>>;

export interface Settings {
  readonly limits: RelayLimits;
  /** Origins that may use the relay besides the server's own; "*" stands for all. */
  readonly allowedOrigins: readonly string[];
  /** How many reverse proxies stand in front of the server. */
  readonly proxies: number;
  readonly iceServers: readonly IceServer[];
  readonly redisUrl: string | undefined;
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

export function readSettings(environment: Environment): Settings {
  const read = (name: string): string => environment[name]?.trim() ?? '';
  const limits = { ...DEFAULT_RELAY_LIMITS };
  for (const [limit, name] of Object.entries(LIMIT_VARIABLES)) {
    if (read(name) !== '') limits[limit as keyof RelayLimits] = parseLimit(name, read(name));
  }
  return {
    limits,
    allowedOrigins: words(read('ALLOWED_ORIGINS')).map(parseOrigin),
    proxies: parseProxies(read('TRUST_PROXY')),
    iceServers: parseIceServers(read('ICE_SERVERS')),
    redisUrl: parseRedisUrl(read('REDIS_URL')),
  };
}
