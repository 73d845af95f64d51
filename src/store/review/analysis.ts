import {
  averageOf,
  bySeat,
  knownBaseline,
  otherSeat,
  rateHiding,
  SEATS,
  trialCount,
} from '../../engine/internal.ts';
import type { Appraisal, BySeat, HidingRating, Replay, Seat, Volley } from '../../engine/internal.ts';
import type { Analyst } from './analyst.ts';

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
  const appraisals = new Map<Volley, Appraisal | null>();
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
      appraisals.set(volley, await analyst.appraise(rules, volley.chart, volley.shots.length));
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
