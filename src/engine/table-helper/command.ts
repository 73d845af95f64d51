import type { Outcome } from '../chart.ts';
import {
  findWord,
  MAX_TYPED_LENGTH,
  normalise,
  parseShip,
  parseSquares,
  tokensOf,
  withoutAccents,
  type NotationRefusal,
} from '../notation.ts';
import { accept, refuse, type Result } from '../result.ts';
import type { FleetRules } from '../rules.ts';
import type { Ship } from '../ships.ts';
import { formatSquare, type Square } from '../squares.ts';

type Word = 'miss' | 'hit' | 'sunk' | 'undo' | 'help';

/** The table helper's words in one language. */
export type TableVocabulary = Readonly<Record<Word, readonly string[]>>;

/** Understood whatever the language of the page. */
const ENGLISH: TableVocabulary = {
  miss: ['miss', 'missed', 'water', 'm'],
  hit: ['hit', 'h'],
  sunk: ['sunk', 'sank', 'sink', 's'],
  undo: ['undo', 'u'],
  help: ['help', '?'],
};

export type TableCommand =
  | { readonly type: 'undo' | 'help' }
  | { readonly type: 'select' | 'take-back'; readonly square: Square }
  /** With no square it is for the selected one, and with no wreck that is to be worked out. */
  | {
      readonly type: 'enter';
      readonly outcome: Outcome;
      readonly square?: Square;
      readonly wreck?: Ship;
      /** Of the ship that was named. */
      readonly length?: number;
    };

function commandOf(
  word: Word | null,
  rest: string,
  rules: FleetRules,
): Result<TableCommand, NotationRefusal> {
  if (word && rest === '')
    return accept(word === 'undo' || word === 'help' ? { type: word } : { type: 'enter', outcome: word });
  if (word === 'help') return refuse({ code: 'unreadable', text: rest });
  const parsed = parseSquares(rest, rules.size);
  if (!parsed.ok) return parsed;
  const squares = parsed.value;
  const [square = 0] = squares;
  if (squares.length === 1) {
    if (word === 'undo') return accept({ type: 'take-back', square });
    return accept(word ? { type: 'enter', outcome: word, square } : { type: 'select', square });
  }
  if (word !== 'sunk') return refuse({ code: 'one-square-only' });
  if (squares.length > 3) return refuse({ code: 'too-many-ends' });
  const ends = squares.slice(-2).map((end) => formatSquare(end, rules.size));
  const wreck = parseShip(ends.join(), rules);
  if (!wreck.ok) return wreck;
  return accept({
    type: 'enter',
    outcome: word,
    wreck: wreck.value,
    ...(squares.length === 3 && { square }),
  });
}

type TableRefusal = NotationRefusal | { readonly code: 'no-such-result'; readonly text: string };

/**
 * Reads "B7 miss", "hit b7", "B7 sunk B5 B7", "sunk B5 B7", "B7 sunk cruiser", a result alone, a square alone,
 * "undo", "undo B7" or "help". `shipNames` go by length, from 1.
 */
export function parseTableCommand(
  typed: string,
  rules: FleetRules,
  vocabulary: TableVocabulary = ENGLISH,
  shipNames: readonly string[] = [],
): Result<TableCommand, TableRefusal> {
  if (typed.length > MAX_TYPED_LENGTH) return refuse({ code: 'too-long' });
  const plain = withoutAccents(typed);
  // The longest first, since one name may hold another.
  const [name] = shipNames
    .map(withoutAccents)
    .filter((known) => plain.includes(known))
    .sort((a, b) => b.length - a.length);
  const read = readCommand(name ? plain.replace(name, ' ') : typed, rules, vocabulary);
  if (!name || !read.ok || read.value.type !== 'enter') return read;
  return accept({ ...read.value, length: shipNames.map(withoutAccents).indexOf(name) + 1 });
}

function readCommand(
  typed: string,
  rules: FleetRules,
  vocabulary: TableVocabulary,
): Result<TableCommand, TableRefusal> {
  const text = normalise(typed);
  const parts = tokensOf(text);
  const wordOf = (part: string): Word | undefined => findWord(part, ENGLISH, vocabulary);
  // H and M are columns too, so each word in turn is tried as the result, the longest first.
  const readings = parts
    .flatMap((part, index) => {
      const word = wordOf(part);
      return word ? { word, length: part.length, rest: parts.toSpliced(index, 1).join(' ') } : [];
    })
    .toSorted((one, other) => other.length - one.length)
    .map(({ word, rest }) => commandOf(word, rest, rules));
  const bare = commandOf(null, text, rules);
  const understood = [...readings, bare].find((reading) => reading.ok);
  if (understood) return understood;
  const stranger = parts.find((part) => /^\p{L}{2}/u.test(part) && part !== 'TO' && !wordOf(part));
  if (stranger) return refuse({ code: 'no-such-result', text: stranger });
  const isTelling = (reading: typeof bare): boolean => !reading.ok && reading.error.code !== 'unreadable';
  return readings.find(isTelling) ?? (isTelling(bare) ? bare : (readings[0] ?? bare));
}
