import { useEffect, useEffectEvent, useState } from 'react';
import type { Replay, Volley } from '../../engine/internal.ts';
import { platform } from '../platform.ts';
import { analysisOf, type Findings, type Focus } from './analysis.ts';
import type { Analyst } from './analyst.ts';

export interface Analysing extends Findings {
  /** Set once the worker has failed. It takes up the work where it stopped. */
  readonly retry: (() => void) | null;
}

/** Drawing after every piece of work would take longer than the work. */
const REDRAW_MS = 250;

/** Analyses one game in the worker for as long as the component is mounted. Key the component by its game. */
export function useAnalysis(replay: Replay, volleys: readonly Volley[], focus: Focus): Analysing {
  const [analysis] = useState(() => analysisOf(replay, volleys));
  const [findings, setFindings] = useState(analysis.findings);
  const [failed, setFailed] = useState(false);
  const currentFocus = useEffectEvent(() => focus);

  useEffect(() => {
    if (failed) return;
    let wanted = true;
    let analyst: Analyst | null = null;
    async function work(): Promise<void> {
      analyst = await platform().analyst();
      let latest = analysis.findings();
      let [shown, shownAt] = [latest, 0];
      while (wanted && latest.progress < 1) {
        await analysis.advance(analyst, currentFocus());
        latest = analysis.findings();
        const { volley } = currentFocus();
        const awaited = volley !== null && !shown.appraisals.has(volley);
        if (!awaited && latest.progress < 1 && performance.now() - shownAt < REDRAW_MS) continue;
        shownAt = performance.now();
        setFindings((shown = latest));
      }
      if (wanted) analyst.stop();
    }
    work().catch(() => {
      if (!wanted) return;
      setFindings(analysis.findings());
      setFailed(true);
    });
    return () => {
      wanted = false;
      analyst?.stop();
    };
  }, [analysis, failed]);

  return { ...findings, retry: failed ? () => setFailed(false) : null };
}
