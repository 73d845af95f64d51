import type { Match } from '../../match/match.ts';
import { reportError } from '../notices.ts';
import { platform, type Database } from '../platform.ts';
import {
  asText,
  dropSummary,
  fileGames,
  GAME,
  KEPT_GAME,
  readShard,
  SHARD_KEYS,
  fileWaitingGames,
} from './filing.ts';
import { decodeMatch, fingerprint, readFiledGame, type FiledGame } from './filed-game.ts';
import { paced } from './pacing.ts';
import type { Summary } from './summary.ts';

export interface Records {
  /** Oldest first. */
  readonly games: readonly Summary[];
  /** How many stored games cannot be read. They are skipped, and kept. */
  readonly damaged: number;
  /** `blocked`: the database cannot be read. `full`: it can, but it has refused a game. */
  readonly trouble: 'blocked' | 'full' | null;
}

/** The entry, if the text is a sound game that belongs under this key. */
function gameAt(key: string, text: unknown): FiledGame | null {
  const entry = readFiledGame(text);
  return entry.ok && GAME + entry.value.summary.key === key ? entry.value : null;
}

async function cachedSummaries(database: Database): Promise<Map<string, Summary>> {
  const summaries = (await database.read(SHARD_KEYS)).flatMap(readShard);
  return new Map(summaries.map((summary) => [GAME + summary.key, summary]));
}

interface Stored {
  readonly summaries: readonly Summary[];
  readonly damaged: number;
}

/** Checks the cache against the stored games, derives whatever it lacks from their logs, and refills it. */
async function reconcile(database: Database, cached: ReadonlyMap<string, Summary>): Promise<Stored> {
  const keys = await database.keys(GAME);
  const missing = keys.filter((key) => !cached.has(key));
  const texts = await database.read(missing);
  const derived: FiledGame[] = [];
  for await (const [index, key] of paced(missing.entries())) {
    const entry = gameAt(key, texts[index]);
    if (entry) derived.push(entry);
  }
  // A cache that cannot be written only makes the next visit slower.
  await fileGames(derived).catch(reportError);
  return {
    summaries: [...keys.flatMap((key) => cached.get(key) ?? []), ...derived.map(({ summary }) => summary)],
    damaged: missing.length - derived.length,
  };
}

function recordsOf(filed: Stored | void, unfiled: readonly FiledGame[]): Records {
  const all = [...(filed?.summaries ?? []), ...unfiled.map(({ summary }) => summary)];
  const games = [...new Map(all.map((summary) => [summary.key, summary])).values()];
  return {
    games: games.sort((one, other) => one.startedAt - other.startedAt || (one.key < other.key ? -1 : 1)),
    damaged: filed?.damaged ?? 0,
    trouble: !filed ? 'blocked' : unfiled.length > 0 ? 'full' : null,
  };
}

/**
 * Never rejects: trouble with storage is part of the answer. Listing the stored games takes longer than
 * all the rest, so `onCached` first hears what the cache says, which is nearly always the same.
 */
export async function loadRecords(onCached?: (records: Records) => void): Promise<Records> {
  const unfiled = await fileWaitingGames();
  const read = async (database: Database): Promise<Stored> => {
    const cached = await cachedSummaries(database);
    if (cached.size > 0) onCached?.(recordsOf({ summaries: [...cached.values()], damaged: 0 }, unfiled));
    return reconcile(database, cached);
  };
  return recordsOf(await platform().database().then(read).catch(reportError), unfiled);
}

/** The whole match behind a summary, or null if its log can no longer be read. */
export async function loadMatch(recordKey: string): Promise<Match | null> {
  const waiting = (await fileWaitingGames()).find(({ summary }) => summary.key === recordKey);
  const [text] = waiting ? [waiting.text] : await (await platform().database()).read([GAME + recordKey]);
  const match = decodeMatch(gameAt(GAME + recordKey, text)?.text);
  if (match.ok) return match.value;
  await dropSummary(recordKey).catch(reportError);
  return null;
}

export interface FiledTexts {
  /** The text of each sound game, by record key. */
  readonly games: ReadonlyMap<string, string>;
  readonly unreadable: readonly string[];
}

/** All that the database holds. Only a game whose text has changed since it was summarised is replayed. */
export async function loadTexts(): Promise<FiledTexts> {
  const database = await platform().database();
  const [cached, keys, keptKeys] = await Promise.all([
    cachedSummaries(database),
    database.keys(GAME),
    database.keys(KEPT_GAME),
  ]);
  const [values, kept] = await Promise.all([database.read(keys), database.read(keptKeys)]);
  const games = new Map<string, string>();
  const unreadable = new Set(kept.map(asText));
  for await (const [index, key] of paced(keys.entries())) {
    const text = asText(values[index]);
    const sound = cached.get(key)?.fingerprint === fingerprint(text) ? text : gameAt(key, text)?.text;
    if (sound === undefined) unreadable.add(text);
    else games.set(key.slice(GAME.length), sound);
  }
  return { games, unreadable: [...unreadable] };
}

/** Calls back whenever the records change, in this tab or another, until the returned function is called. */
export function watchRecords(listener: () => void): () => void {
  const watching = platform()
    .database()
    .then((database) => database.watch(listener))
    .catch(reportError);
  return () => void watching.then((stop) => stop?.());
}
