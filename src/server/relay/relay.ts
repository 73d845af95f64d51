import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { RELAY_PATH } from '../../match/online/relay-protocol.ts';
import type { Settings, Log } from '../settings.ts';
import { Admission } from './admission.ts';
import { limitConnection, largestFrame } from './limits.ts';
import type { RedisState } from './redis.ts';
import { answerRequests } from './requests.ts';
import { leaveAll, type Connection, type RelayServer } from './rooms.ts';
import { MemoryStore } from './store.ts';

export interface RelayOptions {
  readonly settings: Settings;
  readonly log: Log;
  /** Whether the server has other WebSockets, such as Vite's, which must be left alone. */
  readonly shared?: boolean;
}

export interface Health {
  readonly status: 'ok' | 'degraded';
  readonly connections: number;
  readonly redis: 'unused' | RedisState;
}

export interface Relay {
  health(): Health;
  /** Drops every connection, as a lost network would, so that clients reconnect; closes the server too. */
  close(): Promise<void>;
}

/** Adds the relay to a server whose own request handler is already in place. */
export async function attachRelay(server: HttpServer, options: RelayOptions): Promise<Relay> {
  const { settings, log, shared = false } = options;
  const { limits, redisUrl } = settings;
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
  io.attach(server);

  io.engine.on('connection', (connection: Connection) => {
    admission.open(connection);
    limitConnection(connection, limits);
  });
  io.use((member, next) => {
    const refusal = admission.admit(member);
    next(refusal && new Error(refusal));
  });
  let closing = false;
  io.on('connection', (member) => {
    answerRequests(member, limits, store);
    // The players have not left when it is the relay that stops.
    member.on('disconnecting', () => closing || leaveAll(member));
  });

  return {
    health() {
      const state = redis?.state ?? 'unused';
      return {
        status: state === 'up' || state === 'unused' ? 'ok' : 'degraded',
        connections: io.sockets.sockets.size,
        redis: state,
      };
    },
    async close() {
      closing = true;
      await io.close();
      redis?.close();
    },
  };
}
