import { setTimeout as delay } from 'node:timers/promises';
import { createAdapter } from '@socket.io/redis-adapter';
import { createClient } from 'redis';
import { StartupError, type Log } from '../settings.ts';
import type { RelayServer } from './rooms.ts';
import { MemoryStore, STORE_SECONDS, type Store } from './store.ts';

const KEY = 'battleship';
const START_TIMEOUT_MS = 5000;
/** A slow Redis must not hold up a join. */
const SEAL_TIMEOUT_MS = 1000;
/** Bounds the memory spent on a Redis that has stopped answering. */
const LONGEST_QUEUE = 50_000;

type Client = ReturnType<typeof createClient>;

export interface RedisLink {
  readonly store: Store;
  isUp(): boolean;
  /** Makes `io` share its rooms with the other instances. */
  adapt(io: RelayServer): void;
  close(): Promise<void>;
}

const ignore = (): void => undefined;

function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value> {
  const timeout = delay(milliseconds, undefined, { ref: false }).then(() => {
    throw new Error('no answer');
  });
  return Promise.race([work, timeout]);
}

function reason(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code || 'no reason given';
}

/**
 * The adapter drops the promises that its commands return, so one that failed in an outage would end the
 * process. This lends it only those commands, with failure ignored: the players resend what is lost.
 */
function ignoringFailures(client: Client): object {
  const commands = ['publish', 'subscribe', 'unsubscribe', 'pSubscribe', 'pUnsubscribe'] as const;
  const wrapped = commands.map((name) => {
    const command = client[name].bind(client) as (...args: unknown[]) => Promise<unknown>;
    return [name, (...args: unknown[]) => void command(...args).catch(ignore)] as const;
  });
  return { ...Object.fromEntries(wrapped), on: ignore, off: ignore };
}

/** Entries go to Redis for the other instances, and stay here too for when it is away. */
function sharedStore(client: Client): Store {
  const local = new MemoryStore({ onEvict: (key) => void client.del(`${KEY}:${key}`).catch(ignore) });
  return {
    async set(key, value, owner) {
      void local.set(key, value, owner);
      await within(SEAL_TIMEOUT_MS, client.set(`${KEY}:${key}`, value, { EX: STORE_SECONDS })).catch(ignore);
    },
    get: async (key) =>
      (await within(SEAL_TIMEOUT_MS, client.get(`${KEY}:${key}`)).catch(ignore)) ?? local.get(key),
  };
}

/** Fails at once if Redis is not there at the start; after that, reconnects for as long as it takes. */
export async function connectRedis(url: string, log: Log): Promise<RedisLink> {
  const { host } = new URL(url);
  let state: 'starting' | 'up' | 'down' = 'starting';
  const reconnectStrategy = (retries: number, cause: Error): number | Error =>
    state === 'starting' ? cause : Math.min(50 * 2 ** retries, 1000);
  const options = { url, commandsQueueMaxLength: LONGEST_QUEUE, socket: { reconnectStrategy } };
  const publisher: Client = createClient({ ...options, disableOfflineQueue: true });
  const subscriber: Client = createClient(options);
  const clients = [publisher, subscriber];

  const isUp = (): boolean => clients.every((client) => client.isReady);
  const close = async (): Promise<void> => {
    // Disconnecting fails only for a client that is closed already.
    await Promise.allSettled(clients.map((client) => client.disconnect()));
  };
  for (const client of clients) {
    client.on('error', (error: unknown) => {
      if (state !== 'up' || isUp()) return;
      state = 'down';
      log(`Lost Redis at ${host} (${reason(error)}). Players on different instances wait until it is back.`);
    });
    client.on('ready', () => {
      if (state !== 'down' || !isUp()) return;
      state = 'up';
      log(`Redis at ${host} is back.`);
    });
  }

  try {
    // The ping finds a missing password, which connecting alone does not.
    const ready = clients.map((client) => client.connect().then(() => client.ping()));
    await within(START_TIMEOUT_MS, Promise.all(ready));
  } catch (error) {
    await close();
    throw new StartupError(
      `Cannot use Redis at ${host} (${reason(error)}). Check REDIS_URL, or unset it to run one instance.`,
      { cause: error },
    );
  }
  state = 'up';

  return {
    store: sharedStore(publisher),
    isUp,
    adapt: (io) =>
      void io.adapter(createAdapter(ignoringFailures(publisher), ignoringFailures(subscriber), { key: KEY })),
    close,
  };
}
