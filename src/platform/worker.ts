import { wrap, type Remote } from 'comlink';

/** Far longer than any thinking takes, so that only a worker that never answers is given up on. */
const PATIENCE_MS = 30_000;

export interface WorkerLink<Api> {
  /** Rejects, never hangs, if the worker cannot load or answer. The next call starts a new worker. */
  readonly call: <Value>(ask: (api: Remote<Api>) => Promise<Value>) => Promise<Value>;
  /** Loads the worker, unless it is running already. */
  readonly start: () => void;
  /** Ends the worker and rejects the calls that wait on it. */
  readonly stop: () => void;
}

export function linkWorker<Api>(spawn: () => Worker): WorkerLink<Api> {
  let running: { readonly worker: Worker; readonly api: Remote<Api> } | null = null;
  const waiting = new Set<(error: Error) => void>();

  function stop(): void {
    running?.worker.terminate();
    running = null;
    for (const reject of waiting) reject(new Error('The worker stopped'));
    waiting.clear();
  }

  function start(): Remote<Api> {
    if (!running) {
      const worker = spawn();
      worker.addEventListener('error', stop);
      running = { worker, api: wrap<Api>(worker) };
    }
    return running.api;
  }

  function call<Value>(ask: (api: Remote<Api>) => Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      const api = start();
      const timer = setTimeout(() => waiting.has(reject) && stop(), PATIENCE_MS);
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
