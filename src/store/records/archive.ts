import type { Match } from '../../match/match.ts';
import { encodeMatch, readEntry, type Entry } from './entry.ts';
import { fileEntries, longer } from './filing.ts';
import { countsForRecords } from './summary.ts';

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
