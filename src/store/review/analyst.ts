import type { Appraisal, Chart, Fleet, FleetRules } from '../../engine/internal.ts';

/** The engine's `appraise` and `trialHunt`, run off the main thread. Calls reject if the worker fails. */
export interface Analyst {
  readonly appraise: (rules: FleetRules, chart: Chart, count: number) => Promise<Appraisal | null>;
  readonly trialHunt: (rules: FleetRules, fleet: Fleet | null, seed: number) => Promise<number>;
  /** Gets ready ahead of the first call. */
  readonly start: () => void;
  /** Ends the work in hand. The next call starts afresh. */
  readonly stop: () => void;
}
