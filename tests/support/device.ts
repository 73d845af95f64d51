import { fakePlatform } from './platform.ts';
import { fakeDatabase } from './records.ts';

/** Moves the stores to a new, empty browser profile. */
export async function newDevice() {
  const database = fakeDatabase();
  const device = fakePlatform({ database: async () => database });
  return { ...device, database, snapshot: () => [new Map(device.texts), new Map(database.values)] };
}
