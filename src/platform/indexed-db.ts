import { promisifyRequest, type UseStore } from 'idb-keyval';

/** Opening waits for ever behind a tab that will not let go of the database. */
const OPEN_TIMEOUT_MS = 15_000;

/** Like idb-keyval's `createStore`, but it lets another tab delete or upgrade the database, and then opens it again. */
export function objectStore(name: string, storeName: string): UseStore {
  let connection: Promise<IDBDatabase> | null = null;

  async function open(version?: number): Promise<IDBDatabase> {
    const request = indexedDB.open(name, version);
    request.onupgradeneeded = () => request.result.createObjectStore(storeName);
    const database = await promisifyRequest(request);
    database.onversionchange = database.onclose = () => {
      database.close();
      connection = null;
    };
    if (database.objectStoreNames.contains(storeName)) return database;
    database.close();
    return open(database.version + 1);
  }

  const connect = (): Promise<IDBDatabase> =>
    new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error(`The database ${name} is held by another tab`)), OPEN_TIMEOUT_MS);
      open().then(resolve, reject);
    });

  return async (mode, use) => {
    const database = await (connection ??= connect()).catch((error: unknown) => {
      connection = null;
      throw error;
    });
    return use(database.transaction(storeName, mode).objectStore(storeName));
  };
}
