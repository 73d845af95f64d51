import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  aim,
  EMPTY_CHART,
  LEVELS,
  PRESETS,
  seededRandom,
  shuffled,
  shuffleFleet,
} from '../../../src/engine/internal.ts';
import { anySeed, legalFleetRules } from '../../support/arbitraries.ts';
import { ships, squares } from '../../support/boards.ts';
import { hunt, meanTurns } from './hunt.ts';

describe.each(LEVELS)('%s', (level) => {
  test('sinks any fleet with legal shots and salvoes, under any rules', () => {
    const counts = fc.oneof(fc.constant(1), fc.integer({ min: 2, max: 12 }));
    fc.assert(
      fc.property(fc.oneof(legalFleetRules(8), legalFleetRules()), anySeed, counts, (rules, seed, count) => {
        const fleet = shuffleFleet(rules, seededRandom(seed));
        const { shots } = hunt(level, rules, fleet, { seed, count });
        expect(shots).toEqual(expect.arrayContaining(fleet.flat()));
      }),
      { numRuns: 25 },
    );
  });

  test.each([
    ['side by side', ships('C3 C5', 'D3 D5')],
    ['end to end', ships('C3 E3', 'F3 H3')],
    ['through A1', ships('A1 C1', 'A2 A4')],
  ])('sinks ships that lie %s without repeating a shot', (_, fleet) => {
    for (let seed = 0; seed < 4; seed++) {
      const { shots } = hunt(level, { size: 10, lengths: [3, 3], touching: true }, fleet, { seed });
      expect(new Set(shots).size).toBe(shots.length);
      expect(shots).toEqual(expect.arrayContaining(fleet.flat()));
    }
  });

  test.each([1, 4])('answers a request for %i the same way, whatever the order of the lists', (count) => {
    const rules = PRESETS.classic;
    const random = seededRandom(count);
    const { shots, charts } = hunt(level, rules, shuffleFleet(rules, random), { count });
    const again = charts.toReversed().map(({ misses, hits, sunk }) => {
      const chart = {
        misses: shuffled(misses, random),
        hits: shuffled(hits, random),
        sunk: shuffled(sunk, random),
      };
      return aim({ level, rules, chart, count, seed: 1 });
    });
    expect(again.toReversed().flat()).toEqual(shots);
  });
});

test.each(LEVELS.slice(1))(
  '%s follows hits on D9 and E9 with C9 or F9 where ships may not touch',
  (level) => {
    const chart = { ...EMPTY_CHART, hits: squares('D9 E9') };
    for (let seed = 0; seed < 20; seed++) {
      const [shot] = aim({ level, rules: PRESETS.seaBattle, chart, count: 1, seed });
      expect(squares('C9 F9')).toContain(shot);
    }
  },
);

test.each([
  ['easy', 94, 96.5],
  ['normal', 54, 64],
  ['hard', 48, 52],
] as const)('%s needs between %d and %d shots on average', (level, least, most) => {
  const shots = meanTurns(level, PRESETS.classic, 150);
  expect(shots).toBeGreaterThan(least);
  expect(shots).toBeLessThan(most);
});
