import { unfiledGames } from '../../src/store/records/filing.ts';
import { fakePlatform } from './platform.ts';
import { fakeDatabase } from './records.ts';

/** Moves the stores to a new, empty browser profile. */
export async function newDevice() {
  const database = fakeDatabase();
  const device = fakePlatform({ database: async () => database });
  // Games that the last profile refused would otherwise follow into this one.
  await unfiledGames();
  database.values.clear();
  return { ...device, database, snapshot: () => [new Map(device.texts), new Map(database.values)] };
}
