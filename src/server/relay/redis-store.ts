import { within, type Client, type RedisConnection } from './redis-connection.ts';
import { MemoryStore, STORE_SECONDS, type Store } from './store.ts';

/** A slow Redis must not hold up a join. */
const PATIENCE_SECONDS = 2;
const RESENT_AT_ONCE = 200;

/** Entries go to Redis for the other instances, and stay here too for when it is away. */
export class RedisStore implements Store {
  readonly #prefix: string;
  readonly #connection: () => RedisConnection | undefined;
  /** The keys whose latest value has not reached Redis. */
  readonly #unsent = new Set<string>();
  readonly #local = new MemoryStore({
    onEvict: (key, value, expired) => {
      this.#unsent.delete(key);
      if (!expired) void this.#remove(key, value);
    },
  });

  constructor(prefix: string, connection: () => RedisConnection | undefined) {
    this.#prefix = prefix;
    this.#connection = connection;
  }

  async set(key: string, value: string, owner: string): Promise<void> {
    this.#unsent.add(key);
    await this.#local.set(key, value, owner);
    await this.#send(key);
  }

  async get(key: string): Promise<string | undefined> {
    const shared = this.#unsent.has(key)
      ? null
      : await this.#try(0, (redis) => redis.get(this.#prefix + key));
    return shared ?? this.#local.get(key);
  }

  /** Sends some of what Redis has missed. */
  async catchUp(): Promise<void> {
    await Promise.all([...this.#unsent].slice(0, RESENT_AT_ONCE).map((key) => this.#send(key)));
  }

  async #send(key: string): Promise<void> {
    const value = await this.#local.get(key);
    if (value === undefined) return void this.#unsent.delete(key);
    const stored = await this.#try(value.length * 2, (redis) =>
      redis.set(this.#prefix + key, value, { EX: STORE_SECONDS }),
    );
    if (stored && (await this.#local.get(key)) === value) this.#unsent.delete(key);
  }

  /** What is pushed out here leaves Redis too, which bounds Redis. Another instance's later value stays. */
  async #remove(key: string, value: string): Promise<void> {
    await this.#try(value.length * 2, async (redis) => {
      if ((await redis.get(this.#prefix + key)) === value) await redis.del(this.#prefix + key);
    });
  }

  async #try<Value>(bytes: number, command: (redis: Client) => Promise<Value>): Promise<Value | undefined> {
    const connection = this.#connection();
    // A failure needs no word here: the link reports an outage once.
    return connection && within(PATIENCE_SECONDS, connection.run(bytes, command)).catch(() => undefined);
  }
}
