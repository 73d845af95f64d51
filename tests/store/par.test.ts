import { expect, test } from 'vitest';
import { finishedHunt, firedSquares } from '../../src/engine/internal.ts';
import { workOutPar } from '../../src/store/advice.ts';
import { fakePlatform } from '../support/platform.ts';

const rules = { size: 6, lengths: [3, 2], touching: true };
const fleet = [
  [0, 1, 2],
  [28, 34],
];

test('par is the length of the Admiral’s own hunt, with no memory and no sight of the fleet', async () => {
  const { requests } = fakePlatform();
  const par = await workOutPar(rules, fleet, 7, new AbortController().signal);
  expect(requests[0]).toEqual({
    level: 'admiral',
    rules,
    chart: { misses: [], hits: [], sunk: [] },
    count: 1,
    seed: 7,
  });
  const allButLast = firedSquares(requests.at(-1).chart);
  const last = fleet.flat().filter((square) => !allButLast.includes(square));
  const game = finishedHunt(rules, { fleet, salt: '' }, [...allButLast, ...last]);
  expect([game.ending.cause, game.shots.length]).toEqual(['sunk', par]);
  expect(await workOutPar(rules, fleet, 7, new AbortController().signal)).toBe(par);
});

test('leaving stops the work', async () => {
  const { requests } = fakePlatform();
  await expect(workOutPar(rules, fleet, 7, AbortSignal.abort())).rejects.toThrow(/abort/i);
  expect(requests).toHaveLength(1);
});
