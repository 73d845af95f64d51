import type { Server as HttpServer } from 'node:http';
import { Server } from 'socket.io';
import { RELAY_PATH } from '../../match/online/relay-protocol.ts';
import type { Settings, Log } from '../settings.ts';
import { Admission } from './admission.ts';
import { limitConnection, largestFrame } from './limits.ts';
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
  readonly redis: 'unused' | 'up' | 'down';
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
  const redis = redisUrl ? await (await import('./redis.ts')).connectRedis(redisUrl, log) : undefined;
  const store = redis?.store ?? new MemoryStore();
  const admission = new Admission(settings, log);

  const io: RelayServer = new Server(server, {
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
  redis?.adapt(io);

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
      const state = redis === undefined ? 'unused' : redis.isUp() ? 'up' : 'down';
      return {
        status: state === 'down' ? 'degraded' : 'ok',
        connections: io.sockets.sockets.size,
        redis: state,
      };
    },
    async close() {
      closing = true;
      await io.close();
      await redis?.close();
    },
  };
}
