import { setTimeout as delay } from 'node:timers/promises';
import { createAdapter } from '@socket.io/redis-adapter';
import { ErrorReply } from 'redis';
import { StartupError, type Log } from '../settings.ts';
import { RedisConnection, within, type Subscription } from './redis-connection.ts';
import { RedisStore } from './redis-store.ts';
import type { RelayServer } from './rooms.ts';

const KEY = 'battleship';
/** The adapter's channels for rooms begin with this. */
const CHANNEL_PREFIX = `${KEY}#/#`;
const CONNECT_SECONDS = 5;
const PROBE_SECONDS = 3;
const CHECK_INTERVAL_MS = 500;

/** `read-only`: messages pass, but Redis refuses to store, as when it is full. */
export type RedisState = 'up' | 'read-only' | 'down';

type Listener = (message: Buffer, channel: Buffer) => void;

const ignore = (): void => undefined;

function reason(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return message || code || 'no reason given';
}

/** Shares a relay's rooms and store with the other instances, and keeps checking that this really works. */
export class RedisLink {
  readonly store = new RedisStore(`${KEY}:`, () => this.#working);
  readonly #url: URL;
  readonly #log: Log;
  readonly #subscriptions: Subscription[] = [];
  #connection: RedisConnection | undefined;
  #state: RedisState = 'down';
  #closed = false;

  constructor(url: string, log: Log) {
    this.#url = new URL(url);
    this.#log = log;
  }

  get state(): RedisState {
    return this.#state;
  }

  get #working(): RedisConnection | undefined {
    return this.#state === 'down' ? undefined : this.#connection;
  }

  /** Fails if messages do not pass through Redis at the start; after that, reconnects for as long as it takes. */
  async start(io: RelayServer): Promise<void> {
    const client = this.#adapterClient();
    io.adapter(createAdapter(client, client, { key: KEY }));
    try {
      await this.#check();
    } catch (error) {
      this.close();
      const advice = reason(error).startsWith('NOPERM')
        ? 'Give its user the rights that docs/hosting.md lists.'
        : 'Check REDIS_URL, or unset it to run one instance.';
      throw new StartupError(`Cannot use Redis at ${this.#url.host} (${reason(error)}). ${advice}`, {
        cause: error,
      });
    }
    void this.#watch();
  }

  close(): void {
    this.#closed = true;
    this.#connection?.close();
  }

  /** Stands in for the adapter's clients, so that it outlives connections and never meets a failure. */
  #adapterClient(): object {
    const subscriber = (command: 'subscribe' | 'pSubscribe') => (channels: string[], listener: Listener) =>
      this.#subscriptions.push((redis) => redis[command](channels, listener, true));
    return {
      // The players resend what is lost, and an outage is reported once.
      publish: (channel: string, message: Buffer) =>
        void this.#working?.run(message.length, (redis) => redis.publish(channel, message)).catch(ignore),
      subscribe: subscriber('subscribe'),
      pSubscribe: subscriber('pSubscribe'),
      unsubscribe: ignore,
      pUnsubscribe: ignore,
      on: ignore,
      off: ignore,
    };
  }

  async #watch(): Promise<void> {
    for (;;) {
      await delay(CHECK_INTERVAL_MS, undefined, { ref: false });
      if (this.#closed) return;
      const wasDown = this.#state === 'down';
      try {
        await this.#check();
        if (wasDown) this.#report(`Redis at ${this.#url.host} is back.`);
        if (this.#state === 'up') await this.store.catchUp();
      } catch (error) {
        this.#state = 'down';
        this.#connection?.close();
        if (!wasDown) {
          this.#report(
            `Lost Redis at ${this.#url.host} (${reason(error)}). Players on different instances wait until it is back.`,
          );
        }
      }
    }
  }

  /** Connects if need be, and tries a message and a write. Throws unless the message passes. */
  async #check(): Promise<void> {
    let connection = this.#working;
    if (connection === undefined) {
      connection = this.#connection = new RedisConnection(this.#url, CHANNEL_PREFIX);
      await within(CONNECT_SECONDS, connection.open(this.#subscriptions));
    } else {
      await within(PROBE_SECONDS, connection.probe());
    }
    try {
      await within(PROBE_SECONDS, connection.write(`${KEY}:probe`));
      if (this.#state === 'read-only') this.#report(`Redis at ${this.#url.host} stores again.`);
      this.#state = 'up';
    } catch (error) {
      if (!(error instanceof ErrorReply)) throw error;
      if (this.#state !== 'read-only') {
        this.#report(
          `Redis at ${this.#url.host} refuses to store (${reason(error)}). Each instance remembers for itself.`,
        );
      }
      this.#state = 'read-only';
    }
  }

  #report(message: string): void {
    if (!this.#closed) this.#log(message);
  }
}
