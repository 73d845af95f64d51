import { useState } from 'react';
import {
  firedSquares,
  formatSquare,
  LIMITS,
  parseTableCommand,
  possibleWrecks,
  withEntry,
  withoutLastEntry,
  type Answer,
  type EntryRefusal,
  type Outcome,
  type Ship,
  type Square,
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
import { explainEntry } from './words.ts';

/** A sinking that more than one ship could explain. */
export interface AmbiguousSinking {
  readonly square: Square;
  readonly wrecks: readonly Ship[];
}

/** What the player has half done. It belongs to one worksheet, and lapses when that changes. */
interface Pending {
  readonly sheet: Worksheet;
  readonly chosen?: Square;
  readonly ambiguous?: AmbiguousSinking;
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
  readonly ambiguous: AmbiguousSinking | undefined;
  readonly remark: Remark | null;
  /** Whether the remark is a refusal. */
  readonly refused: boolean;
  /** Follows the arrow keys, without a word. */
  readonly point: (square: Square) => void;
  readonly choose: (square: Square) => void;
  readonly enter: (outcome: Outcome) => void;
  readonly chooseWreck: (wreck: Ship | null) => void;
  readonly undo: () => void;
  /** Returns whether it was understood and allowed. */
  readonly type: (typed: string) => boolean;
}

export function useResultEntry({ sheet, keep }: TableHelper, { chart, shots }: Advice): ResultEntry {
  const text = useText(tableText);
  const battle = useText(battleText);
  const common = useText(commonText);
  const typing = useText(typingText);
  const [remark, say] = useRemark();
  const [lastPending, setPending] = useState<Pending | null>(null);
  const { rules } = sheet;
  const pending = lastPending?.sheet === sheet ? lastPending : null;
  const selected = pending?.chosen ?? shots?.[0];
  const nameOf = (square: Square): string => formatSquare(square, rules.size);

  function tell(sentence: string, next: Partial<Pending> = {}): boolean {
    setPending({ sheet, chosen: pending?.chosen, ...next });
    say(sentence);
    return !next.refused;
  }
  const deny = (sentence: string): boolean => tell(sentence, { refused: true });
  const refuse = (refusal: EntryRefusal): boolean => deny(explainEntry(refusal, rules.size, text));

  function record(square: Square, answer: Answer): boolean {
    const next = withEntry(sheet, square, answer);
    if (!next.ok) return refuse(next.error);
    keep(next.value);
    playSound(answer.outcome === 'sunk' ? 'sink' : answer.outcome);
    const news =
      answer.outcome === 'sunk'
        ? battle.yours.sunk(nameOf(square), common.ship(answer.ship.length))
        : battle.yours[answer.outcome](nameOf(square));
    return tell(news, { sheet: next.value, chosen: undefined });
  }

  function enter(outcome: Outcome, { square: at, wreck, length }: Details = {}): boolean {
    // A wreck's ends are enough: the shot is the part of it that was still whole.
    const square = at ?? wreck?.find((part) => !chart.hits.includes(part)) ?? selected;
    if (square === undefined)
      return chart.sunk.length < rules.lengths.length ? deny(text.chooseFirst) : refuse({ code: 'all-sunk' });
    if (outcome !== 'sunk') return record(square, { outcome });
    if (wreck) return record(square, { outcome, ship: wreck });
    const wrecks = possibleWrecks(rules, chart, square);
    if (!wrecks.ok) return refuse(wrecks.error);
    const named = wrecks.value.filter((ship) => ship.length === (length ?? ship.length));
    const [ship, other] = named;
    if (!ship) return deny(text.notThatShip(common.ship(length ?? 0), nameOf(square)));
    if (!other) return record(square, { outcome, ship });
    return tell('', { chosen: square, ambiguous: { square, wrecks: named } });
  }

  function choose(square: Square): boolean {
    if (firedSquares(chart).includes(square)) return refuse({ code: 'already-entered', square });
    return tell(text.selected(nameOf(square)), { chosen: square });
  }

  function undo(): boolean {
    const last = sheet.entries.at(-1);
    if (!last) return deny(battle.nothingToUndo);
    const earlier = withoutLastEntry(sheet);
    keep(earlier);
    // The square stays chosen, because an undo is mostly followed by the right result for it.
    return tell(text.undone(nameOf(last.square)), { sheet: earlier, chosen: last.square });
  }

  function type(typed: string): boolean {
    const shipNames = Array.from({ length: LIMITS.maxLength }, (_, index) => common.ship(index + 1));
    const parsed = parseTableCommand(typed, rules, text.vocabulary, shipNames);
    if (!parsed.ok) {
      const { error } = parsed;
      const isWord = error.code === 'no-such-result';
      return deny(
        isWord ? text.noSuchResult(error.text.slice(0, 20)) : explainNotation(error, rules.size, typing),
      );
    }
    const command = parsed.value;
    if (command.type === 'enter') return enter(command.outcome, command);
    if (command.type === 'select') return choose(command.square);
    return command.type === 'undo' ? undo() : tell(text.help);
  }

  function chooseWreck(ship: Ship | null): void {
    if (ship && pending?.ambiguous) record(pending.ambiguous.square, { outcome: 'sunk', ship });
    else tell('');
  }

  return {
    selected,
    ambiguous: pending?.ambiguous,
    remark: pending && remark,
    refused: pending?.refused ?? false,
    point: (chosen) => tell('', { chosen }),
    choose,
    enter,
    chooseWreck,
    undo,
    type,
  };
}
