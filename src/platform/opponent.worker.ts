import { expose } from 'comlink';
import { aim, odds, type Chart, type FleetRules } from '../engine/internal.ts';
import type { Odds } from '../match/players.ts';

const api = {
  aim,
  odds(rules: FleetRules, chart: Chart): Odds | null {
    const result = odds(rules, chart);
    return result.ok ? result.value : null;
  },
};

export type OpponentApi = typeof api;

expose(api);
