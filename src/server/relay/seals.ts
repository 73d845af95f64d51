export const SEAL_SECONDS = 7 * 24 * 60 * 60;
const CAPACITY = 20_000;

/** The invite rooms whose two seats are known to be taken. Only a hint: losing it harms no match. */
export interface Seals {
  add(room: string): Promise<void>;
  has(room: string): Promise<boolean>;
}

/** Keeps the latest seals in a few megabytes. */
export function memorySeals(capacity = CAPACITY, now = Date.now): Seals {
  const expiries = new Map<string, number>();
  return {
    async add(room) {
      expiries.delete(room);
      expiries.set(room, now() + SEAL_SECONDS * 1000);
      for (const [oldest, expiry] of expiries) {
        if (expiries.size <= capacity && expiry > now()) break;
        expiries.delete(oldest);
      }
    },
    async has(room) {
      return (expiries.get(room) ?? 0) > now();
    },
  };
}
