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
    rules: { ...rules, turns: 'solo' },
    chart: { misses: [], hits: [], sunk: [] },
    armament: { charge: 0, pinged: false },
    seed: 7,
  });
  const allButLast = firedSquares(requests.at(-1).chart);
  const last = fleet.flat().filter((square) => !allButLast.includes(square));
  const game = finishedHunt(rules, { fleet, salt: '' }, [...allButLast, ...last]);
  expect([game.ending.cause, game.shots.length]).toEqual(['sunk', par]);
  expect(await workOutPar(rules, fleet, 7, new AbortController().signal)).toBe(par);
});

test('with weapons, par counts a torpedo or an air strike as one shot and sonar as none', async () => {
  const moves = [
    ...[6, 7, 8].map((at) => ({ weapon: 'shell', at })),
    { weapon: 'sonar', at: 1 },
    ...[9, 10, 11].map((at) => ({ weapon: 'shell', at })),
    { weapon: 'torpedo', at: 24, heading: 'east' },
    ...[34, 0, 1, 2].map((at) => ({ weapon: 'shell', at })),
  ];
  fakePlatform({ opponent: { move: async () => moves.shift() } });
  expect(await workOutPar({ ...rules, weapons: true }, fleet, 7, new AbortController().signal)).toBe(11);
});

test('leaving stops the work', async () => {
  const { requests } = fakePlatform();
  await expect(workOutPar(rules, fleet, 7, AbortSignal.abort())).rejects.toThrow(/abort/i);
  expect(requests).toEqual([]);
});
