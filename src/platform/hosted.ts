import type { Socket } from 'socket.io-client';
import * as v from 'valibot';
import { refuse } from '../engine/internal.ts';
import type { HostedConnection, HostedListener, News } from '../match/hosted/connection.ts';
import {
  HANDSHAKE_REFUSALS,
  HOSTED_PROTOCOL,
  NEWS,
  replySchema,
  type Handshake,
} from '../match/hosted/protocol.ts';
import { keepConnected } from './relay.ts';

/** A connection that leaves a request unanswered for this long is taken for dead, and opened again. */
const REPLY_MS = 8000;

function listenForNews(socket: Socket, listener: HostedListener): void {
  for (const [name, schema] of Object.entries(NEWS)) {
    socket.on(name, (sent: unknown) => {
      const news = v.safeParse(schema, sent);
      // News that is dropped is made up for by the next refresh.
      if (news.success) listener.heard({ name, value: news.output } as News);
    });
  }
}

/** Connects to the server of the site at `pageUrl`, as the player whom the secret stands for. */
export function openHosted(pageUrl: string, secret: string, listener: HostedListener): HostedConnection {
  const { connected, close } = keepConnected(pageUrl, {
    auth: { hosted: HOSTED_PROTOCOL, secret } satisfies Handshake,
    refusals: HANDSHAKE_REFUSALS,
    listener,
    listen: (socket) => listenForNews(socket, listener),
  });
  return {
    close,
    async ask(name, request) {
      const socket = connected();
      if (!socket) return refuse('offline');
      const { engine } = socket.io;
      try {
        const reply = v.safeParse(
          replySchema(name),
          await socket.timeout(REPLY_MS).emitWithAck(name, request),
        );
        return reply.success ? reply.output : refuse('malformed');
      } catch {
        // The connection has dropped or fallen silent, and its state will say so.
        engine.close();
        return refuse('offline');
      }
    },
  };
}
