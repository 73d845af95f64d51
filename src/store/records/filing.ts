import * as v from 'valibot';
import { abilitiesOf } from '../../match/abilities.ts';
import type { Match } from '../../match/match.ts';
import { decode, encode, type Versioned } from '../format.ts';
import { reportError } from '../notices.ts';
import { persisted, storedKeys } from '../persisted.ts';
import { platform } from '../platform.ts';
import { unfiledFormat } from '../saved/unfiled.ts';
import { encodeMatch, fingerprint, fuller, includes, readFiledGame, type FiledGame } from './filed-game.ts';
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

/** Online, a result can be overruled when the two next meet, so the latest stands unless it is merely shorter. */
function latest(first: FiledGame | undefined, second: FiledGame): FiledGame {
  return first && second.summary.sides.includes('remote') && !includes(first, second)
    ? second
    : fuller(first, second);
}

export interface Filed {
  /** Games that were not there before. */
  readonly added: number;
  /** Games that were there with another course, which was kept. */
  readonly conflicts: number;
}

/** Files games, and unreadable text to be kept, in one transaction. Filing a game twice changes nothing. */
export async function fileGames(
  entries: readonly FiledGame[],
  kept: readonly string[] = [],
  choose: typeof fuller = fuller,
): Promise<Filed> {
  let [added, conflicts] = [0, 0];
  if (entries.length + kept.length === 0) return { added, conflicts };
  const keys = entries.flatMap(({ summary }) => [GAME + summary.key, shardKeyOf(summary.key)]);
  const database = await platform().database();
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
      const best = choose(rival, entry);
      if (!includes(best, entry)) conflicts++;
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
  return { added, conflicts };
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

function waitingGame(recordKey: string): FiledGame | undefined {
  const game = readFiledGame(persisted(unfiledFormat, recordKey).getState());
  return game.ok ? game.value : undefined;
}

/** Offers the database the games that wait for it, and resolves to those that still do. It never rejects. */
export async function fileWaitingGames(): Promise<FiledGame[]> {
  const waiting = storedKeys(unfiledFormat).flatMap((key) => waitingGame(key) ?? []);
  if (!(await fileGames(waiting, [], latest).catch(reportError))) return waiting;
  for (const { summary, text } of waiting) {
    const saved = persisted(unfiledFormat, summary.key);
    if (saved.getState() === text) saved.set(null);
  }
  return [];
}

/** Files a decided game, if it counts. It is durable as soon as this is called, whatever becomes of the database. */
export async function archiveMatch(match: Match): Promise<void> {
  if (!abilitiesOf(match).recorded) return;
  const entry = readFiledGame(encodeMatch(match));
  if (!entry.ok && entry.error === 'not-a-result') return;
  if (!entry.ok) throw new Error(`The match cannot be filed: ${entry.error}`);
  const { key } = entry.value.summary;
  persisted(unfiledFormat, key).set(latest(waitingGame(key), entry.value).text);
  await fileWaitingGames();
}
