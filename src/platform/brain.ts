import type { Brain } from '../match/players.ts';
import type { BrainApi } from './brain.worker.ts';
import { linkWorker } from './worker.ts';

const link = linkWorker<BrainApi>(
  () => new Worker(new URL('brain.worker.ts', import.meta.url), { type: 'module' }),
);

export const brain: Brain = {
  aim: (request) => link.call((api) => api.aim(request)),
  odds: (rules, chart) => link.call((api) => api.odds(rules, chart)),
};
