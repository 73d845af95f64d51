import { readFileSync } from 'node:fs';
import { aim, seededRandom } from '../../../src/engine/index.ts';
import { matchStore } from '../../../src/store/match/match-store.ts';
import { connectPlatform } from '../../../src/store/platform.ts';
import { takeSlot } from '../../../src/store/slots.ts';
import { beginHunt } from '../../../src/store/solo/hunts.ts';

/** Connects a device with empty storage. Returns that storage, and what its Admiral is asked. */
export function newDevice() {
  const storage = new Map();
  const asked = [];
  connectPlatform({
    storage: {
      get: (key) => storage.get(key) ?? null,
      set: (key, text) => storage.set(key, text),
      remove: (key) => storage.delete(key),
      keys: () => [...storage.keys()],
      watch: () => () => {},
    },
    play: () => {},
    random: seededRandom(1),
    wait: async () => {},
    brain: {
      aim: async (request) => {
        asked.push(request);
        return aim(request);
      },
    },
    // The records have tests of their own.
    database: () => new Promise(() => {}),
  });
  return { storage, asked };
}

const settled = () => new Promise((resolve) => setImmediate(resolve));

/** Opens the hunt, fires, perhaps resigns, and leaves. Returns the game as it was left. */
export async function hunt(quarry, shots, { resign = false } = {}) {
  const store = matchStore(quarry.slot);
  takeSlot(quarry.slot);
  beginHunt(quarry);
  store.open();
  await settled();
  for (const square of shots) {
    store.fire([square]);
    await settled();
  }
  if (resign) store.resign();
  await settled();
  const { game } = store.view;
  store.close();
  return game;
}

export const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
