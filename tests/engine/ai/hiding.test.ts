import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  allSquares,
  fleetFault,
  hideFleet,
  isUpright,
  LEVELS,
  PRESETS,
  seededRandom,
} from '../../../src/engine/internal.ts';
import { anySeed, legalFleetRules } from '../../support/arbitraries.ts';
import { mean } from './hunt.ts';

test('every level hides a legal fleet under any rules, the same for the same seed', () => {
  fc.assert(
    fc.property(fc.constantFrom(...LEVELS), legalFleetRules(), anySeed, (level, rules, seed) => {
      const fleet = hideFleet(level, rules, seededRandom(seed));
      expect(fleetFault(fleet, rules)).toBeNull();
      expect(hideFleet(level, rules, seededRandom(seed))).toEqual(fleet);
    }),
    { numRuns: 40 },
  );
});

test("the Admiral's fleets use the board more evenly than random ones, in both headings", () => {
  const random = seededRandom(1);
  const fleets = Array.from({ length: 1000 }, () => hideFleet('admiral', PRESETS.classic, random));
  const use = allSquares(10).map((square) =>
    mean(fleets.map((fleet) => Number(fleet.some((ship) => ship.includes(square))))),
  );
  // Random fleets cover a corner 8% of the time and the centre 21%.
  expect(mean([0, 9, 90, 99].map((square) => use[square]!))).toBeGreaterThan(0.12);
  expect(mean([44, 45, 54, 55].map((square) => use[square]!))).toBeLessThan(0.19);
  expect(Math.max(...use)).toBeLessThan(0.24);
  expect(mean(fleets.flat().map((ship) => Number(isUpright(ship))))).toBeCloseTo(0.5, 1);
});
