import { afterEach, expect, it, vi } from 'vitest';
import { inTurns, printComparison } from '../../tools/bench/page/comparison.ts';

afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
});

it('lets each game go first in turn, and keeps their results apart', async () => {
  let visits = 0;
  const urls = { released: 'old', today: 'new' };
  expect(await inTurns({ urls }, 2, async (url) => `${url} ${++visits}`)).toEqual({
    released: ['old 1', 'old 4'],
    today: ['new 2', 'new 3'],
  });
});

it.each([
  [{ ratioAtMost: 0.6 }, 60, 'met'],
  [{ ratioAtMost: 0.6 }, 61, 'MISSED'],
  [{ atMost: 50 }, 50, 'met'],
  [{ atMost: 50 }, 51, 'MISSED'],
  [{ atLeast: 95 }, 95, 'met'],
  [{ atLeast: 95 }, 94, 'MISSED'],
  [{ atMost: 50 }, NaN, 'MISSED'],
])('judges %o with a figure of %d as %s', (target, today, verdict) => {
  const log = vi.spyOn(console, 'log').mockReturnValue();
  printComparison({ released: 100, today }, { label: 'Press', figure: (value) => value, target });
  expect(log.mock.lastCall[0].split(': ').at(-1)).toBe(verdict);
  expect(process.exitCode).toBe(verdict === 'met' ? undefined : 1);
});
