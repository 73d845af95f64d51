/**
 * `localStorage`, with a journal. Chromium writes `localStorage` to disk many seconds late, so a killed browser loses
 * whole turns, while IndexedDB keeps every write. Each write therefore goes to both, with a rising serial number. What
 * reached the disk is always an earlier state, so its serial says which entries of the journal it lacks.
 */
import { delMany, entries, set } from 'idb-keyval';
import * as v from 'valibot';
import type { KeyValueStorage } from '../store/platform.ts';
import { objectStore } from './indexed-db.ts';

const SERIAL = 'battleship-serial';

/** Long after any browser has written its `localStorage` to disk. */
const KEEP_ENTRY_MS = 24 * 60 * 60 * 1000;

const journal = objectStore('battleship-journal', 'writes');
const entrySchema = v.tuple([v.string(), v.object({ serial: v.number(), text: v.nullable(v.string()) })]);

/** Writes made before the journal has been read. They wait, so that they cannot hide what was lost. */
let early: Set<string> | null = new Set();

// Even naming `localStorage` throws where it is blocked, so each call names it afresh.
function write(key: string, text: string | null): void {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

function latestSerial(): number {
  return Number(localStorage.getItem(SERIAL)) || 0;
}

function nextSerial(): number {
  const serial = Math.max(Date.now(), latestSerial() + 1);
  localStorage.setItem(SERIAL, String(serial));
  return serial;
}

async function addToJournal(key: string, text: string | null): Promise<void> {
  await set(key, { serial: nextSerial(), text }, journal);
}

function writeToBoth(key: string, text: string | null): void {
  if (localStorage.getItem(key) === text) return;
  write(key, text);
  if (early) early.add(key);
  else addToJournal(key, text).catch(console.warn);
}

export const browserStorage: KeyValueStorage = {
  get: (key) => localStorage.getItem(key),
  set: writeToBoth,
  remove: (key) => writeToBoth(key, null),
  keys: () => Object.keys(localStorage),
  watch(listener) {
    const onStorage = ({ key }: StorageEvent): void => {
      if (key !== null) listener(key);
    };
    addEventListener('storage', onStorage);
    return () => removeEventListener('storage', onStorage);
  },
};

/** Puts back what `localStorage` lacks. Returns whether anything was. */
async function restore(): Promise<boolean> {
  const all = (await entries(journal)).filter((entry) => v.is(entrySchema, entry));
  const known = latestSerial();
  const lost = all.filter(([key, { serial, text }]) => serial > known && text !== localStorage.getItem(key));
  for (const [key, { text }] of lost) write(key, text);
  if (lost.length > 0) localStorage.setItem(SERIAL, String(Math.max(...all.map(([, { serial }]) => serial))));
  const old = all.filter(([, { serial }]) => serial < known - KEEP_ENTRY_MS).map(([key]) => key);
  if (old.length > 0) delMany(old, journal).catch(console.warn);
  return lost.length > 0;
}

let recovery: Promise<void> | null = null;

/**
 * Reads the journal while the page is drawn, since it nearly always holds nothing new. If it does, the page was drawn
 * from an old state: it then stops writing and loads again, and the promise never resolves.
 */
export function recoverStorage(): Promise<void> {
  recovery ??= restore()
    .catch(console.warn)
    .then((restored) => {
      if (!restored) return startJournal();
      browserStorage.set = browserStorage.remove = () => undefined;
      return new Promise<void>(() => location.reload());
    });
  return recovery;
}

function startJournal(): void {
  const waiting = early ?? [];
  early = null;
  for (const key of waiting) addToJournal(key, localStorage.getItem(key)).catch(console.warn);
  // An orderly exit loses nothing, so storage that was emptied on purpose stays empty.
  addEventListener('pagehide', () => {
    try {
      if (latestSerial() === 0) nextSerial();
    } catch {
      // Blocked storage has no journal either.
    }
  });
}
