import {
  formatSquare,
  openMove,
  volleyInHand,
  type EntryRefusal,
  type Worksheet,
} from '../../engine/internal.ts';
import type { battleText } from '../../i18n/en/battle.ts';
import type { tableText } from '../../i18n/en/table.ts';
import type { Advice } from '../../store/advice.ts';
import { describeMove } from '../battle/words.ts';

type Text = typeof tableText.english;

export function explainEntry(refusal: EntryRefusal, size: number, { refusals }: Text): string {
  if (refusal.code === 'no-wreck')
    return refusals['no-wreck'](formatSquare(refusal.square, size), refusal.lengths);
  if ('square' in refusal) return refusals[refusal.code](formatSquare(refusal.square, size));
  return 'length' in refusal ? refusals[refusal.code](refusal.length) : refusals[refusal.code];
}

/** What to do next, or null while that is being worked out. */
export function adviceSentence(
  sheet: Worksheet,
  advice: Advice,
  text: Text,
  battle: typeof battleText.english,
): string | null {
  const { shots, odds, move } = advice;
  const attacks = sheet.moves?.filter((made) => made !== 'loss' && made.shots.length > 0) ?? sheet.entries;
  const awaited = openMove(sheet)?.move.weapon;
  if (advice.allSunk) return text.allSunk(attacks.length);
  if (awaited && awaited !== 'shell') return text.weapons.awaited[awaited];
  if (advice.failed) return text.failed;
  if (!shots || !odds) return null;
  if (move) return text.weapons.advice(describeMove(move, sheet.rules.size, battle));
  const names = shots.map((square) => formatSquare(square, sheet.rules.size));
  const { count, entered } = volleyInHand(sheet);
  if (count > 1) return entered > 0 ? text.restOfSalvo(names) : text.salvo(names);
  return text.shot(names.join(), odds.odds[shots[0] ?? 0] ?? 0, odds.layouts !== null);
}
