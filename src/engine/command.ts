import {
  findWord,
  MAX_TYPED_LENGTH,
  normalise,
  parseColumn,
  parseRow,
  parseSquares,
  tokensOf,
} from './notation.ts';
import type { NotationRefusal } from './notation.ts';
import { accept, refuse, type Result } from './result.ts';
import type { Square } from './squares.ts';

type Word = 'last' | 'ships' | 'row' | 'column' | 'mine' | 'help';

/** The words that ask a question, in one language. */
export type Vocabulary = Readonly<Record<Word, readonly string[]>>;

/** Understood whatever the language of the page. */
const ENGLISH: Vocabulary = {
  last: ['last', 'shots', 'log'],
  ships: ['ships', 'afloat', 'fleet', 'score'],
  row: ['row'],
  column: ['column', 'col'],
  mine: ['my', 'mine', 'own'],
  help: ['help', '?'],
};

/** What a player can type in battle. `own` asks about the player's own waters. */
export type Command =
  | { readonly type: 'fire'; readonly squares: readonly Square[] }
  | { readonly type: 'last' | 'help' }
  | { readonly type: 'ships'; readonly own: boolean }
  | { readonly type: 'row' | 'column'; readonly index: number; readonly own: boolean };

export function parseCommand(
  typed: string,
  size: number,
  vocabulary: Vocabulary = ENGLISH,
): Result<Command, NotationRefusal> {
  if (typed.length > MAX_TYPED_LENGTH) return refuse({ code: 'too-long' });
  const text = normalise(typed);
  const parts = tokensOf(text);
  const words = parts.map((part) => findWord(part, ENGLISH, vocabulary));
  const own = words.includes('mine');
  const type = words.find((word) => word !== undefined && word !== 'mine');
  if (type === undefined) {
    const squares = parseSquares(typed, size);
    return squares.ok ? accept({ type: 'fire', squares: squares.value }) : squares;
  }
  if (type === 'last' || type === 'help') return accept({ type });
  if (type === 'ships') return accept({ type, own });
  const [line, extra] = parts.filter((_, index) => words[index] === undefined);
  if (line === undefined || extra !== undefined) return refuse({ code: 'unreadable', text });
  // "Row C" is a common slip, and what was meant is plain.
  const isRow = /^\d/.test(line);
  const index = isRow ? parseRow(line, size) : parseColumn(line, size);
  return index.ok ? accept({ type: isRow ? 'row' : 'column', index: index.value, own }) : index;
}
