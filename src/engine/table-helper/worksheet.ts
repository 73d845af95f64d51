import { EMPTY_CHART, markChart, openSquares, type Answer, type Chart } from '../chart.ts';
import { chartFault } from '../consistency.ts';
import { moveRefusal, type MoveRefusal } from '../game.ts';
import { accept, refuse, type Result } from '../result.ts';
import type { Rules } from '../rules.ts';
import { isOnBoard, type Square } from '../squares.ts';
import type { Armament, Move } from '../weapons.ts';
import { entryRefusal, someFleetFits, type EntryRefusal } from './entry.ts';
import {
  armamentOfMoves,
  openMoveOf,
  pingsOf,
  withoutShots,
  type OpenMove,
  type SheetMove,
} from './moves.ts';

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
  /** Only under rules with weapons. */
  readonly moves?: readonly SheetMove[];
}

export function newWorksheet(rules: Rules): Worksheet {
  return { rules, entries: [], volleySize: rules.turns === 'salvo' ? rules.lengths.length : 1 };
}

export function chartOfEntries(entries: readonly Entry[]): Chart {
  return entries.reduce((chart, { square, answer }) => markChart(chart, square, answer), EMPTY_CHART);
}

/** The chart of these entries with all the sonar readings, which are as true of the past as of the present. */
export function chartOfSheet({ entries, moves = [] }: Pick<Worksheet, 'entries' | 'moves'>): Chart {
  const pings = pingsOf(moves);
  return { ...chartOfEntries(entries), ...(pings.length > 0 && { pings }) };
}

export function openMove(sheet: Worksheet): OpenMove | null {
  return openMoveOf(sheet.rules, chartOfSheet(sheet), sheet.moves ?? []);
}

export function armamentOfSheet(sheet: Worksheet): Armament {
  return armamentOfMoves(sheet.rules, chartOfSheet(sheet), sheet.moves ?? []);
}

/** The turn in hand. A salvo is called whole, so it is aimed on the chart as it stood before its first result. */
export interface VolleyInHand {
  readonly chart: Chart;
  readonly count: number;
  readonly entered: number;
}

export function volleyInHand({ rules, entries, volleySize, moves }: Worksheet): VolleyInHand {
  const start = entries.findLastIndex((entry) => entry.endsVolley) + 1;
  const chart = chartOfSheet({ entries: entries.slice(0, start), moves });
  const entered = entries.length - start;
  const count = Math.max(entered + 1, Math.min(volleySize, openSquares(rules, chart).length));
  return { chart, count, entered };
}

/** Where a weapon is open, the result is one of its own. A torpedo has missed every square before that one. */
export function withEntry(sheet: Worksheet, square: Square, answer: Answer): Result<Worksheet, EntryRefusal> {
  const open = openMove(sheet);
  if (open && !open.left.includes(square)) return refuse({ code: 'weapon-open' });
  const [passed = square] = open?.move.weapon === 'torpedo' ? open.left : [];
  if (passed !== square) {
    const further = withEntry(sheet, passed, { outcome: 'miss' });
    return further.ok ? withEntry(further.value, square, answer) : further;
  }
  const refusal = entryRefusal(sheet.rules, chartOfSheet(sheet), square, answer);
  if (refusal) return refuse(refusal);
  const { count, entered } = volleyInHand(sheet);
  const entry = { square, answer, endsVolley: entered + 1 === count };
  const { rules, entries, moves = [] } = sheet;
  const played = open
    ? moves.with(-1, { ...open.move, shots: [...open.move.shots, square] })
    : [...moves, { weapon: 'shell' as const, at: square, shots: [square] }];
  return accept({ ...sheet, entries: [...entries, entry], ...(rules.weapons && { moves: played }) });
}

/** Calls sonar, a torpedo or an air strike, whose results are entered next. */
export function withWeapon(sheet: Worksheet, move: Move): Result<Worksheet, MoveRefusal | 'weapon-open'> {
  if (openMove(sheet)) return refuse('weapon-open');
  const refusal = moveRefusal(sheet.rules, chartOfSheet(sheet), armamentOfSheet(sheet), move);
  return refusal
    ? refuse(refusal)
    : accept({ ...sheet, moves: [...(sheet.moves ?? []), { ...move, shots: [] }] });
}

