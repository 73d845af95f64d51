import type { Opponent } from '../match/players.ts';
import type { OpponentApi } from './opponent.worker.ts';
import { linkWorker } from './worker.ts';

const link = linkWorker<OpponentApi>(
  () => new Worker(new URL('opponent.worker.ts', import.meta.url), { type: 'module' }),
);

export const opponent: Opponent = {
  aim: (request) => link.call((api) => api.aim(request)),
  odds: (rules, chart) => link.call((api) => api.odds(rules, chart)),
};
