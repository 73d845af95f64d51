import { seededRandom } from '../../src/engine/internal.ts';
import { connectPlatform } from '../../src/store/platform.ts';

/** A platform whose storage is a map. `otherTab` writes to it as a second tab would. */
export function connectFakePlatform() {
  const texts = new Map();
  const listeners = new Set();
  const sounds = [];
  connectPlatform({
    random: seededRandom(1),
    play: (sound) => sounds.push(sound),
    storage: {
      get: (key) => texts.get(key) ?? null,
      set: (key, text) => texts.set(key, text),
      remove: (key) => texts.delete(key),
      keys: () => [...texts.keys()],
      watch: (listener) => (listeners.add(listener), () => listeners.delete(listener)),
    },
  });
  const otherTab = ({ name }, data, { heard = true } = {}) => {
    texts.set(`battleship.${name}`, JSON.stringify({ version: 1, data }));
    if (heard) for (const listener of listeners) listener(`battleship.${name}`);
  };
  return { sounds, otherTab };
}

/** A saved 2048 game that starts from these rows, with the rest of the board empty. */
export function tilesLog(rows, score = 0) {
  const board = Array.from({ length: 16 }, (_, square) => rows.flat()[square] ?? 0);
  return { seed: 1, start: { board, score, turn: 0, last: null }, moves: [], goingOn: false };
}

/** Sliding left makes 2048, and leaves no move whichever tile appears. */
export const WIN_THAT_LOCKS = [
  [1024, 1024, 8, 16],
  [8, 32, 64, 128],
  [16, 64, 128, 256],
  [32, 128, 256, 512],
];
