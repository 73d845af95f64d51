import { expose } from 'comlink';
import { appraise, trialHunt } from '../engine/internal.ts';

const api = { appraise, trialHunt };

export type AnalystApi = typeof api;

expose(api);
