/** The part of entering results that only rules with weapons have. */
import {
  armamentOfSheet,
  formatSquare,
  normalise,
  openMove,
  parseMoveCommand,
  pingsOf,
  weaponRefusal,
  withLoss,
  withoutAccents,
  withReading,
  withWeapon,
} from '../../engine/internal.ts';
import type {
  Armament,
  Move,
  MoveRefusal,
  OpenMove,
  Square,
  Weapon,
  Worksheet,
} from '../../engine/internal.ts';
import type { battleText } from '../../i18n/en/battle.ts';
import type { typingText } from '../../i18n/en/common.ts';
import type { tableText } from '../../i18n/en/table.ts';
import { playSound } from '../../store/saved/settings.ts';
import { WEAPON_SOUNDS } from '../../store/feedback.ts';
import { explainMoveNotation } from '../battle/commands.ts';
import { describeMove } from '../battle/words.ts';

/** Each of the functions returns whether the action was allowed. */
export interface WeaponEntry {
  /** The player's choice, or else the Admiral's. A press on the board calls it, unless it is the shell. */
  readonly weapon: Weapon;
  readonly armament: Armament;
  /** A weapon that has been called, and whose results are awaited. */
  readonly open: OpenMove | null;
  readonly advised: Move | null;
  /** The middle of the reading that can be entered or corrected now. */
  readonly pingAt: Square | undefined;
  readonly choose: (weapon: Weapon) => boolean;
  readonly call: (move: Move) => boolean;
  readonly read: (at: Square, count: number) => boolean;
  readonly lose: () => boolean;
  /** Null where the text is not about weapons. */
  readonly type: (typed: string) => boolean | null;
}

interface Context {
  readonly sheet: Worksheet;
  readonly advised: Move | null;
  readonly chosenWeapon: Weapon | undefined;
  readonly chosenSquare: Square | undefined;
  readonly text: typeof tableText.english;
  readonly battle: typeof battleText.english;
  readonly typing: typeof typingText.english;
  readonly change: (sheet: Worksheet, sentence: string) => boolean;
  readonly tell: (sentence: string, next?: { readonly weapon: Weapon }) => boolean;
  readonly deny: (sentence: string) => boolean;
}

export function weaponEntryOf(context: Context): WeaponEntry {
  const { sheet, advised, chosenWeapon, chosenSquare, text, battle, typing, change, tell, deny } = context;
  const { size } = sheet.rules;
  const [armament, open] = [armamentOfSheet(sheet), openMove(sheet)];
  const hasReading = (square: Square | undefined): boolean =>
    pingsOf(sheet.moves ?? []).some(({ at }) => at === square);
  const awaited = open?.move.weapon === 'sonar' ? open.move.at : undefined;

  function explain(refusal: MoveRefusal | 'weapon-open'): string {
    if (refusal === 'weapon-open') return text.refusals[refusal];
    return refusal === 'wrong-count' ? battle.wrongCount(1) : battle.refusals[refusal];
  }

  function choose(weapon: Weapon): boolean {
    const refusal = open ? 'weapon-open' : weaponRefusal(weapon, armament);
    if (refusal) return deny(explain(refusal));
    return tell(weapon === 'shell' ? '' : battle.prompts.aim[weapon], { weapon });
  }

  function read(at: Square, count: number, from: Worksheet = sheet): boolean {
    const next = withReading(from, at, count);
    if (!next) return deny(text.refusals['no-fleet-fits']);
    return change(next, battle.pinged(null, formatSquare(at, size), count));
  }

  function call(move: Move, count?: number): boolean {
    const next = withWeapon(sheet, move);
    if (!next.ok) return deny(explain(next.error));
    playSound(WEAPON_SOUNDS[move.weapon]);
    return count === undefined
      ? change(next.value, `${describeMove(move, size, battle)}.`)
      : read(move.at, count, next.value);
  }

  const lose = (): boolean =>
    open ? deny(text.refusals['weapon-open']) : change(withLoss(sheet), text.weapons.lossNoted);

  /** Sonar's count may follow its square, or stand alone once it has been called. */
  function type(typed: string): boolean | null {
    if (!sheet.rules.weapons) return null;
    if (['lost', ...text.weapons.vocabulary.lost].map(withoutAccents).includes(withoutAccents(typed)))
      return lose();
    if (awaited !== undefined && /^\d$/.test(normalise(typed)))
      return read(awaited, Number(normalise(typed)));
    const [, called = typed, digit] = /^(.*\d)\D+(\d)$/.exec(normalise(typed)) ?? [];
    const parsed = parseMoveCommand(called, size, battle.moveVocabulary);
    if (!parsed?.ok) return parsed && deny(explainMoveNotation(parsed.error, size, battle, typing));
    const command = parsed.value;
    if (command.type === 'charge') return tell(battle.answers.charge(battle.you, armament.charge));
    if (command.type === 'choose') return choose(command.weapon);
    const { move } = command;
    if (move.weapon === 'shell') return null;
    const count = move.weapon === 'sonar' && digit ? Number(digit) : undefined;
    return count !== undefined && (awaited === move.at || hasReading(move.at))
      ? read(move.at, count)
      : call(move, count);
  }

  return {
    weapon: open ? 'shell' : (chosenWeapon ?? advised?.weapon ?? 'shell'),
    armament,
    open,
    advised,
    pingAt: awaited ?? (hasReading(chosenSquare) ? chosenSquare : undefined),
    choose,
    call: (move) => call(move),
    read: (at, count) => read(at, count),
    lose,
    type,
  };
}
