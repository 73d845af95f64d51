import { describe, expect, test } from 'vitest';
import { finalScores, gradedGame, shareBelowGood } from '../../../tools/bench/games.ts';
import {
  averageOf,
  knownBaseline,
  LEVELS,
  PRESETS,
  rateHiding,
  trialHunt,
} from '../../../src/engine/internal.ts';
import { STANDARD_FLEET } from '../../support/boards.ts';

const times = <Value>(count: number, work: (seed: number) => Value) =>
  Array.from({ length: count }, (_, seed) => work(seed));

describe('simulated games', () => {
  test('show skill rising with the level, little luck, and the Admiral almost never below good', () => {
    const games = LEVELS.map((level, rank) =>
      times(3 + 2 * rank, (seed) => gradedGame(PRESETS.standard, level, seed)),
    );
    const skills = games.map((played) => averageOf(finalScores(played, 'skill')).mean);
    for (const [rank, skill] of skills.slice(1).entries()) expect(skill).toBeGreaterThan(skills[rank]! + 5);
    const luck = averageOf(finalScores(games.flat(), 'luck'));
    expect(Math.abs(luck.mean)).toBeLessThan(3 * luck.error);
    expect(shareBelowGood(games.at(-1)!)).toBeLessThan(0.02);
  });

  test('show the Admiral’s salvos almost never below good', () => {
    const rules = { ...PRESETS.standard, turns: 'salvo' } as const;
    expect(shareBelowGood(times(6, (seed) => gradedGame(rules, 'admiral', seed)))).toBeLessThan(0.03);
  });
});

describe('the hiding rating', () => {
  test('counts the shots of a whole hunt, which varies with the seed alone', () => {
    const hunts = () => times(4, (seed) => trialHunt(PRESETS.standard, STANDARD_FLEET, seed));
    const shots = hunts();
    expect(Math.min(...shots)).toBeGreaterThan(14);
    expect(new Set(shots).size).toBeGreaterThan(1);
    expect(hunts()).toEqual(shots);
  });

  // Measuring a baseline closely takes thousands of hunts, which tests/slow/baselines.test.ts plays. Its
  // finding holds for as long as the Admiral plays as it did. If a total here changes, run that test before
  // recording the new one.
  test.each([
    ['standard', 40.6, 994],
    ['batalhaNaval', 61, 1494],
    ['classic', 44.1, 1158],
    ['seaBattle', 55.5, 1391],
  ] as const)('has the %s baseline and the Admiral that were checked together', (preset, baseline, total) => {
    const shots = times(25, (seed) => trialHunt(PRESETS[preset], null, seed));
    expect(shots.reduce((sum, count) => sum + count)).toBe(total);
    expect(knownBaseline(PRESETS[preset])!.mean).toBe(baseline);
  });

  test('claims no difference that chance could make', () => {
    const verdict = (mean: number, error: number) =>
      rateHiding({ mean, error }, { mean: 40, error: 0 }).verdict;
    expect([verdict(44, 1), verdict(44, 3), verdict(41, 0), verdict(36, 1)]).toEqual([
      'harder',
      'alike',
      'alike',
      'easier',
    ]);
  });
});
