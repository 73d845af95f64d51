import { useEffect, useState } from 'react';
import { answerShot, EMPTY_CHART, markChart, type Fleet, type FleetRules } from '../../engine/internal.ts';
import { platform } from '../platform.ts';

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
