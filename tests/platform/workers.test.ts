import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

/** The workers that were started. Each answers with `api` where there is one, and is otherwise silent. */
let workers, api, opponent, analyst, WORKER_TIMEOUT_MS;

function FakeWorker() {
  const { port1, port2 } = new MessageChannel();
  if (api) expose(api, port2);
  port1.terminate = vi.fn(() => port1.close());
  workers.push(port1);
  return port1;
}

beforeEach(async () => {
  [workers, api] = [[], null];
  vi.stubGlobal('Worker', FakeWorker);
  vi.resetModules();
  ({ opponent, analyst, WORKER_TIMEOUT_MS } = await import('../../src/platform/workers.ts'));
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
});
afterEach(() => {
  for (const worker of workers) worker.close();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('a worker that never answers is given up on, and the next call starts another', async () => {
  const failed = vi.fn();
  const waiting = [opponent.aim({}), opponent.odds({}, {})].map((call) => call.catch(failed));
  await vi.advanceTimersByTimeAsync(WORKER_TIMEOUT_MS - 1);
  expect(failed).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  await Promise.all(waiting);
  expect(failed.mock.calls.flat().map(({ message }) => message)).toEqual(
    Array(2).fill('The worker gave no answer in 30 s'),
  );
  expect(workers[0].terminate).toHaveBeenCalledOnce();

  api = { aim: () => [7] };
  expect(await opponent.aim({})).toEqual([7]);
  await vi.advanceTimersByTimeAsync(2 * WORKER_TIMEOUT_MS);
  expect(workers[1].terminate).not.toHaveBeenCalled();
});

test('an error in the worker arrives with its message', async () => {
  api = { aim: () => Promise.reject(new RangeError('No square is open')) };
  await expect(opponent.aim({})).rejects.toThrow('No square is open');
});

test('a worker that cannot load says so at once', async () => {
  const call = opponent.aim({});
  workers[0].dispatchEvent(new Event('error'));
  await expect(call).rejects.toThrow('could not be loaded');
});

test('closing a review leaves the computer player thinking', async () => {
  api = { aim: () => [7], appraise: () => new Promise(() => {}) };
  const [shot, appraisal] = [opponent.aim({}), analyst.appraise({}, {}, 1)];
  analyst.stop();
  await expect(appraisal).rejects.toThrow('The review was closed');
  expect(await shot).toEqual([7]);
});
