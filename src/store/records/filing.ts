import * as v from 'valibot';
import { abilitiesOf } from '../../match/abilities.ts';
import type { Match } from '../../match/match.ts';
import { decode, encode, type Versioned } from '../format.ts';
import { platform } from '../platform.ts';
import { encodeMatch, fingerprint, readFiledGame, type FiledGame } from './filed-game.ts';
import { summarySchema, type Summary } from './summary.ts';

export const GAME = 'game.';
/** An unreadable game moves under this prefix when a good copy takes its place. */
export const KEPT_GAME = 'kept.';

/** Summaries are spread over a few shards: quick to read whole, and a new game rewrites only one. */
export const SHARD_KEYS: readonly string[] = Array.from({ length: 32 }, (_, index) => `summaries.${index}`);

const shardFormat: Versioned<Summary[]> = {
  schema: v.array(summarySchema),
  migrations: [
    // Version 1 called the fingerprint `seal`.
    (shard) =>
      v
        .parse(v.array(v.looseObject({ seal: v.number() })), shard)
        .map((old) => ({ ...old, fingerprint: old.seal })),
  ],
};

function shardKeyOf(recordKey: string): string {
  return `summaries.${fingerprint(recordKey) % SHARD_KEYS.length}`;
}

/** An unreadable shard is an empty one: the logs will fill it again. */
export function readShard(text: unknown): Summary[] {
  const shard = decode(shardFormat, text);
  return shard.ok ? shard.value : [];
}

/** Whatever was found in the database, as text that a backup can carry. */
export function asText(value: unknown): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}

function keptKeyOf(text: string): string {
  return `${KEPT_GAME}${text.length}.${fingerprint(text)}`;
}

/** Of two copies of one game, the longer log stays. On a tie the first does. */
export function longer(first: FiledGame | undefined, second: FiledGame): FiledGame {
  return first && first.events >= second.events ? first : second;
}

/**
 * Files games, and unreadable text to be kept, in one transaction. Filing a game twice changes nothing.
 * Resolves to the number of games that were not there before.
 */
export async function fileGames(
  entries: readonly FiledGame[],
  kept: readonly string[] = [],
): Promise<number> {
  if (entries.length + kept.length === 0) return 0;
  const keys = entries.flatMap(({ summary }) => [GAME + summary.key, shardKeyOf(summary.key)]);
  const database = await platform().database();
  let added = 0;
  await database.update([...new Set(keys)], (found) => {
    const writes = new Map(kept.map((text) => [keptKeyOf(text), text]));
    const shards = new Map<string, Map<string, Summary>>();

    const settle = (entry: FiledGame): FiledGame => {
      const key = GAME + entry.summary.key;
      const here = writes.get(key) ?? found.get(key);
      if (here === entry.text) return entry;
      const read = readFiledGame(here);
      const rival = read.ok && read.value.summary.key === entry.summary.key ? read.value : undefined;
      if (!rival) added++;
      if (!rival && here !== undefined) writes.set(keptKeyOf(asText(here)), asText(here));
      const best = longer(rival, entry);
      if (best === entry) writes.set(key, entry.text);
      return best;
    };

    for (const { summary } of entries.map(settle)) {
      const key = shardKeyOf(summary.key);
      const shard = shards.get(key) ?? new Map(readShard(found.get(key)).map((known) => [known.key, known]));
      shards.set(key, shard.set(summary.key, summary));
    }
    for (const [key, shard] of shards) {
      const text = encode(shardFormat, [...shard.values()]);
      if (text !== found.get(key)) writes.set(key, text);
    }
    return writes;
  });
  return added;
}

/** Takes a game that has turned out to be damaged off the page. Its text stays where it is. */
export async function dropSummary(recordKey: string): Promise<void> {
  const key = shardKeyOf(recordKey);
  const database = await platform().database();
  await database.update([key], (found) => {
    const shard = readShard(found.get(key));
    const rest = shard.filter((summary) => summary.key !== recordKey);
    return new Map(rest.length < shard.length ? [[key, encode(shardFormat, rest)]] : []);
  });
}

/** Games that the database has not taken yet. Until the tab closes they are still shown and exported. */
const unfiled = new Map<string, FiledGame>();

/** Offers the database the games that wait for it. Rejects if it is blocked or full. */
async function fileWaiting(): Promise<void> {
  const waiting = [...unfiled.values()];
  await fileGames(waiting);
  for (const entry of waiting)
    if (unfiled.get(entry.summary.key) === entry) unfiled.delete(entry.summary.key);
}

/** Tries once more to file the games that wait, and resolves to those that still do. */
export async function unfiledGames(): Promise<FiledGame[]> {
  return fileWaiting().then(
    () => [],
    // The screen says that the database refuses them.
    () => [...unfiled.values()],
  );
}

/** Files a decided game, if it counts. Filing one again changes nothing, unless its log has grown. */
export async function archiveMatch(match: Match): Promise<void> {
  if (!abilitiesOf(match).recorded) return;
  const entry = readFiledGame(encodeMatch(match));
  if (!entry.ok && entry.error === 'not-a-result') return;
  if (!entry.ok) throw new Error(`The match cannot be filed: ${entry.error}`);
  const { key } = entry.value.summary;
  unfiled.set(key, longer(unfiled.get(key), entry.value));
  await fileWaiting();
}
