import { randomUUID } from 'node:crypto';
import { isIP } from 'node:net';
import { createClient, type RedisClientOptions } from 'redis';

export type Client = ReturnType<typeof createClient>;
export type Subscription = (subscriber: Client) => Promise<void>;

/** Bounds the memory that commands hold while Redis is slow to take them. */
const LARGEST_BACKLOG = 16 * 2 ** 20;
const COMMAND_BYTES = 1024;

/** Counts whole seconds as they pass, so that a stall of this process is not blamed on Redis. */
export function within<Value>(seconds: number, work: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    let left = seconds;
    const timer = setInterval(() => {
      if (--left > 0) return;
      clearInterval(timer);
      reject(new Error('no answer'));
    }, 1000);
    void work.then(resolve, reject).finally(() => clearInterval(timer));
  });
}

/** Given the URL itself, the client would keep an IPv6 address's brackets and send no name for TLS. */
function clientOptions(url: URL, signal: AbortSignal): RedisClientOptions {
  const host = url.hostname.replace(/^\[(.*)\]$/, '$1');
  const tcp = { host, port: Number(url.port || 6379), reconnectStrategy: false as const, signal };
  return {
    socket:
      url.protocol === 'rediss:' ? { ...tcp, tls: true, servername: isIP(host) ? undefined : host } : tcp,
    username: decodeURIComponent(url.username) || undefined,
    password: decodeURIComponent(url.password) || undefined,
    database: Number(url.pathname.slice(1)),
  };
}

/** A publisher and a subscriber. They never reconnect: closing them frees all that was waiting to be sent. */
export class RedisConnection {
  readonly #abort = new AbortController();
  readonly #publisher: Client;
  readonly #subscriber: Client;
  readonly #probeChannel: string;
  #onProbe: (() => void) | undefined;
  #error: unknown;
  #backlog = 0;

  /** `prefix` begins the names of the channels that the relay uses. */
  constructor(url: URL, prefix: string) {
    const create = (): Client =>
      createClient(clientOptions(url, this.#abort.signal)).on('error', (error) => (this.#error ??= error));
    this.#publisher = create();
    this.#subscriber = create();
    this.#probeChannel = `${prefix}probe:${randomUUID()}#`;
  }

  async open(subscriptions: readonly Subscription[]): Promise<void> {
    await Promise.all([this.#publisher.connect(), this.#subscriber.connect()]);
    await this.#subscriber.subscribe(this.#probeChannel, () => this.#onProbe?.());
    await Promise.all(subscriptions.map((subscribe) => subscribe(this.#subscriber)));
    await this.probe();
  }

  /** Sends a message all the way round. An open socket or a ping would not show that messages pass. */
  async probe(): Promise<void> {
    if (this.#error !== undefined) throw this.#error;
    const heard = new Promise<void>((resolve) => (this.#onProbe = resolve));
    await this.#publisher.publish(this.#probeChannel, '');
    await heard;
  }

  /** Shows whether Redis will store. */
  async write(key: string): Promise<void> {
    await this.#publisher.set(key, '', { EX: 10 });
  }

  /** Runs a command that carries about `bytes`, unless too much is waiting already. */
  async run<Value>(bytes: number, command: (client: Client) => Promise<Value>): Promise<Value> {
    if (this.#backlog > LARGEST_BACKLOG) throw new Error('too much is waiting to be sent');
    this.#backlog += bytes + COMMAND_BYTES;
    try {
      return await command(this.#publisher);
    } finally {
      this.#backlog -= bytes + COMMAND_BYTES;
    }
  }

  close(): void {
    // Disconnecting fails only for a client that is closed already.
    void Promise.allSettled([this.#publisher.disconnect(), this.#subscriber.disconnect()]);
    // This also ends a socket that is still connecting.
    this.#abort.abort();
  }
}
