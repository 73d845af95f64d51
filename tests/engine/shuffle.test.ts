import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  completeFleet,
  fleetFault,
  pick,
  PRESETS,
  seededRandom,
  shuffled,
  shuffleFleet,
} from '../../src/engine/internal.ts';
import type { Fleet } from '../../src/engine/internal.ts';
import { anySeed, legalFleetRules } from '../support/arbitraries.ts';
import { everyLayout, ships, STANDARD_FLEET } from '../support/boards.ts';

const keyOf = (fleet: Fleet) => fleet.map(String).toSorted().join(' ');

/** Pearson's chi-square against equal chances, in standard deviations from its mean. */
function unevenness(outcomes: string[], draw: () => string) {
  const expected = 20;
  const counts = new Map(outcomes.map((outcome) => [outcome, 0]));
  for (let index = 0; index < expected * outcomes.length; index++) {
    const outcome = draw();
    counts.set(outcome, (counts.get(outcome) ?? Number.NaN) + 1);
  }
  const chiSquare = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return Math.abs(chiSquare - (outcomes.length - 1)) / Math.sqrt(2 * (outcomes.length - 1));
}

describe('shuffleFleet', () => {
  it('gives a legal fleet under any rules', () => {
    fc.assert(
      fc.property(legalFleetRules(), anySeed, (rules, seed) => {
        expect(fleetFault(shuffleFleet(rules, seededRandom(seed)), rules)).toBeNull();
      }),
      { numRuns: 40 },
    );
  });

  it.each([
    { size: 6, lengths: [6, 5], touching: true },
    { size: 6, lengths: [5, 5, 6], touching: false },
  ])('makes every layout of $lengths equally likely', (rules) => {
    const random = seededRandom(1);
    expect(
      unevenness([...everyLayout(rules)].map(keyOf), () => keyOf(shuffleFleet(rules, random))),
    ).toBeLessThan(3.5);
  });

  it.each([
    { size: 6, lengths: [5, 5, 5, 5, 5], touching: true },
    { size: 6, lengths: [4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2], touching: true },
    { size: 13, lengths: Array<number>(12).fill(6), touching: false },
  ])('gives varied legal layouts of $lengths on a crowded board', (rules) => {
    const fleets = [1, 2, 3, 4, 5].map((seed) => shuffleFleet(rules, seededRandom(seed)));
    expect(fleets.map((fleet) => fleetFault(fleet, rules))).toEqual(fleets.map(() => null));
    expect(new Set(fleets.map(keyOf)).size).toBeGreaterThan(3);
  });

  it('throws for a fleet that cannot fit', () => {
    const rules = { size: 6, lengths: [6, 6, 6, 6], touching: false };
    expect(() => shuffleFleet(rules, seededRandom(1))).toThrow(RangeError);
  });
});

describe('completeFleet', () => {
  it('keeps the placed ships and adds the rest legally', () => {
    fc.assert(
      fc.property(fc.constantFrom(...Object.values(PRESETS)), anySeed, fc.nat(10), (rules, seed, kept) => {
        const random = seededRandom(seed);
        const fixed = shuffled(shuffleFleet(rules, random), random).slice(0, kept);
        const fleet = completeFleet(rules, fixed, random)!;
        expect(fleet.slice(0, fixed.length)).toEqual(fixed);
        expect(fleetFault(fleet, rules)).toBeNull();
      }),
    );
  });

  it('finds room on a board too full for random draws', () => {
    const rules = { size: 6, lengths: [4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2], touching: true };
    const fleet = completeFleet(rules, [[0, 1]], seededRandom(1))!;
    expect(fleet[0]).toEqual([0, 1]);
    expect(fleetFault(fleet, rules)).toBeNull();
  });

  it('leaves a whole fleet alone', () => {
    expect(completeFleet(PRESETS.standard, STANDARD_FLEET, seededRandom(1))).toEqual(STANDARD_FLEET);
  });

  it('gives null where the placed ships leave no room', () => {
    const rules = { size: 10, lengths: [6, 1, 1, 1, 1], touching: false };
    expect(completeFleet(rules, ships('B5', 'E2', 'H8', 'E5'), seededRandom(1))).not.toBeNull();
    const small = { size: 6, lengths: [6, 1, 1], touching: false };
    expect(completeFleet(small, [[7], [28]], seededRandom(1))).toBeNull();
  });
});

describe('randomness', () => {
  const draws = (...seeds: number[]) => Array.from({ length: 4 }, seededRandom(...seeds));

  it('repeats for the same seeds and for no others', () => {
    expect(draws(1, 2)).toEqual(draws(1, 2));
    expect(new Set([draws(), draws(0), draws(1), draws(1, 2), draws(2, 1)].flat()).size).toBe(20);
  });

  it('spreads the first draws of neighbouring seeds evenly', () => {
    const bins = Array.from({ length: 100 }, (_, bin) => String(bin));
    let seed = 0;
    expect(unevenness(bins, () => pick(bins, seededRandom(seed++)))).toBeLessThan(3.5);
  });

  it('makes every order equally likely', () => {
    const random = seededRandom(1);
    const orders = ['abc', 'acb', 'bac', 'bca', 'cab', 'cba'];
    expect(unevenness(orders, () => shuffled(['a', 'b', 'c'], random).join(''))).toBeLessThan(3.5);
  });
});
