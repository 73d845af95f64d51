import * as v from 'valibot';
import { DAILY_RULES, wholeNumber, type Day, type Outcome } from '../../engine/internal.ts';
import { formatDay, parseDay } from '../daily/days.ts';
import { defineFormat } from '../format.ts';
import { persisted } from '../persisted.ts';

/** A counted try that has ended. */
export interface DailyResult {
  /** What each shot did, in order. */
  readonly run: readonly Outcome[];
  /** Release 1.0 could keep a result before it knew the par. */
  readonly par: number | null;
  /** Hours ahead of UTC where it was played. */
  readonly zone: number;
}

/** About 40 characters a day, keyed by date. */
export type DailyResults = Readonly<
  Record<string, readonly [run: string, par: number | null, zone: number] | undefined>
>;

const OUTCOMES: readonly Outcome[] = ['miss', 'hit', 'sunk'];

/** One number in base 3, with a leading 1 that keeps the opening misses, written in hexadecimal. */
function packRun(run: readonly Outcome[]): string {
  return run.reduce((packed, outcome) => packed * 3n + BigInt(OUTCOMES.indexOf(outcome)), 1n).toString(16);
}

function unpackRun(text: string): Outcome[] {
  return Array.from(BigInt(`0x${text}`).toString(3).slice(1), (digit) => OUTCOMES[Number(digit)] ?? 'miss');
}

const dateSchema = v.pipe(
  v.string(),
  v.length(10),
  v.check((text) => parseDay(text) !== null, 'a calendar date'),
);

export const dailyFormat = defineFormat<DailyResults, DailyResults>({
  name: 'daily',
  empty: {},
  schema: v.record(
    dateSchema,
    v.strictTuple([
      v.pipe(v.string(), v.regex(/^[0-9a-f]{1,41}$/)),
      v.nullable(wholeNumber(1, DAILY_RULES.size ** 2)),
      wholeNumber(-24, 24),
    ]),
  ),
  // A day has one counted try, so the one that is here stays.
  merge: (here, brought) => ({ ...brought, ...here }),
});

export const dailyResults = persisted(dailyFormat);

export function resultOn(results: DailyResults, day: Day): DailyResult | null {
  const packed = results[formatDay(day)];
  return packed ? { run: unpackRun(packed[0]), par: packed[1], zone: packed[2] } : null;
}

export function isSunk({ run }: Pick<DailyResult, 'run'>): boolean {
  return run.filter((outcome) => outcome === 'sunk').length === DAILY_RULES.lengths.length;
}

/** Keeps a day's first result. A later call can only add the par that it lacked. */
export function keepResult(day: Day, offered: DailyResult): void {
  const results = dailyResults.getState();
  const kept = resultOn(results, day);
  if (kept && (kept.par !== null || offered.par === null)) return;
  const { run, zone } = kept ?? offered;
  dailyResults.set({ ...results, [formatDay(day)]: [packRun(run), offered.par, zone] });
}

/** A day, and the hours ahead of UTC where it was spent. */
export interface LocalDay {
  readonly day: Day;
  readonly zone: number;
}

export interface Streaks {
  readonly current: number;
  readonly best: number;
  /** Fleets sunk in all. */
  readonly sunk: number;
}

/** Clocks that go forward this far have crossed the date line, where a whole date can pass in the air. */
const DATE_LINE_HOURS = 12;

function follows(earlier: LocalDay, later: LocalDay): boolean {
  return later.day - earlier.day <= (later.zone - earlier.zone >= DATE_LINE_HOURS ? 2 : 1);
}

/** Days in a row on which the fleet was sunk. A streak stands until a whole day has been missed or given up. */
export function streaksOf(results: DailyResults, now: LocalDay): Streaks {
  let [current, best, sunk] = [0, 0, 0];
  let last: LocalDay | null = null;
  for (const date of Object.keys(results).toSorted()) {
    const day = parseDay(date) ?? 0;
    const result = resultOn(results, day);
    if (!result) continue;
    const played = { day, zone: result.zone };
    current = !isSunk(result) ? 0 : last && follows(last, played) ? current + 1 : 1;
    best = Math.max(best, current);
    sunk += Math.sign(current);
    last = played;
  }
  return { current: last && follows(last, now) ? current : 0, best, sunk };
}
