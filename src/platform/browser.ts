import type { Platform } from '../store/platform.ts';
import { update } from './offline.ts';
import type * as Speaker from './sound.ts';
import { browserStorage, recoverStorage } from './storage.ts';

const entropy = new Uint32Array(256);
let entropyLeft = 0;

/** `getRandomValues` is there on plain HTTP too, unlike the rest of `crypto`. */
function secureRandom(): number {
  if (entropyLeft === 0) entropyLeft = crypto.getRandomValues(entropy).length;
  return (entropy[--entropyLeft] ?? 0) / 2 ** 32;
}

function wait(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', finish);
      resolve();
    };
    const timer = setTimeout(finish, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener('abort', finish);
  });
}

/** Unlike `Blob.text`, a `FileReader` honours a byte order mark. */
function readFile(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onloadend = () =>
      typeof reader.result === 'string' ? resolve(reader.result) : reject(reader.error);
    reader.readAsText(file);
  });
}

let speaker: Promise<typeof Speaker> | null = null;

/** Browsers allow sound only after a gesture, so nothing is loaded, and nothing queued, before one. */
export async function loadSound(): Promise<void> {
  speaker = import('./sound.ts');
  await speaker;
}

export const browserPlatform: Platform = {
  storage: browserStorage,
  random: secureRandom,
  readFile,
  // Plain HTTP has no `navigator.storage`.
  protectStorage: async () => 'storage' in navigator && navigator.storage.persist(),
  wait,
  update,
  play(sound, volume, pan) {
    const askedAt = Date.now();
    // Broken audio never stops play.
    speaker?.then(({ play }) => play(sound, volume, pan, askedAt)).catch(console.error);
  },
  vibrate(pattern) {
    // Before a gesture the browser would refuse, and complain.
    if (speaker) navigator.vibrate?.([...pattern]);
  },
  opponent: {
    aim: async (request) => (await import('./workers.ts')).opponent.aim(request),
    move: async (request) => (await import('./workers.ts')).opponent.move(request),
    odds: async (rules, chart) => (await import('./workers.ts')).opponent.odds(rules, chart),
  },
  database: async () => (await import('./database.ts')).database,
  network: async () => {
    // A friend must never be sent a state that the journal is about to replace.
    await recoverStorage();
    return (await import('./network.ts')).network;
  },
  countMoves: async (secret) => (await import('./http.ts')).countMoves(location.href, secret),
  analyst: async () => (await import('./workers.ts')).analyst,
};
