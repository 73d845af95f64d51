import { EMPTY_CHART, markChart, openSquares, type Answer, type Chart } from '../chart.ts';
import { chartFault } from '../consistency.ts';
import { accept, refuse, type Result } from '../result.ts';
import type { Rules } from '../rules.ts';
import type { Square } from '../squares.ts';
import { entryRefusal, type EntryRefusal } from './entry.ts';

export interface Entry {
  readonly square: Square;
  readonly answer: Answer;
  /** Whether it was the last shot of its turn. */
  readonly endsVolley: boolean;
}

/** One player's shots in a game at a table, where nobody here knows the fleet. */
export interface Worksheet {
  readonly rules: Rules;
  readonly entries: readonly Entry[];
  /** Shots in a turn. Under salvo it is the player's own ships afloat, which only the player can say. */
  readonly volleySize: number;
}

export function newWorksheet(rules: Rules): Worksheet {
  return { rules, entries: [], volleySize: rules.turns === 'salvo' ? rules.lengths.length : 1 };
}

export function chartOfEntries(entries: readonly Entry[]): Chart {
  return entries.reduce((chart, { square, answer }) => markChart(chart, square, answer), EMPTY_CHART);
}

/** The turn in hand. A salvo is called whole, so it is aimed on the chart as it stood before its first result. */
export interface VolleyInHand {
  readonly chart: Chart;
  readonly count: number;
  readonly entered: number;
}

export function volleyInHand({ rules, entries, volleySize }: Worksheet): VolleyInHand {
  const start = entries.findLastIndex((entry) => entry.endsVolley) + 1;
  const chart = chartOfEntries(entries.slice(0, start));
  const entered = entries.length - start;
  const count = Math.max(entered + 1, Math.min(volleySize, openSquares(rules, chart).length));
  return { chart, count, entered };
}

export function withEntry(sheet: Worksheet, square: Square, answer: Answer): Result<Worksheet, EntryRefusal> {
  const refusal = entryRefusal(sheet.rules, chartOfEntries(sheet.entries), square, answer);
  if (refusal) return refuse(refusal);
  const { count, entered } = volleyInHand(sheet);
  const entry = { square, answer, endsVolley: entered + 1 === count };
  return accept({ ...sheet, entries: [...sheet.entries, entry] });
}

export function withoutLastEntry(sheet: Worksheet): Worksheet {
  return { ...sheet, entries: sheet.entries.slice(0, -1) };
}

/** The chart that the entry at this square was made on. For a square with none, it is the whole chart. */
export function chartBefore({ entries }: Worksheet, square: Square): Chart {
  const index = entries.findIndex((entry) => entry.square === square);
  return chartOfEntries(index < 0 ? entries : entries.slice(0, index));
}

export interface Correction {
  readonly sheet: Worksheet;
  /** The later entries that cannot be true any more, and that `sheet` leaves out. */
  readonly misfits: readonly Entry[];
}

/** Gives an entry another result in its place in the order, or with null takes it out. */
export function withCorrection(
  sheet: Worksheet,
  square: Square,
  answer: Answer | null,
): Result<Correction, EntryRefusal> {
  const { rules, entries } = sheet;
  const refusal = answer && entryRefusal(rules, chartBefore(sheet, square), square, answer);
  if (refusal) return refuse(refusal);
  const index = entries.findIndex((entry) => entry.square === square);
  const kept: Entry[] = [];
  const misfits: Entry[] = [];
  for (const [at, entry] of entries.entries()) {
    const isMisfit =
      at > index && entryRefusal(rules, chartOfEntries(kept), entry.square, entry.answer) !== null;
    const previous = kept.at(-1);
    if (isMisfit) misfits.push(entry);
    if (at === index && answer) kept.push({ ...entry, answer });
    else if (at !== index && !isMisfit) kept.push(entry);
    // A past salvo stays over without its last shot. The one in hand opens again.
    else if (previous && entry.endsVolley && at < entries.length - 1)
      kept[kept.length - 1] = { ...previous, endsVolley: true };
  }
  return accept({ sheet: { ...sheet, entries: kept }, misfits });
}

/** A salvo that already has as many results as the new size is over. */
export function withVolleySize(sheet: Worksheet, volleySize: number): Worksheet {
  const last = sheet.entries.at(-1);
  if (!last || volleyInHand(sheet).entered < volleySize) return { ...sheet, volleySize };
  return { ...sheet, volleySize, entries: sheet.entries.with(-1, { ...last, endsVolley: true }) };
}

/** Whether a worksheet from outside could have been entered. A fleet that fits the end fits every step. */
export function isSoundWorksheet({ rules, entries, volleySize }: Worksheet): boolean {
  const struck = new Set<Square>();
  for (const { square, answer } of entries) {
    if (struck.has(square)) return false;
    if (answer.outcome !== 'miss') struck.add(square);
    if (answer.outcome !== 'sunk') continue;
    if (!answer.ship.includes(square) || !answer.ship.every((part) => struck.has(part))) return false;
  }
  return volleySize <= newWorksheet(rules).volleySize && chartFault(rules, chartOfEntries(entries)) === null;
}
