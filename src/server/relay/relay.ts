import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import type { HandshakeRefusal } from '../../match/hosted/protocol.ts';
import { RELAY_PATH, RELAY_PROTOCOL } from '../../match/online/relay-protocol.ts';
import type { DatabaseState } from '../hosted/instance.ts';
import type { HostedGames } from '../hosted/service.ts';
import type { Settings, Log } from '../settings.ts';
import { Admission } from './admission.ts';
import { limitConnection, largestFrame } from './limits.ts';
import type { RedisState } from './redis.ts';
import { answerRequests } from './requests.ts';
import { leaveAll, type Connection, type Member, type RelayServer } from './rooms.ts';
import { MemoryStore } from './store.ts';

export interface RelayOptions {
  readonly settings: Settings;
  readonly log: Log;
  /** Whether the server has other WebSockets, such as Vite's, which must be left alone. */
  readonly shared?: boolean;
  /** How often hosted games do their chores. */
  readonly beatMs?: number | undefined;
}

export interface Health {
  readonly status: 'ok' | 'degraded';
  readonly connections: number;
  readonly redis: 'unused' | RedisState;
  readonly database: 'unused' | DatabaseState;
}

export interface Relay {
  readonly hosted: HostedGames | undefined;
  health(): Health;
  /** Drops every connection, as a lost network would, so that clients reconnect; closes the server too. */
  close(): Promise<void>;
}

/** Adds the relay and hosted games to a server whose own request handler is already in place. */
export async function attachRelay(server: HttpServer, options: RelayOptions): Promise<Relay> {
  const { settings, log, shared = false, beatMs } = options;
  const { limits, redisUrl, database: place } = settings;
  // Loaded on demand: it is as large as the rest of the server.
  const redis = redisUrl ? new (await import('./redis.ts')).RedisLink(redisUrl, log) : undefined;
  const store = redis?.store ?? new MemoryStore();
  const admission = new Admission(settings, log);

  const io: RelayServer = new Server({
    path: RELAY_PATH,
    // Long polling would need sticky sessions.
    transports: ['websocket'],
    serveClient: false,
    destroyUpgrade: !shared,
    maxHttpBufferSize: largestFrame(limits),
    connectTimeout: 10_000,
    pingInterval: 10_000,
    pingTimeout: 10_000,
  });
  await redis?.start(io);
  const hosted =
    place &&
    (await (await import('../hosted/service.ts')).startHostedGames(io, { place, settings, log, beatMs }));
  io.attach(server);

  io.engine.on('connection', (connection: Connection) => {
    admission.open(connection);
    limitConnection(connection, limits);
  });
  async function admit(member: Member): Promise<HandshakeRefusal | undefined> {
    const { auth } = member.handshake;
    const refusal = admission.admit(member);
    if (refusal || auth.protocol === RELAY_PROTOCOL) return refusal;
    if (auth.hosted === undefined) return 'protocol-mismatch';
    return hosted ? hosted.admit(member) : 'no-database';
  }
  io.use((member, next) => void admit(member).then((refusal) => next(refusal && new Error(refusal))));
  let closing = false;
  io.on('connection', (member) => {
    if (hosted?.serve(member)) return;
    answerRequests(member, limits, store);
    // The players have not left when it is the relay that stops.
    member.on('disconnecting', () => closing || leaveAll(member));
  });

  return {
    hosted,
    health() {
      const parts = { redis: redis?.state ?? 'unused', database: hosted?.state() ?? 'unused' } as const;
      const isWell = Object.values(parts).every((state) => state === 'up' || state === 'unused');
      return { status: isWell ? 'ok' : 'degraded', connections: io.sockets.sockets.size, ...parts };
    },
    async close() {
      closing = true;
      // First, so that the connections are closed in the database at one stroke and not one by one.
      await hosted?.close();
      await io.close();
      redis?.close();
    },
  };
}
