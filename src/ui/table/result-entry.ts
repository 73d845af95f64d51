import { useState } from 'react';
import {
  chartBefore,
  formatSquare,
  LIMITS,
  parseTableCommand,
  possibleWrecks,
  sameAnswer,
  withCorrection,
  withEntry,
  withoutLastEntry,
  type Answer,
  type Entry,
  type EntryRefusal,
  type Outcome,
  type Ship,
  type Square,
  type Weapon,
  type Worksheet,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { commonText, typingText } from '../../i18n/en/common.ts';
import { tableText } from '../../i18n/en/table.ts';
import type { Advice } from '../../store/advice.ts';
import { playSound } from '../../store/saved/settings.ts';
import type { TableHelper } from '../../store/saved/table.ts';
import { explainNotation } from '../kit/CommandBox.tsx';
import { useRemark, type Remark } from '../kit/remark.ts';
import { weaponEntryOf, type WeaponEntry } from './weapon-entry.ts';
import { explainEntry } from './words.ts';

/** A sinking that more than one ship could explain. */
export interface AmbiguousSinking {
  readonly square: Square;
  readonly wrecks: readonly Ship[];
}

/** A correction that would take later entries with it, and so waits for a yes. */
export interface CostlyCorrection {
  readonly square: Square;
  readonly answer: Answer | null;
  /** Each of those entries, in words. */
  readonly misfits: readonly string[];
}

/** What the player has half done. It belongs to one worksheet, and lapses when that changes. */
interface Pending {
  readonly sheet: Worksheet;
  readonly chosen?: Square;
  readonly weapon?: Weapon;
  readonly ambiguous?: AmbiguousSinking;
  readonly costly?: CostlyCorrection;
  /** The worksheet before the correction that led to this one, for Undo. */
  readonly uncorrected?: Worksheet;
  readonly refused?: boolean;
}

/** What a typed result may add. */
interface Details {
  readonly square?: Square;
  readonly wreck?: Ship;
  readonly length?: number;
}

export interface ResultEntry {
  /** The square that a result is for: the player's choice, or else the Admiral's. */
  readonly selected: Square | undefined;
  readonly weaponEntry: WeaponEntry;
  readonly ambiguous: AmbiguousSinking | undefined;
  readonly costly: CostlyCorrection | undefined;
  /** Takes out the selected square's entry. Null where it has none. */
  readonly takeBack: (() => void) | null;
  readonly remark: Remark | null;
  /** Whether the remark is a refusal. */
  readonly refused: boolean;
  readonly say: (sentence: string) => void;
  /** Follows the arrow keys, without a word. */
  readonly point: (square: Square) => void;
  readonly choose: (square: Square) => void;
  readonly enter: (outcome: Outcome) => void;
  readonly chooseWreck: (wreck: Ship) => void;
  readonly confirmCorrection: () => void;
  /** Closes a question, with nothing changed. */
  readonly dismiss: () => void;
  readonly undo: () => void;
  /** Returns whether it was understood and allowed. */
  readonly type: (typed: string) => boolean;
}

export function useResultEntry({ sheet, keep }: TableHelper, { chart, shots, move }: Advice): ResultEntry {
  const text = useText(tableText);
  const battle = useText(battleText);
  const common = useText(commonText);
  const typing = useText(typingText);
  const [remark, say] = useRemark();
  const [lastPending, setPending] = useState<Pending | null>(null);
  const { rules } = sheet;
  const pending = lastPending?.sheet === sheet ? lastPending : null;
  const nameOf = (square: Square): string => formatSquare(square, rules.size);
  const entryAt = (square: Square): Entry | undefined =>
    sheet.entries.find((entry) => entry.square === square);

  function wordsFor(answer: Answer): string {
    if (answer.outcome !== 'sunk') return battle.squares[answer.outcome];
    return battle.squares.sunk(common.ship(answer.ship.length));
  }

  function tell(sentence: string, next: Partial<Pending> = {}): boolean {
    const { chosen, weapon, uncorrected } = pending ?? {};
    setPending({ sheet, chosen, weapon, uncorrected, ...next });
    say(sentence);
    return !next.refused;
  }
  const deny = (sentence: string): boolean => tell(sentence, { refused: true });
  const refuse = (refusal: EntryRefusal): boolean => deny(explainEntry(refusal, rules.size, text));

  function change(next: Worksheet, sentence: string, more: Partial<Pending> = {}): boolean {
    keep(next);
    return tell(sentence, {
      sheet: next,
      chosen: undefined,
      weapon: undefined,
      uncorrected: undefined,
      ...more,
    });
  }

  const choices = { advised: move, chosenWeapon: pending?.weapon, chosenSquare: pending?.chosen };
  const weaponEntry = weaponEntryOf({ sheet, ...choices, text, battle, typing, change, tell, deny });
  const { open } = weaponEntry;
  // A torpedo that misses its last square has missed them all.
  const awaited = open?.left.at(open.move.weapon === 'torpedo' ? -1 : 0);
  const selected = weaponEntry.weapon === 'shell' ? (pending?.chosen ?? awaited ?? shots?.[0]) : undefined;

  function correct(square: Square, answer: Answer | null, confirmed = false): boolean {
    const entry = entryAt(square);
    if (!entry) return deny(text.noEntry(nameOf(square)));
    if (answer && sameAnswer(entry.answer, answer)) return refuse({ code: 'already-entered', square });
    const corrected = withCorrection(sheet, square, answer);
    if (!corrected.ok) return refuse(corrected.error);
    const misfits = corrected.value.misfits.map(
      (later) => `${nameOf(later.square)} (${wordsFor(later.answer)})`,
    );
    if (misfits.length > 0 && !confirmed)
      return tell('', { chosen: square, costly: { square, answer, misfits } });
    const news = answer
      ? text.corrected(nameOf(square), wordsFor(entry.answer), wordsFor(answer))
      : text.undone(nameOf(square));
    const sentence = misfits.length > 0 ? `${news} ${text.enterAgain(misfits)}` : news;
    return change(corrected.value.sheet, sentence, { uncorrected: sheet });
  }

  function record(square: Square, answer: Answer): boolean {
    if (entryAt(square)) return correct(square, answer);
    const next = withEntry(sheet, square, answer);
    if (!next.ok) return refuse(next.error);
    playSound(answer.outcome === 'sunk' ? 'sink' : answer.outcome);
    const news =
      answer.outcome === 'sunk'
        ? battle.yours.sunk(nameOf(square), common.ship(answer.ship.length))
        : battle.yours[answer.outcome](nameOf(square));
    return change(next.value, news);
  }

  function enter(outcome: Outcome, { square: at, wreck, length }: Details = {}): boolean {
    // A wreck's ends are enough: the shot is the part of it that was still whole, or else its last entry.
    const lastPart = sheet.entries.findLast((entry) => wreck?.includes(entry.square))?.square;
    const square = at ?? wreck?.find((part) => !entryAt(part)) ?? lastPart ?? selected;
    if (square === undefined)
      return chart.sunk.length < rules.lengths.length ? deny(text.chooseFirst) : refuse({ code: 'all-sunk' });
    const isGuess =
      open?.move.weapon === 'torpedo' &&
      open.left.length > 1 &&
      (at ?? wreck ?? pending?.chosen) === undefined;
    if (outcome !== 'miss' && isGuess) return deny(text.weapons.whereStruck);
    if (outcome !== 'sunk') return record(square, { outcome });
    if (wreck) return record(square, { outcome, ship: wreck });
    const wrecks = possibleWrecks(rules, chartBefore(sheet, square), square);
    if (!wrecks.ok) return refuse(wrecks.error);
    const named = wrecks.value.filter((ship) => ship.length === (length ?? ship.length));
    const [ship, other] = named;
    if (!ship) return deny(text.notThatShip(common.ship(length ?? 0), nameOf(square)));
    if (!other) return record(square, { outcome, ship });
    return tell('', { chosen: square, ambiguous: { square, wrecks: named } });
  }

  function choose(square: Square): boolean {
    const entry = entryAt(square);
    const name = nameOf(square);
    if (rules.islands?.includes(square)) return refuse({ code: 'island', square });
    return tell(entry ? text.selectedEntry(name, wordsFor(entry.answer)) : text.selected(name), {
      chosen: square,
      weapon: 'shell',
    });
  }

  function undo(): boolean {
    if (pending?.uncorrected) return change(pending.uncorrected, text.correctionUndone);
    const [last, lastMove] = [sheet.entries.at(-1), sheet.moves?.at(-1)];
    if (lastMove && (lastMove === 'loss' || lastMove.weapon !== 'shell'))
      return change(withoutLastEntry(sheet), text.weapons.undone);
    if (!last) return deny(battle.nothingToUndo);
    // The square stays chosen, because an undo is mostly followed by the right result for it.
    return change(withoutLastEntry(sheet), text.undone(nameOf(last.square)), { chosen: last.square });
  }

  function type(typed: string): boolean {
    const shipNames = Array.from({ length: LIMITS.maxLength }, (_, index) => common.ship(index + 1));
    const parsed = parseTableCommand(typed, rules, text.vocabulary, shipNames);
    if (!parsed.ok) {
      const understood = weaponEntry.type(typed);
      if (understood !== null) return understood;
      const { error } = parsed;
      const isWord = error.code === 'no-such-result';
      return deny(
        isWord ? text.noSuchResult(error.text.slice(0, 20)) : explainNotation(error, rules.size, typing),
      );
    }
    const command = parsed.value;
    if (command.type === 'enter') return enter(command.outcome, command);
    if (command.type === 'select') return choose(command.square);
    if (command.type === 'take-back') return correct(command.square, null);
    return command.type === 'undo'
      ? undo()
      : tell(rules.weapons ? `${text.help} ${text.weapons.help}` : text.help);
  }

  const { ambiguous, costly } = pending ?? {};
  return {
    selected,
    weaponEntry,
    ambiguous,
    costly,
    takeBack: selected !== undefined && entryAt(selected) ? () => correct(selected, null) : null,
    remark: pending && remark,
    refused: pending?.refused ?? false,
    say: tell,
    point: (chosen) => tell('', { chosen }),
    choose,
    enter,
    chooseWreck: (ship) => ambiguous && record(ambiguous.square, { outcome: 'sunk', ship }),
    confirmCorrection: () => costly && correct(costly.square, costly.answer, true),
    dismiss: () => tell(''),
    undo,
    type,
  };
}
