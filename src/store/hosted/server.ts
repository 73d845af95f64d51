/** This tab's one connection for hosted games, and the secret that it connects with. */
import { create } from 'zustand';
import { refuse } from '../../engine/internal.ts';
import type { Ask, HostedConnection, News, ServerState } from '../../match/hosted/connection.ts';
import { REFRESH_MS, SECRET_DIGITS, type RequestName } from '../../match/hosted/protocol.ts';
import type { RelayConfig } from '../../match/online/relay-protocol.ts';
import { useAttention } from '../attention.ts';
import { notify } from '../notices.ts';
import { platform } from '../platform.ts';
import { discardHostedDraft, forgetGame, identity, storedGames } from '../saved/hosted.ts';

interface Server {
  readonly state: ServerState;
  readonly config: RelayConfig | null;
}

export const useServer = create<Server>(() => ({ state: 'connecting', config: null }));

export function randomDigits(length: number): string {
  return Array.from({ length }, () => Math.floor(platform().random() * 16).toString(16)).join('');
}

/** Somebody who only looks around has a secret for as long as the page lives. It is stored once they take part. */
let visitorsSecret: string | null = null;
const TAKING_PART: readonly RequestName[] = ['invite', 'accept', 'queue', 'host', 'join', 'claim'];

function currentSecret(): string {
  return identity.getState()?.secret ?? (visitorsSecret ??= randomDigits(SECRET_DIGITS));
}

let open: { readonly secret: string; connection: HostedConnection | null } | null = null;
let holders = 0;
const listeners = new Set<(news: News) => void>();

export function onNews(listener: (news: News) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Opens, replaces or closes the connection, as its holders and the secret now require. */
function reconnect(): void {
  const secret = holders > 0 ? currentSecret() : undefined;
  if (secret === open?.secret) return;
  open?.connection?.close();
  const opening: typeof open = secret === undefined ? null : { secret, connection: null };
  open = opening;
  useServer.setState({ state: 'connecting' });
  if (!opening) return;
  platform()
    .network()
    .then(
      (network) => {
        if (open !== opening) return;
        opening.connection = network.hosted(opening.secret, {
          configured: (config) => useServer.setState({ config }),
          changed: (state) => useServer.setState({ state }),
          heard: (news) => listeners.forEach((listener) => listener(news)),
        });
      },
      (cause: unknown) => notify('load-failed', cause),
    );
}

/** Stays connected until the returned function is called, and follows a secret that another tab stores or erases. */
export function holdConnection(): () => void {
  holders += 1;
  reconnect();
  const stop = identity.subscribe(reconnect);
  return () => {
    stop();
    holders -= 1;
    // The next screen may want it too.
    queueMicrotask(reconnect);
  };
}

export const ask: Ask = async (name, request) => {
  if (!open?.connection || useServer.getState().state !== 'up') return refuse('offline');
  if (TAKING_PART.includes(name) && !identity.getState()) identity.set({ secret: open.secret });
  return open.connection.ask(name, request);
};

/** Finished games stay in Records. */
export function forgetIdentity(): void {
  visitorsSecret = null;
  identity.set(null);
  storedGames().forEach(forgetGame);
  discardHostedDraft();
  reconnect();
}

/**
 * News can be lost, so this calls `refresh` on each new connection, on a return to the tab and every `REFRESH_MS`,
 * until the returned function is called.
 */
export function keepFresh(refresh: (cause: 'connected' | 'shown' | 'time') => unknown): () => void {
  const whenUp = (cause: 'connected' | 'shown' | 'time'): unknown =>
    useServer.getState().state === 'up' && refresh(cause);
  const timer = setInterval(() => whenUp('time'), REFRESH_MS);
  const stops = [
    useServer.subscribe(({ state }, before) => state !== before.state && whenUp('connected')),
    useAttention.subscribe(({ hidden }, before) => before.hidden && !hidden && whenUp('shown')),
  ];
  whenUp('connected');
  return () => {
    clearInterval(timer);
    for (const stop of stops) stop();
  };
}
