/** What the form for custom rules holds, and the rules that it stands for. */
import {
  accept,
  columnOf,
  LIMITS,
  packFleet,
  parseLengths,
  refuse,
  rowOf,
  scatterIslands,
} from '../../engine/internal.ts';
import type { PackingRefusal, Random, Result, Rules, Square } from '../../engine/internal.ts';
import type { customRulesText } from '../../i18n/en/menu.ts';

export const LAND = ['none', 'drawn', 'random'] as const;

export interface Form extends Pick<Rules, 'size' | 'touching'> {
  readonly turns: Exclude<Rules['turns'], 'solo'>;
  /** As typed. */
  readonly lengths: string;
  readonly weapons: boolean;
  readonly land: (typeof LAND)[number];
  /** On the largest board, so that a smaller size tried in passing loses none. */
  readonly drawn: readonly Square[];
}

type Text = typeof customRulesText.english;

/** The same columns and rows on a board of another size. Those that it lacks are left out. */
export function resized(squares: readonly Square[], from: number, to: number): Square[] {
  return squares.flatMap((square) => {
    const [column, row] = [columnOf(square, from), rowOf(square, from)];
    return column < to && row < to ? row * to + column : [];
  });
}

export function formOf({
  size,
  lengths,
  touching,
  turns,
  weapons = false,
  islands,
  randomIslands,
}: Rules): Form {
  const land = randomIslands ? 'random' : islands ? 'drawn' : 'none';
  const drawn = resized(islands ?? [], size, LIMITS.maxSize);
  return {
    size,
    lengths: lengths.join(', '),
    touching,
    turns: turns === 'solo' ? 'again' : turns,
    weapons,
    land,
    drawn,
  };
}

export function islandsOf({ drawn, size }: Form): Square[] {
  return resized(drawn, LIMITS.maxSize, size);
}

/** The rules but for their islands, or why the fleet cannot fit even in open water. */
function readOpenWater(
  { size, lengths: typed, touching, turns, weapons }: Form,
  text: Text,
): Result<Rules, string> {
  const lengths = parseLengths(typed);
  if (!lengths.ok) {
    const { error } = lengths;
    if (error.code === 'no-ships') return refuse(text.noShips);
    if (error.code === 'too-many-ships') return refuse(text.tooManyShips(error.ships, LIMITS.maxShips));
    return refuse(text.badLength(error.text.slice(0, 20), LIMITS.maxLength));
  }
  const rules = { size, lengths: lengths.value, touching, turns, ...(weapons && { weapons }) };
  const packed = packFleet(rules);
  if (packed.ok) return accept(rules);
  return refuse(
    (packed.error.code === 'too-many-squares' ? text.tooManySquares : text.noArrangement)(size, touching),
  );
}

function explainIslands(refusal: PackingRefusal, { aground }: Text): string {
  return refusal.code === 'no-berth' ? aground['no-berth'](refusal.length) : aground[refusal.code];
}

export function scatterFor(form: Form, text: Text, random: Random): Result<Square[], string> {
  const rules = readOpenWater(form, text);
  if (!rules.ok) return rules;
  const islands = scatterIslands(rules.value, random);
  return islands ? accept(islands) : refuse(text.noRoomForIslands);
}

export function readRules(form: Form, text: Text, random: Random): Result<Rules, string> {
  if (form.weapons && form.turns === 'salvo') return refuse(text.noWeaponsInSalvo);
  const rules = readOpenWater(form, text);
  if (!rules.ok || form.land === 'none') return rules;
  if (form.land === 'random') {
    const islands = scatterFor(form, text, random);
    return islands.ok ? accept({ ...rules.value, islands: islands.value, randomIslands: true }) : islands;
  }
  const islands = islandsOf(form);
  if (islands.length === 0) return rules;
  const packed = packFleet({ ...rules.value, islands });
  return packed.ok ? accept({ ...rules.value, islands }) : refuse(explainIslands(packed.error, text));
}
