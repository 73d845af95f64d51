import { useEffect, useState } from 'react';
import type { Chart, FleetRules } from '../engine/internal.ts';
import type { Odds } from '../match/players.ts';
import { platform } from './platform.ts';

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
