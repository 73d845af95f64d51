import { accept, refuse, type Result } from '../../engine/internal.ts';
import type { Format } from '../format.ts';
import { reportError } from '../notices.ts';
import { fuller, readFiledGame, type FiledGame } from '../records/filed-game.ts';
import { fileGames, fileWaitingGames } from '../records/filing.ts';
import { paced } from '../records/pacing.ts';
import { loadTexts } from '../records/reading.ts';
import { MATCH, takeSlot } from '../slots.ts';
import { readText, writeText } from '../storage.ts';
import { readDocument, type BackupDocument, type BackupRefusal } from './document.ts';
import { isKeptItem, outdatedItems, readItem, type Merge } from './items.ts';

export interface Imported {
  readonly newGames: number;
  /** Games in the file that were here already. */
  readonly knownGames: number;
  /** Settings, saves and scores that were added or changed. */
  readonly items: number;
  /** Games that took another course here, which was kept. */
  readonly conflicts: number;
  /** The names of saves that differ from those here, and were left out. */
  readonly skipped: readonly string[];
}

const GAME_FAULTS = {
  damaged: 'damaged-game',
  illegal: 'illegal-game',
  'not-a-result': 'not-a-result',
} as const;

export interface Watch {
  readonly signal?: AbortSignal;
  /** Hears how many of the file's games have been checked. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** Validates the settings, saves and scores, and says by name how each will be merged. */
async function checkItems(
  formats: readonly Format[],
  { saved, kept }: BackupDocument,
): Promise<Result<Map<string, Merge>, BackupRefusal>> {
  const merges = new Map<string, Merge>();
  for await (const [name, item] of paced(saved)) {
    const merge = readItem(formats, name, JSON.stringify(item));
    if (!merge.ok) return merge;
    merges.set(name, merge.value);
  }
  const stray = kept.find(([name]) => !isKeptItem(formats, name));
  return stray ? refuse({ code: 'unknown-item', name: stray[0] }) : accept(merges);
}

/** Replays every game that is not, letter for letter, among the `known` ones. Each comes out once. */
async function checkGames(
  games: readonly unknown[],
  known: ReadonlySet<string>,
  { signal, onProgress }: Watch,
): Promise<Result<FiledGame[], BackupRefusal>> {
  const entries = new Map<string, FiledGame>();
  for await (const [index, game] of paced(games.entries())) {
    if (signal?.aborted) return refuse({ code: 'cancelled' });
    const text = JSON.stringify(game);
    const entry = known.has(text) ? null : readFiledGame(text);
    if (entry?.ok)
      entries.set(entry.value.summary.key, fuller(entries.get(entry.value.summary.key), entry.value));
    else if (entry?.error === 'newer') return refuse({ code: 'newer' });
    else if (entry) return refuse({ code: GAME_FAULTS[entry.error], position: index + 1 });
    onProgress?.(index + 1, games.length);
  }
  return accept([...entries.values()]);
}

interface Change {
  readonly name: string;
  readonly before: string | null;
  readonly after: string | null;
}

/** Latest first, so that there is always room. What another tab has written meanwhile is left alone. */
function undo(changes: readonly Change[]): void {
  for (const { name, before, after } of changes.toReversed()) {
    if (readText(name) === after) writeText(name, before);
  }
}

/** Merges a backup into what is here. All of it is checked first, and a failed write undoes the others. */
export async function importBackup(
  formats: readonly Format[],
  file: Blob,
  watch: Watch = {},
): Promise<Result<Imported, BackupRefusal>> {
  const document = await readDocument(file);
  if (!document.ok) return document;
  const { games, kept, keptGames } = document.value;
  const merges = await checkItems(formats, document.value);
  if (!merges.ok) return merges;

  await fileWaitingGames();
  const filed = await loadTexts().catch(reportError);
  if (!filed && games.length > 0) return refuse({ code: 'storage' });
  const entries = await checkGames(games, new Set(filed?.games.values()), watch);
  if (!entries.ok) return entries;
  if (watch.signal?.aborted) return refuse({ code: 'cancelled' });

  const recordKeys = new Set([
    ...(filed?.games.keys() ?? []),
    ...entries.value.map(({ summary }) => summary.key),
  ]);
  const writes = new Map<string, string | null>(
    outdatedItems(formats, recordKeys).map((name) => [name, null]),
  );
  const skipped: string[] = [];
  for (const [name, merge] of merges.value) {
    const merged = merge(recordKeys);
    if (merged === 'skipped') skipped.push(name);
    else if (merged !== 'unchanged') writes.set(name, merged.text);
  }
  for (const [name, text] of kept) if (readText(name) === null) writes.set(name, text);
  const changes = [...writes].map(([name, after]) => ({ name, after, before: readText(name) }));

  // The database goes last, because its one transaction needs no undoing.
  const written = changes.every(({ name, after }) => writeText(name, after));
  const result = written && (await fileGames(entries.value, keptGames).catch(reportError));
  if (!result) {
    undo(changes);
    return refuse({ code: 'storage' });
  }

  // Another tab that shows one of these slots would otherwise save its own game over the new one.
  for (const { name } of changes) if (name.startsWith(`${MATCH}.`)) takeSlot(name.slice(MATCH.length + 1));
  const { added, conflicts } = result;
  return accept({
    newGames: added,
    knownGames: games.length - added - conflicts,
    items: changes.length,
    conflicts,
    skipped,
  });
}
