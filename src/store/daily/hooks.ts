import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { DAILY_RULES, dailyFleet, type Day } from '../../engine/internal.ts';
import { useAttention } from '../attention.ts';
import { usePar } from '../advice.ts';
import { today } from './days.ts';
import { dailyResults, keepResult, resultOn, type DailyResults, type Streaks } from '../saved/daily.ts';
import { streaksAsOf } from './tries.ts';

const CLOCK_CHECK_MS = 10_000;

function watchClock(onChange: () => void): () => void {
  const timer = setInterval(onChange, CLOCK_CHECK_MS);
  const unsubscribe = useAttention.subscribe(onChange);
  return () => {
    clearInterval(timer);
    unsubscribe();
  };
}

/** Today's date, which follows midnight and changes of time zone. */
export function useToday(): Day {
  return useSyncExternalStore(watchClock, today);
}

export function useDailyResults(): DailyResults {
  return useStore(dailyResults);
}

export function useStreaks(): Streaks {
  const [day, results] = [useToday(), useDailyResults()];
  return useMemo(() => streaksAsOf(day, results), [day, results]);
}

/** The day's par: the one kept with its result, or else worked out now. Null until it is known. */
export function useDailyPar(day: Day): number | 'failed' | null {
  const result = resultOn(useDailyResults(), day);
  const kept = result?.par ?? null;
  const fleet = useMemo(() => (kept === null ? dailyFleet(day) : null), [day, kept]);
  const worked = usePar(DAILY_RULES, fleet, day);
  useEffect(() => {
    if (result && typeof worked === 'number') keepResult(day, { ...result, par: worked });
  }, [day, result, worked]);
  return kept ?? worked;
}
