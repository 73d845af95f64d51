import { useEffect, useMemo, useSyncExternalStore } from 'react';
import { useStore } from 'zustand';
import { dailyPar, type Day } from '../../engine/internal.ts';
import { useAttention } from '../attention.ts';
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

/** The day's par, or the one that is kept with its result. A result that was kept without one gains it. */
export function useDailyPar(day: Day): number {
  const result = resultOn(useDailyResults(), day);
  const kept = result?.par;
  const par = useMemo(() => kept ?? dailyPar(day), [day, kept]);
  useEffect(() => {
    if (result) keepResult(day, { ...result, par });
  }, [day, result, par]);
  return par;
}
