import { expect, test } from 'vitest';
import { PEOPLE, trial } from '../../../tools/bench/pongball-player.ts';
import { MAX_BALL_SPEED } from '../../../src/side-games/pongball/field.ts';
import { nthLevel } from '../../../src/side-games/pongball/level.ts';
import { MAPS } from '../../../src/side-games/pongball/maps.ts';

test('there are eight different maps, each the same for both sides', () => {
  expect(new Set(MAPS.map(({ rocks, crates }) => [...rocks, '|', ...crates].join())).size).toBe(8);
  for (const { rocks, crates, buoys } of MAPS)
    for (const squares of [rocks, crates, new Set(buoys)])
      expect(new Set([...squares].map((square) => 15 * 21 - 1 - square))).toEqual(squares);
});

test('the maps repeat, and the ball is faster at every level until it can go no faster', () => {
  expect(nthLevel(MAPS, 11).rocks).toBe(MAPS[2].rocks);
  for (let number = 1; number < 20; number++)
    expect(nthLevel(MAPS, number + 1).ballSpeed).toBeGreaterThan(nthLevel(MAPS, number).ballSpeed);
  expect(nthLevel(MAPS, 1000).ballSpeed).toBe(MAX_BALL_SPEED);
});

test('a beginner wins the first level', () => {
  expect(trial(MAPS[0], PEOPLE.beginner, 12).won).toBe(1);
});

// Neighbouring levels need hundreds of games to tell apart, which the benchmark plays.
test('later levels are steadily harder', () => {
  const margins = [1, 3, 6, 8, 12].map((number) => trial(nthLevel(MAPS, number), PEOPLE.regular, 14).margin);
  expect(margins).toEqual(margins.toSorted((one, other) => other - one));
  expect(margins[0]).toBeGreaterThan(4);
  expect(margins.at(-1)).toBeLessThan(0);
});
