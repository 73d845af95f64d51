import { expose } from 'comlink';
import {
  aim,
  appraiseTurn,
  chooseMove,
  hidingHabit,
  odds,
  trialHunt,
  type Chart,
  type FleetRules,
  type Odds,
} from '../engine/internal.ts';

const api = {
  aim,
  appraise: appraiseTurn,
  chooseMove,
  trialHunt,
  hidingHabit,
  odds(rules: FleetRules, chart: Chart): Odds | null {
    const result = odds(rules, chart);
    return result.ok ? result.value : null;
  },
};

export type EngineApi = typeof api;

expose(api);
