import type { Analyst } from '../store/platform.ts';
import type { AnalystApi } from './analyst.worker.ts';
import { linkWorker } from './worker.ts';

/** A worker of its own, so that leaving a review can end it without touching the computer player's. */
const link = linkWorker<AnalystApi>(
  () => new Worker(new URL('analyst.worker.ts', import.meta.url), { type: 'module' }),
);

export const analyst: Analyst = {
  appraise: (rules, chart, count) => link.call((api) => api.appraise(rules, chart, count)),
  trialHunt: (rules, fleet, seed) => link.call((api) => api.trialHunt(rules, fleet, seed)),
  start: link.start,
  stop: link.stop,
};
