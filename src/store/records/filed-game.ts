import { accept, refuse, type Result } from '../../engine/internal.ts';
import { abilitiesOf } from '../../match/abilities.ts';
import { gameOf, matchSchemaWith, type Match } from '../../match/match.ts';
import { decode, encode, type DecodeRefusal, type Versioned } from '../format.ts';
import { packedLogSchema, packLog } from './packed-log.ts';
import { summarise, type Summary } from './summary.ts';

/** A finished game as the database and a backup hold it: the match, with its log packed. */
const gameFormat: Versioned<Match> = { schema: matchSchemaWith(packedLogSchema) };

/** A game that has been replayed and found fit for the records. */
export interface FiledGame {
  readonly text: string;
  /** Packed. */
  readonly log: string;
  readonly summary: Summary;
}

export type FilingRefusal = DecodeRefusal | 'illegal' | 'not-a-result';

/** FNV-1a. It notices accidents, and is no defence against a forger. */
export function fingerprint(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export function encodeMatch(match: Match): string {
  return encode(gameFormat, { ...match, log: packLog(match.log) });
}

export function decodeMatch(text: unknown): Result<Match, DecodeRefusal> {
  return decode(gameFormat, text);
}

/** Validates and replays a stored game. The entry's own text is the same however the game was spelt. */
export function readFiledGame(stored: unknown): Result<FiledGame, FilingRefusal> {
  const decoded = decodeMatch(stored);
  if (!decoded.ok) return decoded;
  const match = decoded.value;
  const game = gameOf(match);
  if (!game) return refuse('illegal');
  if (!game.ending || !abilitiesOf(match).recorded) return refuse('not-a-result');
  const log = packLog(match.log);
  const text = encode(gameFormat, { ...match, log });
  const summary = summarise(match, game, game.ending, fingerprint(text));
  return accept({ text, log, summary });
}

/** Whether this copy of a game has all the other's events, in the same order. */
export function includes(one: FiledGame, other: FiledGame): boolean {
  return `${one.log} `.startsWith(`${other.log} `);
}

/** Of two copies of one game the first stays, unless the second only adds to its log. */
export function fuller(first: FiledGame | undefined, second: FiledGame): FiledGame {
  return !first || (second.log !== first.log && includes(second, first)) ? second : first;
}
