import { accept, refuse, type Result } from '../../engine/internal.ts';
import { fileEntries } from '../records/filing.ts';
import { loadTexts } from '../records/reading.ts';
import { reloadSettings } from '../settings.ts';
import { takeSlot } from '../slots.ts';
import { readText, writeText } from '../storage.ts';
import { slotOfMatch } from './catalogue.ts';
import { checkGames, checkItems, type Watch } from './check.ts';
import { readDocument } from './document.ts';
import type { BackupRefusal } from './format.ts';

export interface Imported {
  readonly newGames: number;
  /** Games in the file that were here already. */
  readonly knownGames: number;
  /** Settings, saves and scores that were added or changed. */
  readonly items: number;
}

interface Change {
  readonly name: string;
  readonly before: string | null;
  readonly after: string;
}

function changeOf(name: string, after: string | null): Change[] {
  return after === null ? [] : [{ name, before: readText(name), after }];
}

/** Latest first, so that there is always room. What another tab has written meanwhile is left alone. */
function undo(changes: readonly Change[]): void {
  for (const { name, before, after } of changes.toReversed()) {
    if (readText(name) === after) writeText(name, before);
  }
}

/** Merges a backup into what is here. All of it is checked first, and a failed write undoes the others. */
export async function importBackup(file: Blob, watch: Watch = {}): Promise<Result<Imported, BackupRefusal>> {
  const document = await readDocument(file);
  if (!document.ok) return document;
  const { games, kept, keptGames } = document.value;
  const arrivals = await checkItems(document.value);
  if (!arrivals.ok) return arrivals;

  const filed = await loadTexts().catch(() => null);
  if (!filed && games.length > 0) return refuse({ code: 'storage' });
  const entries = await checkGames(games, new Set(filed?.games.values()), watch);
  if (!entries.ok) return entries;
  if (watch.signal?.aborted) return refuse({ code: 'cancelled' });

  const filedGames = filed?.games ?? new Map();
  const changes = [
    ...[...arrivals.value].flatMap(([name, arrive]) => changeOf(name, arrive(filedGames))),
    ...kept.flatMap(([name, text]) => changeOf(name, readText(name) === null ? text : null)),
  ];
  // The database goes last, because its one transaction needs no undoing.
  const written = changes.every(({ name, after }) => writeText(name, after));
  const newGames = written ? await fileEntries(entries.value, keptGames).catch(() => null) : null;
  if (newGames === null) {
    undo(changes);
    return refuse({ code: 'storage' });
  }

  reloadSettings();
  // Another tab that shows one of these slots would otherwise save its own game over the new one.
  for (const slot of changes.flatMap(({ name }) => slotOfMatch(name) ?? [])) takeSlot(slot);
  return accept({ newGames, knownGames: games.length - newGames, items: changes.length });
}