/** Enters or corrects what sonar read at this square. Null where no fleet fits that. */
export function withReading(sheet: Worksheet, at: Square, count: number): Worksheet | null {
  const moves = sheet.moves?.map((move) =>
    move !== 'loss' && move.weapon === 'sonar' && move.at === at ? { ...move, count } : move,
  );
  const next = { ...sheet, ...(moves && { moves }) };
  return someFleetFits(sheet.rules, chartOfSheet(next)) ? next : null;
}

export function withLoss(sheet: Worksheet): Worksheet {
  return { ...sheet, moves: [...(sheet.moves ?? []), 'loss'] };
}

/** Under rules with weapons it takes back the whole last move. */
export function withoutLastEntry(sheet: Worksheet): Worksheet {
  const { entries, moves } = sheet;
  const last = moves?.at(-1);
  if (!moves || !last) return { ...sheet, entries: entries.slice(0, -1) };
  const kept = entries.filter(({ square }) => last === 'loss' || !last.shots.includes(square));
  return { ...sheet, entries: kept, moves: moves.slice(0, -1) };
}

/** The chart that the entry at this square was made on. For a square with none, it is the whole chart. */
export function chartBefore({ entries, moves }: Worksheet, square: Square): Chart {
  const index = entries.findIndex((entry) => entry.square === square);
  return chartOfSheet({ entries: index < 0 ? entries : entries.slice(0, index), moves });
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
  const { rules, entries, moves } = sheet;
  const refusal = answer && entryRefusal(rules, chartBefore(sheet, square), square, answer);
  if (refusal) return refuse(refusal);
  const index = entries.findIndex((entry) => entry.square === square);
  const kept: Entry[] = [];
  const misfits: Entry[] = [];
  for (const [at, entry] of entries.entries()) {
    const isMisfit =
      at > index &&
      entryRefusal(rules, chartOfSheet({ entries: kept, moves }), entry.square, entry.answer) !== null;
    const previous = kept.at(-1);
    if (isMisfit) misfits.push(entry);
    if (at === index && answer) kept.push({ ...entry, answer });
    else if (at !== index && !isMisfit) kept.push(entry);
    // A past salvo stays over without its last shot. The one in hand opens again.
    else if (previous && entry.endsVolley && at < entries.length - 1)
      kept[kept.length - 1] = { ...previous, endsVolley: true };
  }
  const gone = [...misfits.map((entry) => entry.square), ...(answer ? [] : [square])];
  return accept({
    sheet: { ...sheet, entries: kept, ...(moves && { moves: withoutShots(moves, gone) }) },
    misfits,
  });
}

/** A salvo that already has as many results as the new size is over. */
export function withVolleySize(sheet: Worksheet, volleySize: number): Worksheet {
  const last = sheet.entries.at(-1);
  if (!last || volleyInHand(sheet).entered < volleySize) return { ...sheet, volleySize };
  return { ...sheet, volleySize, entries: sheet.entries.with(-1, { ...last, endsVolley: true }) };
}

/** Whether a worksheet from outside could have been entered. A fleet that fits the end fits every step. */
export function isSoundWorksheet({ rules, entries, volleySize, moves }: Worksheet): boolean {
  if (moves && (!rules.weapons || moves.some((move) => move !== 'loss' && !isOnBoard(move.at, rules.size))))
    return false;
  const struck = new Set<Square>();
  for (const { square, answer } of entries) {
    if (struck.has(square)) return false;
    if (answer.outcome !== 'miss') struck.add(square);
    if (answer.outcome !== 'sunk') continue;
    if (!answer.ship.includes(square) || !answer.ship.every((part) => struck.has(part))) return false;
  }
  return (
    volleySize <= newWorksheet(rules).volleySize &&
    chartFault(rules, chartOfSheet({ entries, moves })) === null
  );
}
