import { accept, refuse, type Result } from '../../engine/internal.ts';
import { fileEntries, longer } from '../records/filing.ts';
import { loadTexts } from '../records/reading.ts';
import { reloadSettings } from '../saved/settings.ts';
import { takeSlot } from '../slots.ts';
import { readText, writeText } from '../storage.ts';
import { carrierOf, isCarriedRemnant, slotOfMatch } from './catalogue.ts';
import { readDocument, type BackupDocument, type BackupRefusal } from './document.ts';
import { readEntry, type Entry } from '../records/filed-game.ts';
import { paced } from '../records/pacing.ts';
import type { Arrival } from './codec.ts';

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

/** Nesting deep enough to overflow the stack gives text that every reader refuses. */
function textOf(item: unknown): string {
  try {
    return JSON.stringify(item);
  } catch {
    return '';
  }
}

/** Validates the settings, saves and scores, and says by name how each will arrive. */
export async function checkItems({
  saved,
  kept,
}: BackupDocument): Promise<Result<Map<string, Arrival>, BackupRefusal>> {
  const arrivals = new Map<string, Arrival>();
  for await (const [name, item] of paced(saved)) {
    const arrival = carrierOf(name)?.unpack(textOf(item));
    if (!arrival) return refuse({ code: 'unknown-item', name });
    if (!arrival.ok)
      return refuse(arrival.error === 'newer' ? { code: 'newer' } : { code: 'damaged-item', name });
    arrivals.set(name, arrival.value);
  }
  const stray = kept.find(([name]) => !isCarriedRemnant(name));
  return stray ? refuse({ code: 'unknown-item', name: stray[0] }) : accept(arrivals);
}

/** Replays every game that is not, letter for letter, among the `known` ones. Each comes out once. */
export async function checkGames(
  games: readonly unknown[],
  known: ReadonlySet<string>,
  { signal, onProgress }: Watch,
): Promise<Result<Entry[], BackupRefusal>> {
  const entries = new Map<string, Entry>();
  for await (const [index, game] of paced(games.entries())) {
    if (signal?.aborted) return refuse({ code: 'cancelled' });
    const text = textOf(game);
    const entry = known.has(text) ? null : readEntry(text);
    if (entry?.ok)
      entries.set(entry.value.summary.key, longer(entries.get(entry.value.summary.key), entry.value));
    else if (entry?.error === 'newer') return refuse({ code: 'newer' });
    else if (entry) return refuse({ code: GAME_FAULTS[entry.error], position: index + 1 });
    onProgress?.(index + 1, games.length);
  }
  return accept([...entries.values()]);
}
