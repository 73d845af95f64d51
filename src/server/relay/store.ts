export const STORE_SECONDS = 7 * 24 * 60 * 60;
const CAPACITY_BYTES = 48 * 2 ** 20;
/** What an entry costs besides its value: the key, its places in the maps and perhaps a new owner. */
const ENTRY_BYTES = 600;

/** What the relay remembers for a week: seals and last frames. `owner` is the writer's address. */
export interface Store {
  set(key: string, value: string, owner: string): Promise<void>;
  get(key: string): Promise<string | undefined>;
}

interface Entry {
  readonly value: string;
  readonly owner: string;
  readonly expiry: number;
}

interface Holding {
  /** Oldest first. */
  readonly keys: Set<string>;
  bytes: number;
}

export interface MemoryStoreOptions {
  readonly capacity?: number;
  readonly now?: () => number;
  readonly onEvict?: (key: string, value: string, expired: boolean) => void;
}

const bytesOf = (value: string): number => ENTRY_BYTES + value.length * 2;

/** When it is full, the owner who holds most loses their oldest entry, so a flood pushes out only its own. */
export class MemoryStore implements Store {
  readonly #options: Required<MemoryStoreOptions>;
  /** Oldest first. */
  readonly #entries = new Map<string, Entry>();
  readonly #holdings = new Map<string, Holding>();
  #bytes = 0;

  constructor({
    capacity = CAPACITY_BYTES,
    now = Date.now,
    onEvict = () => undefined,
  }: MemoryStoreOptions = {}) {
    this.#options = { capacity, now, onEvict };
  }

  async get(key: string): Promise<string | undefined> {
    const entry = this.#entries.get(key);
    return entry !== undefined && entry.expiry > this.#options.now() ? entry.value : undefined;
  }

  async set(key: string, value: string, owner: string): Promise<void> {
    const { capacity, now } = this.#options;
    this.#delete(key);
    const holding = this.#holdings.get(owner) ?? { keys: new Set(), bytes: 0 };
    this.#entries.set(key, { value, owner, expiry: now() + STORE_SECONDS * 1000 });
    this.#holdings.set(owner, holding);
    holding.keys.add(key);
    holding.bytes += bytesOf(value);
    this.#bytes += bytesOf(value);

    for (const [oldest, { expiry }] of this.#entries) {
      if (expiry > now()) break;
      this.#evict(oldest, true);
    }
    while (this.#bytes > capacity) {
      let largest = holding;
      for (const other of this.#holdings.values()) if (other.bytes > largest.bytes) largest = other;
      const [oldest = key] = largest.keys;
      this.#evict(oldest, false);
    }
  }

  #evict(key: string, expired: boolean): void {
    const value = this.#delete(key);
    if (value !== undefined) this.#options.onEvict(key, value, expired);
  }

  #delete(key: string): string | undefined {
    const entry = this.#entries.get(key);
    const holding = entry && this.#holdings.get(entry.owner);
    if (entry === undefined || holding === undefined) return undefined;
    this.#entries.delete(key);
    holding.keys.delete(key);
    holding.bytes -= bytesOf(entry.value);
    this.#bytes -= bytesOf(entry.value);
    if (holding.keys.size === 0) this.#holdings.delete(entry.owner);
    return entry.value;
  }
}
