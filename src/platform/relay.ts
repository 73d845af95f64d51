import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import type { Relay, RelayListener, RelayState } from '../match/online/network.ts';
import {
  CONNECTION_REFUSALS,
  DeliverySchema,
  JoinReplySchema,
  KeptReplySchema,
  PresenceSchema,
  RefusalSchema,
  RELAY_PROTOCOL,
  relayEndpoint,
  ReplySchema,
  type RelayConfig,
} from '../match/online/relay-protocol.ts';
import { fetchRelayConfig } from './http.ts';

/** How soon what Socket.IO would not retry by itself is tried again: the settings, and a refused connection. */
const RETRY_MS = 5000;

interface SocketOptions<Refusal> {
  readonly auth: object;
  /** The reasons for which the server may turn the connection away. */
  readonly refusals: readonly Refusal[];
  readonly listener: { configured(config: RelayConfig): void; changed(state: RelayState | Refusal): void };
  /** Adds the handlers for what the server sends. */
  readonly listen: (socket: Socket) => void;
}

function connect<Refusal>(
  { relay }: RelayConfig,
  pageUrl: string,
  { auth, refusals, listener, listen }: SocketOptions<Refusal>,
): Socket {
  const { origin, path } = relayEndpoint(relay, pageUrl);
  const socket = io(origin, {
    path,
    transports: ['websocket'],
    auth,
    forceNew: true,
    timeout: 8000,
    reconnectionDelay: 500,
    reconnectionDelayMax: 3000,
  });
  socket.on('connect', () => listener.changed('up'));
  socket.on('disconnect', () => listener.changed('connecting'));
  socket.on('connect_error', ({ message }) =>
    listener.changed(refusals.find((code) => code === message) ?? 'unreachable'),
  );
  listen(socket);
  return socket;
}

interface KeptSocket {
  /** Null while it is down, since Socket.IO would keep requests for the next connection. */
  readonly connected: () => Socket | null;
  readonly close: () => void;
}

/** Finds the server of the site at `pageUrl`, and stays connected to it until closed. */
export function keepConnected<Refusal>(pageUrl: string, options: SocketOptions<Refusal>): KeptSocket {
  let socket: Socket | null = null;
  let closed = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function keepUp(): Promise<void> {
    if (!socket) {
      const config = await fetchRelayConfig(pageUrl);
      if (closed) return;
      if (config.ok) {
        options.listener.configured(config.value);
        socket = connect(config.value, pageUrl, options);
      } else options.listener.changed(config.error);
    } else if (!socket.active) socket.connect();
    timer = setTimeout(() => void keepUp(), RETRY_MS);
  }
  void keepUp();

  return {
    connected: () => (socket?.connected ? socket : null),
    close() {
      closed = true;
      clearTimeout(timer);
      socket?.off().disconnect();
    },
  };
}

function listenToRelay(socket: Socket, listener: RelayListener): void {
  socket.on('message', (delivery: unknown) => {
    if (v.is(DeliverySchema, delivery)) listener.message(delivery.room, delivery.payload);
  });
  socket.on('left', (presence: unknown) => {
    if (v.is(PresenceSchema, presence)) listener.left(presence.room);
  });
  // An eviction needs no handler: the next message is refused as `not-in-room`.
  socket.on('refused', (refusal: unknown) => {
    if (v.is(RefusalSchema, refusal)) listener.refused(refusal.error);
  });
}

export function openRelay(pageUrl: string, listener: RelayListener): Relay {
  let closed = false;
  const kept = keepConnected(pageUrl, {
    auth: { protocol: RELAY_PROTOCOL },
    refusals: CONNECTION_REFUSALS,
    listener,
    listen: (socket) => listenToRelay(socket, listener),
  });

  function request(event: string, ...details: unknown[]): void {
    kept.connected()?.emit(event, ...details);
  }

  return {
    join: (room) =>
      request('join', { room }, (reply: unknown) => {
        if (closed || !v.is(JoinReplySchema, reply)) return;
        if (reply.ok) listener.joined(room, reply.sealed);
        else listener.refused(reply.error);
      }),
    leave: (room) => request('leave', { room }),
    send: (room, payload) => request('send', { room, payload }),
    seal: (key) =>
      request('seal', { key }, () => {
        // A seal is only a hint, so its refusal is not worth a word.
      }),
    // An older relay calls both of these malformed, and play goes on without. Any other refusal is tried again.
    keep: (room, sender, payload, answered) =>
      request('keep', { room, sender, payload }, (reply: unknown) => {
        if (v.is(ReplySchema, reply) && (reply.ok || reply.error === 'malformed')) answered();
      }),
    kept: (room) =>
      request('kept', { room }, (reply: unknown) => {
        if (!closed && v.is(KeptReplySchema, reply) && reply.ok) listener.kept(reply.payloads);
      }),
    close() {
      closed = true;
      kept.close();
    },
  };
}
