import { platform } from '../platform.ts';
import { readSheet, sheetKeyOf, writeSheet } from './cache.ts';
import { fingerprint, readEntry, type Entry } from './entry.ts';
import type { Summary } from './summary.ts';

export const GAME = 'game.';
/** An unreadable game moves under this prefix when a good copy takes its place. */
export const KEPT_GAME = 'kept.';

/** Whatever was found in the database, as text that a backup can carry. */
export function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

function keptKeyOf(text: string): string {
  return `${KEPT_GAME}${text.length}.${fingerprint(text)}`;
}

/** Of two copies of one game, the longer log stays. On a tie the first does. */
export function longer(first: Entry | undefined, second: Entry): Entry {
  return first && first.events >= second.events ? first : second;
}

/**
 * Files games, and unreadable text to be kept, in one transaction. Filing a game twice changes nothing.
 * Resolves to the number of games that were not there before.
 */
export async function fileEntries(entries: readonly Entry[], kept: readonly string[] = []): Promise<number> {
  if (entries.length + kept.length === 0) return 0;
  const keys = entries.flatMap(({ summary }) => [GAME + summary.key, sheetKeyOf(summary.key)]);
  const database = await platform().database();
  let added = 0;
  await database.update([...new Set(keys)], (found) => {
    const writes = new Map(kept.map((text) => [keptKeyOf(text), text]));
    const sheets = new Map<string, Map<string, Summary>>();

    const settle = (entry: Entry): Entry => {
      const key = GAME + entry.summary.key;
      const here = writes.get(key) ?? found.get(key);
      if (here === entry.text) return entry;
      const read = readEntry(here);
      const rival = read.ok && read.value.summary.key === entry.summary.key ? read.value : undefined;
      if (!rival) added++;
      if (!rival && here !== undefined) writes.set(keptKeyOf(asText(here)), asText(here));
      const best = longer(rival, entry);
      if (best === entry) writes.set(key, entry.text);
      return best;
    };

    for (const { summary } of entries.map(settle)) {
      const key = sheetKeyOf(summary.key);
      const sheet = sheets.get(key) ?? new Map(readSheet(found.get(key)).map((known) => [known.key, known]));
      sheets.set(key, sheet.set(summary.key, summary));
    }
    for (const [key, sheet] of sheets) {
      const text = writeSheet(sheet.values());
      if (text !== found.get(key)) writes.set(key, text);
    }
    return writes;
  });
  return added;
}

/** Takes a game that has turned out to be damaged off the page. Its text stays where it is. */
export async function dropSummary(recordKey: string): Promise<void> {
  const key = sheetKeyOf(recordKey);
  const database = await platform().database();
  await database.update([key], (found) => {
    const sheet = readSheet(found.get(key));
    const rest = sheet.filter((summary) => summary.key !== recordKey);
    return new Map(rest.length < sheet.length ? [[key, writeSheet(rest)]] : []);
  });
}
