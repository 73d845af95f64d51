import { useEffect, useEffectEvent, useState } from 'react';
import {
  averageOf,
  bySeat,
  knownBaseline,
  otherSeat,
  rateHiding,
  SEATS,
  stepsOf,
  trialCount,
  type Appraisal,
  type BySeat,
  type HidingRating,
  type Replay,
  type Seat,
  type Volley,
} from '../../engine/internal.ts';
import { reportError } from '../notices.ts';
import { platform, type Analyst } from '../platform.ts';
import { gradedInPlay } from './live-grading.ts';

/** What has been worked out so far. */
export interface Findings {
  /** Null for a position that no fleet fits. */
  readonly appraisals: ReadonlyMap<Volley, Appraisal | null>;
  /** By the fleet's owner. */
  readonly hiding: BySeat<HidingRating | null>;
  /** From 0 to 1. */
  readonly progress: number;
}

/** What the reader is looking at, which is worked out first. */
export interface Focus {
  readonly seat: Seat;
  readonly volley: Volley | null;
}

export interface Analysis {
  readonly findings: () => Findings;
  /** Does the most urgent piece of work. If that fails nothing is lost, and it can be asked for again. */
  readonly advance: (analyst: Analyst, focus: Focus) => Promise<void>;
}

export function analysisOf({ rules, fleets }: Replay, volleys: readonly Volley[]): Analysis {
  const appraisals = gradedInPlay(rules, volleys);
  const baseline = knownBaseline(rules);
  const count = trialCount(rules);
  const fleetTrials = bySeat((seat) => ({
    fleet: fleets[seat],
    wanted: fleets[seat] ? count : 0,
    shots: new Array<number>(),
  }));
  const needsBaseline = !baseline && SEATS.some((seat) => fleets[seat]);
  // Random fleets differ from each other as well, so they need more hunts.
  const randomTrials = { fleet: null, wanted: needsBaseline ? 2 * count : 0, shots: new Array<number>() };
  const trials = [randomTrials, ...fleetTrials];
  const total = trials.reduce((sum, { wanted }) => sum + wanted, volleys.length);

  function hidingOf(seat: Seat): HidingRating | null {
    const { shots } = fleetTrials[seat];
    if (shots.length < count || randomTrials.shots.length < randomTrials.wanted) return null;
    return rateHiding(averageOf(shots), baseline ?? averageOf(randomTrials.shots));
  }

  function findings(): Findings {
    const done = trials.reduce((sum, { shots }) => sum + shots.length, appraisals.size);
    return { appraisals: new Map(appraisals), hiding: bySeat(hidingOf), progress: total ? done / total : 1 };
  }

  async function advance(analyst: Analyst, { seat, volley: shown }: Focus): Promise<void> {
    const volley = [shown, ...volleys.filter((one) => one.seat === seat), ...volleys].find(
      (one) => one && !appraisals.has(one),
    );
    if (volley) {
      appraisals.set(
        volley,
        await analyst.appraise(rules, volley.chart, stepsOf(volley).length, volley.armament),
      );
      return;
    }
    const trial = [randomTrials, fleetTrials[seat], fleetTrials[otherSeat(seat)]].find(
      ({ shots, wanted }) => shots.length < wanted,
    );
    if (!trial) return;
    const seed = trial.shots.length;
    trial.shots[seed] = await analyst.trialHunt(rules, trial.fleet, seed);
  }

  return { findings, advance };
}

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
    work().catch((cause: unknown) => {
      if (!wanted) return;
      reportError(cause);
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
