/** What screens ask of the computer outside its own turns: odds, par, and the table helper's advice. */
import { useEffect, useMemo, useState } from 'react';
import {
  answerShot,
  chartOfEntries,
  EMPTY_CHART,
  firedSquares,
  markChart,
  volleyInHand,
} from '../engine/internal.ts';
import type { Chart, Fleet, FleetRules, Odds, Square, Worksheet } from '../engine/internal.ts';
import { reportError } from './notices.ts';
import { platform } from './platform.ts';
import type { SavedTable } from './saved/table.ts';

/** Null while it is worked out, and where nothing was asked. */
export type Pending<Value> = Value | 'failed' | null;

type Question<Value> = (signal: AbortSignal) => Promise<Value | null>;

/** The answer to the latest question. A question is asked again whenever it is a new function. */
export function useAnswer<Value>(question: Question<Value> | null): Pending<Value> {
  const [answered, setAnswered] = useState<{ question: Question<Value>; answer: Pending<Value> } | null>(
    null,
  );
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    void question?.(signal)
      .catch((cause: unknown) => {
        if (!signal.aborted) reportError(cause);
      })
      .then((answer) => signal.aborted || setAnswered({ question, answer: answer ?? 'failed' }));
    return () => controller.abort();
  }, [question]);
  return answered?.question === question ? answered.answer : null;
}

/** One request at a time, so that positions which have passed are skipped and never hold up a shot. */
let oddsQueue: Promise<unknown> = Promise.resolve();

function queuedOdds(rules: FleetRules, chart: Chart, signal: AbortSignal): Promise<Odds | null> {
  const odds = oddsQueue.then(() => (signal.aborted ? null : platform().opponent.odds(rules, chart)));
  oddsQueue = Promise.allSettled([odds]);
  return odds;
}

export function useOdds(rules: FleetRules, chart: Chart | null): Pending<Odds> {
  return useAnswer(useMemo(() => chart && ((signal) => queuedOdds(rules, chart, signal)), [rules, chart]));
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

export function usePar(rules: FleetRules, fleet: Fleet | null, seed: number): Pending<number> {
  return useAnswer(
    useMemo(() => fleet && ((signal) => workOutPar(rules, fleet, seed, signal)), [rules, fleet, seed]),
  );
}

export interface Advice {
  readonly chart: Chart;
  readonly allSunk: boolean;
  /** Null while they are worked out, and once the fleet is sunk. */
  readonly odds: Odds | null;
  /** The Admiral's shots for this turn whose results are still to come. Null while it thinks. */
  readonly shots: readonly Square[] | null;
  readonly failed: boolean;
}

async function shotsToCall(sheet: Worksheet, seed: number): Promise<Square[]> {
  const { chart, count, entered } = volleyInHand(sheet);
  const fired = firedSquares(chartOfEntries(sheet.entries));
  const volley = await platform().opponent.aim({ level: 'admiral', rules: sheet.rules, chart, count, seed });
  return volley.filter((square) => !fired.includes(square)).slice(0, count - entered);
}

export function useAdvice({ sheet, seed }: SavedTable): Advice {
  const chart = useMemo(() => chartOfEntries(sheet.entries), [sheet]);
  const allSunk = chart.sunk.length === sheet.rules.lengths.length;
  const odds = useOdds(sheet.rules, allSunk ? null : chart);
  const shots = useAnswer(
    useMemo(() => (allSunk ? null : () => shotsToCall(sheet, seed)), [sheet, seed, allSunk]),
  );
  return {
    chart,
    allSunk,
    odds: odds === 'failed' ? null : odds,
    shots: shots === 'failed' ? null : shots,
    failed: odds === 'failed' || shots === 'failed',
  };
}
