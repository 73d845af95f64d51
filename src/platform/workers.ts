import { wrap, type Remote } from 'comlink';
import type { Move } from '../engine/internal.ts';
import type { Opponent } from '../match/opponent.ts';
import type { Analyst } from '../store/platform.ts';
import type { EngineApi } from './engine.worker.ts';

/** Far longer than any thinking takes, so that only a worker that never answers is given up on. */
export const WORKER_TIMEOUT_MS = 30_000;

interface EngineWorker {
  /** Rejects, never hangs, if the worker cannot load or answer. The next call starts a new worker. */
  readonly call: <Value>(ask: (api: Remote<EngineApi>) => Promise<Value>) => Promise<Value>;
  /** Loads the worker, unless it is running already. */
  readonly start: () => void;
  /** Ends the worker, and rejects the calls that wait on it with this reason. */
  readonly stop: (reason: string) => void;
}

function engineWorker(): EngineWorker {
  let running: { readonly worker: Worker; readonly api: Remote<EngineApi> } | null = null;
  const waiting = new Set<(error: Error) => void>();

  function stop(reason: string): void {
    running?.worker.terminate();
    running = null;
    for (const reject of waiting) reject(new Error(reason));
    waiting.clear();
  }

  function start(): Remote<EngineApi> {
    if (!running) {
      const worker = new Worker(new URL('engine.worker.ts', import.meta.url), { type: 'module' });
      // A script that cannot be fetched gives an event without a message.
      worker.addEventListener('error', ({ message }) => stop(message || 'The worker could not be loaded'));
      running = { worker, api: wrap<EngineApi>(worker) };
    }
    return running.api;
  }

  function call<Value>(ask: (api: Remote<EngineApi>) => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const api = start();
      const giveUp = (): void => {
        if (waiting.has(reject)) stop(`The worker gave no answer in ${WORKER_TIMEOUT_MS / 1000} s`);
      };
      const timer = setTimeout(giveUp, WORKER_TIMEOUT_MS);
      waiting.add(reject);
      ask(api)
        .finally(() => {
          clearTimeout(timer);
          waiting.delete(reject);
        })
        .then(resolve, reject);
    });
  }

  return { call, start: () => void start(), stop };
}

// Two workers, so that leaving a review can end its work without touching the computer player's.
const [playing, reviewing] = [engineWorker(), engineWorker()];

export const opponent: Opponent = {
  aim: (request) => playing.call((api) => api.aim(request)),
  move: (request) => playing.call<Move>((api) => api.chooseMove(request)),
  odds: (rules, chart) => playing.call((api) => api.odds(rules, chart)),
};

export const analyst: Analyst = {
  appraise: (...position) => reviewing.call((api) => api.appraise(...position)),
  trialHunt: (rules, fleet, seed) => reviewing.call((api) => api.trialHunt(rules, fleet, seed)),
  hidingHabit: (memory) => reviewing.call((api) => api.hidingHabit(memory)),
  start: reviewing.start,
  stop: () => reviewing.stop('The review was closed'),
};
