import type { Day } from '../../engine/internal.ts';
import { parseDay } from './days.ts';
import { isSunk, resultOn, type DailyResults } from './results.ts';

/** A day, and the hours ahead of UTC where it was spent. */
export interface Whereabouts {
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

function follows(earlier: Whereabouts, later: Whereabouts): boolean {
  return later.day - earlier.day <= (later.zone - earlier.zone >= DATE_LINE_HOURS ? 2 : 1);
}

/** Days in a row on which the fleet was sunk. A streak stands until a whole day has been missed or given up. */
export function streaksOf(results: DailyResults, now: Whereabouts): Streaks {
  let [current, best, sunk] = [0, 0, 0];
  let last: Whereabouts | null = null;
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
