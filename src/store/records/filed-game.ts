import * as v from 'valibot';
import { accept, refuse, type Result } from '../../engine/internal.ts';
import { matchSchema, type Match } from '../../match/match.ts';
import { gameOf } from '../saved/matches.ts';
import { decode, type Stored } from '../storage.ts';
import { packedLogSchema, packLog } from './packed-log.ts';
import { countsForRecords, summarise, type Summary } from './summary.ts';

/** A finished game as the database and a backup hold it: the match, with its log packed. */
const storedGame: Stored<Match> = {
  name: 'game',
  version: 1,
  schema: v.pipe(
    v.looseObject({ log: packedLogSchema }),
    v.transform((unpacked): unknown => unpacked),
    matchSchema,
  ),
};

/** A game that has been replayed and found fit for the records. */
export interface Entry {
  readonly text: string;
  readonly events: number;
  readonly summary: Summary;
}

export type EntryRefusal = 'damaged' | 'newer' | 'illegal' | 'not-a-result';

/** FNV-1a. It notices accidents, and is no defence against a forger. */
export function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function encodeMatch(match: Match): string {
  return JSON.stringify({ version: storedGame.version, data: { ...match, log: packLog(match.log) } });
}

export function decodeMatch(text: unknown): Result<Match, 'damaged' | 'newer'> {
  return typeof text === 'string' ? decode(storedGame, text) : refuse('damaged');
}

/** Validates and replays a stored game. The entry's own text is the same however the game was spelt. */
export function readEntry(stored: unknown): Result<Entry, EntryRefusal> {
  const decoded = decodeMatch(stored);
  if (!decoded.ok) return decoded;
  const match = decoded.value;
  const game = gameOf(match);
  if (!game) return refuse('illegal');
  if (!game.ending || !countsForRecords(match)) return refuse('not-a-result');
  const text = encodeMatch(match);
  const summary = summarise(match, game, game.ending, fingerprint(text));
  return accept({ text, events: match.log.length, summary });
}
