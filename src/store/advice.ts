import { useEffect, useMemo, useState } from 'react';
import {
  answerShot,
  chartOfEntries,
  EMPTY_CHART,
  firedSquares,
  markChart,
  volleyInHand,
  type Chart,
  type Fleet,
  type FleetRules,
  type Square,
} from '../engine/internal.ts';
import type { Odds } from '../match/players.ts';
import { platform } from './platform.ts';
import type { SavedTable } from './saved/table.ts';

export interface Advice {
  readonly chart: Chart;
  readonly allSunk: boolean;
  /** Null while they are worked out, and once the fleet is sunk. */
  readonly odds: Odds | null;
  /** The Admiral's shots for this turn whose results are still to come. Null while it thinks. */
  readonly shots: readonly Square[] | null;
  readonly failed: boolean;
}

export function useAdvice({ sheet, seed }: SavedTable): Advice {
  const { rules } = sheet;
  const chart = useMemo(() => chartOfEntries(sheet.entries), [sheet]);
  const allSunk = chart.sunk.length === rules.lengths.length;
  const odds = useOdds(rules, allSunk ? null : chart);
  const [aimed, setAimed] = useState<{ chart: Chart; shots: readonly Square[] | null } | null>(null);
  useEffect(() => {
    if (allSunk) return undefined;
    let wanted = true;
    const volley = volleyInHand(sheet);
    const fired = firedSquares(chart);
    void platform()
      .opponent.aim({ level: 'admiral', rules: sheet.rules, chart: volley.chart, count: volley.count, seed })
      .then(
        (all) => all.filter((square) => !fired.includes(square)).slice(0, volley.count - volley.entered),
        () => null,
      )
      .then((shots) => wanted && setAimed({ chart, shots }));
    return () => {
      wanted = false;
    };
  }, [sheet, chart, seed, allSunk]);
  const answer = aimed?.chart === chart ? aimed : undefined;
  return {
    chart,
    allSunk,
    odds: odds === 'failed' ? null : odds,
    shots: answer?.shots ?? null,
    failed: odds === 'failed' || answer?.shots === null,
  };
}

/** One request at a time, so that positions which have passed are skipped and never hold up a shot. */
let queue: Promise<unknown> = Promise.resolve();

/** The odds for a chart, worked out in the worker. Null until they arrive, and for no chart. */
export function useOdds(rules: FleetRules, chart: Chart | null): Odds | 'failed' | null {
  const [answer, setAnswer] = useState<{ chart: Chart; odds: Odds | 'failed' } | null>(null);
  useEffect(() => {
    let wanted = true;
    queue = queue.then(async () => {
      if (!wanted || !chart) return;
      const odds = await platform()
        .opponent.odds(rules, chart)
        .catch(() => null);
      if (wanted) setAnswer({ chart, odds: odds ?? 'failed' });
    });
    return () => {
      wanted = false;
    };
  }, [rules, chart]);
  return answer?.chart === chart ? answer.odds : null;
}

/** How many shots the Admiral needs for this fleet. It has no memory, and is told only its own results. */
export async function workOutPar(
  rules: FleetRules,
  fleet: Fleet,
  seed: number,
  signal: AbortSignal,
): Promise<number> {
  let chart = EMPTY_CHART;
  let shots = 0;
  for (; chart.sunk.length < fleet.length; shots++) {
    const [square] = await platform().opponent.aim({ level: 'admiral', rules, chart, count: 1, seed });
    signal.throwIfAborted();
    if (square === undefined) throw new Error('The Admiral found no square to fire at');
    chart = markChart(chart, square, answerShot(fleet, chart, square));
  }
  return shots;
}

/** The Admiral's score for a fleet. Null until it is known, and for no fleet. */
export function usePar(rules: FleetRules, fleet: Fleet | null, seed: number): number | 'failed' | null {
  const [answer, setAnswer] = useState<{ fleet: Fleet; par: number | 'failed' } | null>(null);
  useEffect(() => {
    if (!fleet) return undefined;
    const controller = new AbortController();
    workOutPar(rules, fleet, seed, controller.signal).then(
      (par) => setAnswer({ fleet, par }),
      () => controller.signal.aborted || setAnswer({ fleet, par: 'failed' }),
    );
    return () => controller.abort();
  }, [rules, fleet, seed]);
  return answer?.fleet === fleet ? answer.par : null;
}
