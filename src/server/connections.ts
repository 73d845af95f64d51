import type { IncomingMessage, Server } from 'node:http';
import type { Socket } from 'node:net';
import { clientAddress } from './clients.ts';
import type { Settings } from './settings.ts';

/** How long a connection may neither send nor read. WebSockets have their own heartbeat instead. */
const IDLE_MS = 30_000;
/** Browsers send a request only after the last reply. */
const LONGEST_PIPELINE = 1000;
/** A page loads over six connections, besides the relay's. */
const SOCKETS_PER_PLAYER = 8;
const SPARE_SOCKETS = 32;

/**
 * Bounds what one client can hold open, and returns the open sockets, since Node's own
 * `closeAllConnections` misses WebSockets.
 */
export function guardConnections(server: Server, { limits, proxies }: Settings): ReadonlySet<Socket> {
  const sockets = new Set<Socket>();
  const byAddress = new Map<string, number>();
  const unanswered = new WeakMap<Socket, number>();
  // Behind a proxy every socket is the proxy's.
  const allowed = proxies > 0 ? Infinity : limits.connectionsPerAddress * SOCKETS_PER_PLAYER + SPARE_SOCKETS;

  server.setTimeout(IDLE_MS);
  server.on('connection', (socket) => {
    const address = clientAddress(socket.remoteAddress ?? '', undefined, 0);
    const held = (): number => byAddress.get(address) ?? 0;
    if (held() >= allowed) return void socket.destroy();
    sockets.add(socket);
    byAddress.set(address, held() + 1);
    socket.once('close', () => {
      sockets.delete(socket);
      if (held() > 1) byAddress.set(address, held() - 1);
      else byAddress.delete(address);
    });
  });
  server.on('request', ({ socket }: IncomingMessage, response) => {
    const waiting = (): number => unanswered.get(socket) ?? 0;
    unanswered.set(socket, waiting() + 1);
    response.once('close', () => unanswered.set(socket, waiting() - 1));
    if (waiting() > LONGEST_PIPELINE) socket.destroy();
  });
  return sockets;
}
