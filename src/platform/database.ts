import { promisifyRequest } from 'idb-keyval';
import type { Database } from '../store/platform.ts';
import { objectStore } from './indexed-db.ts';

const NAME = 'battleship';
/** Requests made in one go. Thousands at once would freeze the page. */
const BATCH = 250;

const withStore = objectStore(NAME, 'records');

async function inBatches<Item>(
  items: readonly Item[],
  request: (item: Item) => IDBRequest,
): Promise<unknown[]> {
  const results: unknown[] = [];
  for (let start = 0; start < items.length; start += BATCH) {
    const batch = items.slice(start, start + BATCH).map(request);
    // Requests end in order, and one that fails takes all the later ones with it.
    const last = batch.at(-1);
    if (last) await promisifyRequest(last);
    results.push(...batch.map(({ result }): unknown => result));
  }
  return results;
}

function announce(): void {
  const channel = new BroadcastChannel(NAME);
  channel.postMessage(null);
  channel.close();
}

function abort(transaction: IDBTransaction): void {
  try {
    transaction.abort();
  } catch {
    // A failed request has aborted it already.
  }
}

export const database: Database = {
  read: async (keys) => withStore('readonly', (store) => inBatches(keys, (key) => store.get(key))),

  keys: async (prefix) =>
    withStore('readonly', async (store) => {
      const keys = await promisifyRequest(store.getAllKeys(IDBKeyRange.bound(prefix, `${prefix}\uffff`)));
      return keys.filter((key) => typeof key === 'string');
    }),

  update: async (keys, change) =>
    withStore('readwrite', async (store) => {
      const write = async (): Promise<number> => {
        // An import asks for thousands of keys that are not there, and one list of all keys is quicker.
        const stored = keys.length > BATCH ? new Set(await promisifyRequest(store.getAllKeys())) : null;
        const wanted = keys.filter((key) => stored?.has(key) ?? true);
        const values = await inBatches(wanted, (key) => store.get(key));
        const writes = [...change(new Map(wanted.map((key, index) => [key, values[index]])))];
        await inBatches(writes, ([key, text]) => store.put(text, key));
        return writes.length;
      };
      try {
        // A full disk shows only when the transaction commits.
        const [written] = await Promise.all([write(), promisifyRequest(store.transaction)]);
        if (written > 0) announce();
      } catch (error) {
        abort(store.transaction);
        throw error;
      }
    }),

  watch(listener) {
    const channel = new BroadcastChannel(NAME);
    channel.addEventListener('message', listener);
    return () => channel.close();
  },
};
