import { useEffect, useMemo, useState } from 'react';
import {
  chartOfEntries,
  firedSquares,
  volleyInHand,
  type Chart,
  type Square,
} from '../../engine/internal.ts';
import type { Odds } from '../../match/players.ts';
import { useOdds } from '../odds.ts';
import { platform } from '../platform.ts';
import type { SavedTable } from './saved.ts';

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
