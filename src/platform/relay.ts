import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import type { Relay, RelayListener } from '../match/online/network.ts';
import {
  CONNECTION_REFUSALS,
  DeliverySchema,
  JoinReplySchema,
  KeptReplySchema,
  PresenceSchema,
  RefusalSchema,
  RELAY_CONFIG_FILE,
  RELAY_PROTOCOL,
  RelayConfigSchema,
  relayEndpoint,
  ReplySchema,
  type RelayConfig,
} from '../match/online/relay-protocol.ts';
import { accept, refuse, type Result } from '../engine/internal.ts';

/** How soon what Socket.IO would not retry by itself is tried again: the settings, and a refused connection. */
const RETRY_MS = 5000;

function connect({ relay }: RelayConfig, pageUrl: string, listener: RelayListener): Socket {
  const { origin, path } = relayEndpoint(relay, pageUrl);
  const socket = io(origin, {
    path,
    transports: ['websocket'],
    auth: { protocol: RELAY_PROTOCOL },
    forceNew: true,
    timeout: 8000,
    reconnectionDelay: 500,
    reconnectionDelayMax: 3000,
  });
  socket.on('connect', () => listener.changed('up'));
  socket.on('disconnect', () => listener.changed('connecting'));
  socket.on('connect_error', ({ message }) =>
    listener.changed(CONNECTION_REFUSALS.find((code) => code === message) ?? 'unreachable'),
  );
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
  return socket;
}

/** Finds the relay of the site at `pageUrl`, and stays connected to it until closed. */
export function openRelay(pageUrl: string, listener: RelayListener): Relay {
  let socket: Socket | null = null;
  let closed = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function keepUp(): Promise<void> {
    if (!socket) {
      const config = await fetchRelayConfig(pageUrl);
      if (closed) return;
      if (config.ok) {
        listener.configured(config.value);
        socket = connect(config.value, pageUrl, listener);
      } else listener.changed(config.error);
    } else if (!socket.active) socket.connect();
    timer = setTimeout(() => void keepUp(), RETRY_MS);
  }
  void keepUp();

  // Socket.IO would keep these for the next connection, and send them ahead of the rejoin.
  function request(event: string, ...details: unknown[]): void {
    if (socket?.connected) socket.emit(event, ...details);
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
      clearTimeout(timer);
      socket?.off().disconnect();
    },
  };
}

const TIMEOUT_MS = 10_000;

export async function fetchRelayConfig(
  pageUrl: string,
): Promise<Result<RelayConfig, 'unreachable' | 'missing' | 'misconfigured'>> {
  let text: string;
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(new URL(RELAY_CONFIG_FILE, pageUrl), { cache: 'no-store', signal });
    if (!response.ok) return refuse(response.status < 500 ? 'missing' : 'unreachable');
    text = await response.text();
  } catch {
    // The browser's own console has the failed request, and gives a script no more than that it failed.
    return refuse('unreachable');
  }
  // Many static hosts answer every unknown path with a page.
  if (/^\s*(<|$)/.test(text)) return refuse('missing');
  try {
    const config = v.parse(RelayConfigSchema, JSON.parse(text));
    const isBlocked =
      pageUrl.startsWith('https:') && /^(http|ws):\/\/(?!localhost\b|127\.)/i.test(config.relay);
    return isBlocked ? refuse('misconfigured') : accept(config);
  } catch (cause) {
    console.error(`${RELAY_CONFIG_FILE} cannot be used`, cause);
    return refuse('misconfigured');
  }
}
