import * as v from 'valibot';
import { DAILY_RULES, wholeNumber, type Day, type Outcome } from '../../engine/internal.ts';
import { load, readText, save, watchName, type Stored } from '../storage.ts';
import { formatDay, parseDay } from './days.ts';

/** A counted try that has ended. */
export interface DailyResult {
  /** What each shot did, in order. */
  readonly run: readonly Outcome[];
  /** Null until the Admiral has had its turn. */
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

export const storedDailyResults: Stored<DailyResults> = {
  name: 'daily',
  version: 1,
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
};

let latest: { readonly text: string | null; readonly results: DailyResults } = { text: null, results: {} };
const listeners = new Set<() => void>();

/** What is in storage now. It is the same object for as long as that does not change. */
export function loadResults(): DailyResults {
  const text = readText(storedDailyResults.name);
  if (text !== latest.text) {
    const results = load(storedDailyResults) ?? {};
    latest = { text: readText(storedDailyResults.name), results };
  }
  return latest.results;
}

/** Calls back when this tab or another keeps a result, until the returned function is called. */
export function watchResults(listener: () => void): () => void {
  listeners.add(listener);
  const stopWatching = watchName(storedDailyResults.name, listener);
  return () => {
    listeners.delete(listener);
    stopWatching();
  };
}

export function resultOn(results: DailyResults, day: Day): DailyResult | null {
  const packed = results[formatDay(day)];
  return packed ? { run: unpackRun(packed[0]), par: packed[1], zone: packed[2] } : null;
}

export function isSunk({ run }: Pick<DailyResult, 'run'>): boolean {
  return run.filter((outcome) => outcome === 'sunk').length === DAILY_RULES.lengths.length;
}

/** Keeps a day's first result. A later call can only add the par that it lacked. */
export function keepResult(day: Day, offered: DailyResult): void {
  const results = loadResults();
  const kept = resultOn(results, day);
  if (kept && (kept.par !== null || offered.par === null)) return;
  const { run, zone } = kept ?? offered;
  save<DailyResults>(storedDailyResults, { ...results, [formatDay(day)]: [packRun(run), offered.par, zone] });
  for (const listener of listeners) listener();
}
