import { platform } from '../platform.ts';
import { encodeMatch, fingerprint, readEntry, type Entry } from './filed-game.ts';
import { countsForRecords, summarySchema, type Summary } from './summary.ts';
import * as v from 'valibot';
import { decode, type Stored } from '../storage.ts';
import type { Match } from '../../match/match.ts';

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

/** Summaries are spread over a few sheets: quick to read whole, and a new game rewrites only one. */
const SHEETS = 32;

const storedSheet: Stored<Summary[]> = { name: 'summaries', version: 1, schema: v.array(summarySchema) };

export const SHEET_KEYS: readonly string[] = Array.from({ length: SHEETS }, (_, index) => sheetKey(index));

function sheetKey(index: number): string {
  return `${storedSheet.name}.${index}`;
}

export function sheetKeyOf(recordKey: string): string {
  return sheetKey(fingerprint(recordKey) % SHEETS);
}

/** An unreadable sheet is an empty one: the logs will fill it again. */
export function readSheet(text: unknown): Summary[] {
  const sheet = typeof text === 'string' ? decode(storedSheet, text) : null;
  return sheet?.ok ? sheet.value : [];
}

export function writeSheet(summaries: Iterable<Summary>): string {
  return JSON.stringify({ version: storedSheet.version, data: [...summaries] });
}

/** Games that the database has not taken yet. Until the tab closes they are still shown and exported. */
const unfiled = new Map<string, Entry>();

/** Offers the database the games that wait for it. Rejects if it is blocked or full. */
async function fileWaiting(): Promise<void> {
  const waiting = [...unfiled.values()];
  await fileEntries(waiting);
  for (const entry of waiting)
    if (unfiled.get(entry.summary.key) === entry) unfiled.delete(entry.summary.key);
}

/** Tries once more to file the games that wait, and resolves to those that still do. */
export async function unfiledEntries(): Promise<Entry[]> {
  return fileWaiting().then(
    () => [],
    () => [...unfiled.values()],
  );
}

/** Files a decided game, if it counts. Filing one again changes nothing, unless its log has grown. */
export async function archiveMatch(match: Match): Promise<void> {
  if (!countsForRecords(match)) return;
  const entry = readEntry(encodeMatch(match));
  if (!entry.ok && entry.error === 'not-a-result') return;
  if (!entry.ok) throw new Error(`The match cannot be filed: ${entry.error}`);
  const { key } = entry.value.summary;
  unfiled.set(key, longer(unfiled.get(key), entry.value));
  await fileWaiting();
}
