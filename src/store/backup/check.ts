import { accept, refuse, type Result } from '../../engine/internal.ts';
import { readEntry, type Entry } from '../records/entry.ts';
import { longer } from '../records/filing.ts';
import { paced } from '../records/pacing.ts';
import type { Arrival } from './carrier.ts';
import { carrierOf, isCarriedRemnant } from './catalogue.ts';
import type { BackupDocument } from './document.ts';
import type { BackupRefusal } from './format.ts';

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
