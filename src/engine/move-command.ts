/** Reads typed moves, such as "sonar E5" and "torpedo A5 east". */
import { findWord, MAX_TYPED_LENGTH, normalise, parseSquare, tokensOf } from './notation.ts';
import type { NotationRefusal } from './notation.ts';
import { accept, refuse, type Result } from './result.ts';
import { HEADINGS, isEntry, WEAPONS, type Heading, type Move, type Weapon } from './weapons.ts';

/** `charge` asks about the weapons, and a `filler` means nothing. */
export type MoveVocabulary = Readonly<Record<Weapon | Heading | 'charge' | 'filler', readonly string[]>>;

/** Understood whatever the language of the page. No board has a column S, T or X. */
const ENGLISH: MoveVocabulary = {
  shell: ['shell'],
  sonar: ['sonar', 'ping', 's'],
  torpedo: ['torpedo', 't'],
  strike: ['strike', 'airstrike', 'air', 'x'],
  east: ['east', 'right'],
  south: ['south', 'down'],
  west: ['west', 'left'],
  north: ['north', 'up'],
  charge: ['charge', 'readings'],
  filler: ['at', 'on', 'from', 'to', 'heading'],
};

export type MoveCommand =
  | { readonly type: 'charge' }
  /** A weapon's name alone takes it in hand. */
  | { readonly type: 'choose'; readonly weapon: Weapon }
  | { readonly type: 'move'; readonly move: Move };

/** `no-heading` is for a corner, from which a torpedo could go two ways. */
export type MoveCommandRefusal = NotationRefusal | { readonly code: 'no-heading' | 'not-from-edge' };

/** `parts` name a square, and may end in a heading's initial. */
function torpedoOf(
  parts: readonly string[],
  named: Heading | undefined,
  size: number,
): Result<Move, MoveCommandRefusal> {
  const initial = named ? undefined : HEADINGS.find((heading) => heading[0]?.toUpperCase() === parts[2]);
  const square = parseSquare(parts.toSpliced(2, initial ? 1 : 0).join(' '), size);
  if (!square.ok) return square;
  const at = square.value;
  const wanted = named ?? initial;
  const [heading, other] = HEADINGS.filter((way) => way === (wanted ?? way) && isEntry(at, way, size));
  if (!heading) return refuse({ code: 'not-from-edge' });
  return other ? refuse({ code: 'no-heading' }) : accept({ weapon: 'torpedo', at, heading });
}

/** Null where the text names no weapon, and so is some other command. */
export function parseMoveCommand(
  typed: string,
  size: number,
  vocabulary: MoveVocabulary = ENGLISH,
): Result<MoveCommand, MoveCommandRefusal> | null {
  if (typed.length > MAX_TYPED_LENGTH) return null;
  const tokens = tokensOf(normalise(typed)).map((text) => ({
    text,
    word: findWord(text, ENGLISH, vocabulary),
  }));
  if (tokens.some(({ word }) => word === 'charge')) return accept({ type: 'charge' });
  const [weapon] = tokens.flatMap(({ word }) => WEAPONS.filter((name) => name === word));
  if (!weapon) return null;
  const [heading] = tokens.flatMap(({ word }) =>
    HEADINGS.filter((way) => weapon === 'torpedo' && way === word),
  );
  const parts = tokens
    .filter(({ word }) => !word || ![weapon, heading, 'filler'].includes(word))
    .map(({ text }) => text);
  if (parts.length === 0 && !heading) return accept({ type: 'choose', weapon });
  if (weapon === 'torpedo') {
    const move = torpedoOf(parts, heading, size);
    return move.ok ? accept({ type: 'move', move: move.value }) : move;
  }
  const at = parseSquare(parts.join(' '), size);
  return at.ok ? accept({ type: 'move', move: { weapon, at: at.value } }) : at;
}
