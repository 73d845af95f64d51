import { accept, refuse, type Result } from './result.ts';
import type { FleetRules } from './rules.ts';
import { endsOf, shipFrom, type Ship } from './ships.ts';
import { columnOf, formatSquare, rowOf, type Square } from './squares.ts';

export const MAX_TYPED_LENGTH = 200;

export type NotationRefusal =
  | { readonly code: 'empty' | 'too-long' | 'not-in-line' | 'too-many-ends' | 'one-square-only' }
  /** `text` is the part that was not understood. */
  | {
      readonly code: 'unreadable' | 'foreign-letter' | 'no-such-column' | 'no-such-row';
      readonly text: string;
    }
  | { readonly code: 'no-such-length'; readonly length: number };

/** Folds full-width forms and case, and drops invisible characters such as a byte order mark. */
export function normalise(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .trim()
    .toUpperCase();
}

export function withoutAccents(text: string): string {
  return normalise(text).normalize('NFD').replace(/\p{M}/gu, '');
}

/** Cuts a normalised command into its words and numbers. */
export function tokensOf(text: string): string[] {
  return text === '?' ? [text] : (text.match(/\p{L}+|\d+/gu) ?? []);
}

/** The word that a token spells in either vocabulary, whatever its case and accents. */
export function findWord<Word extends string>(
  token: string,
  english: Readonly<Record<Word, readonly string[]>>,
  local: Readonly<Record<Word, readonly string[]>>,
): Word | undefined {
  return (Object.keys(english) as Word[]).find((word) =>
    [...local[word], ...english[word]].map(withoutAccents).includes(withoutAccents(token)),
  );
}

export function parseColumn(text: string, size: number): Result<number, NotationRefusal> {
  const column = text.charCodeAt(0) - 65;
  if (!/^[A-Z]+$/.test(text)) return refuse({ code: 'foreign-letter', text: text.replace(/[A-Z]/g, '') });
  if (text.length > 1) return refuse({ code: 'unreadable', text });
  return column < size ? accept(column) : refuse({ code: 'no-such-column', text });
}

export function parseRow(text: string, size: number): Result<number, NotationRefusal> {
  const row = Number(text) - 1;
  return Number.isInteger(row) && row >= 0 && row < size
    ? accept(row)
    : refuse({ code: 'no-such-row', text });
}

/** Reads squares written letter first or number first, with any punctuation or none between them. */
export function parseSquares(typed: string, size: number): Result<Square[], NotationRefusal> {
  if (typed.length > MAX_TYPED_LENGTH) return refuse({ code: 'too-long' });
  const text = normalise(typed);
  if (text === '') return refuse({ code: 'empty' });
  const parts = (text.match(/\p{L}+|\d+|[^\p{L}\d\p{P}\s+|>→−]+/gu) ?? []).filter((part) => part !== 'TO');
  if (parts.length === 0) return refuse({ code: 'unreadable', text });
  const squares: Square[] = [];
  for (let index = 0; index < parts.length; index += 2) {
    const pair = parts.slice(index, index + 2);
    const letters = pair.find((part) => /^\p{L}/u.test(part));
    const digits = pair.find((part) => /^\d/.test(part));
    if (!letters || !digits) return refuse({ code: 'unreadable', text: pair.join(' ') });
    const column = parseColumn(letters, size);
    if (!column.ok) return column;
    const row = parseRow(digits, size);
    if (!row.ok) return row;
    squares.push(row.value * size + column.value);
  }
  return accept(squares);
}

export function parseSquare(typed: string, size: number): Result<Square, NotationRefusal> {
  const squares = parseSquares(typed, size);
  if (!squares.ok) return squares;
  const [square, extra] = squares.value;
  return square === undefined || extra !== undefined ? refuse({ code: 'one-square-only' }) : accept(square);
}

/** Reads a ship from its two ends, in either order, or from its only square. */
export function parseShip(typed: string, rules: FleetRules): Result<Ship, NotationRefusal> {
  const { size } = rules;
  const ends = parseSquares(typed, size);
  if (!ends.ok) return ends;
  if (ends.value.length > 2) return refuse({ code: 'too-many-ends' });
  const [first, last] = [Math.min(...ends.value), Math.max(...ends.value)];
  const rows = rowOf(last, size) - rowOf(first, size);
  const columns = columnOf(last, size) - columnOf(first, size);
  if (rows !== 0 && columns !== 0) return refuse({ code: 'not-in-line' });
  const length = rows + columns + 1;
  if (!rules.lengths.includes(length)) return refuse({ code: 'no-such-length', length });
  return accept(shipFrom(first, length, rows > 0, size));
}

export function formatShip(ship: Ship, size: number): string {
  return [...new Set(endsOf(ship))].map((square) => formatSquare(square, size)).join(',');
}
