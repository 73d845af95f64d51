import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  aimsOf,
  answerPing,
  EMPTY_CHART,
  moveRefusal,
  PRESETS,
  rateMoves,
  reachOf,
  seededRandom,
  shapeOf,
  shuffleFleet,
  WEAPONS,
} from '../../../src/engine/internal.ts';
import { anySeed, extendedRules } from '../../support/arbitraries.ts';
import { everyLayout, square, squares, STANDARD_FLEET } from '../../support/boards.ts';
import { armedHunt, mean } from './hunt.ts';

const { arsenal } = PRESETS;
const READY = { charge: 3, pinged: false };
const keyOf = ({ weapon, at, heading }) => `${weapon} ${at} ${heading}`;

test('rates every legal move and no other, from 1 down, under any rules', () => {
  fc.assert(
    fc.property(extendedRules(9), anySeed, (rules, seed) => {
      const { requests } = armedHunt('easy', rules, shuffleFleet(rules, seededRandom(seed)), { seed });
      const { chart } = requests[seed % requests.length]!;
      const armament = { charge: seed % 7, pinged: seed % 3 === 0 };
      const legal = WEAPONS.flatMap((weapon) => aimsOf(weapon, rules.size)).filter(
        (move) => !moveRefusal(rules, chart, armament, move),
      );
      const rated = rateMoves(rules, chart, armament);
      expect(rated.map(({ move }) => keyOf(move)).sort()).toEqual(legal.map(keyOf).sort());
      const values = rated.map(({ value }) => value);
      expect(values).toEqual(values.toSorted((a, b) => b - a));
      expect(values[0]).toBe(1);
      expect(values.at(-1)).toBeGreaterThanOrEqual(0);
    }),
    { numRuns: 20 },
  );
});

test.each([
  ['exactly, where few layouts remain', [4, 2], 1e-9],
  ['within 0.1 otherwise, on a cramped board', [4, 3, 3], 0.1],
])('its chances are those of brute force: %s', (_, lengths, tolerance) => {
  const rules = { ...arsenal, size: 7, lengths, islands: [24] };
  const chart = { misses: [10], hits: [], sunk: [], pings: [{ at: 9, count: 2 }] };
  const fleets = [...everyLayout(rules)]
    .map((fleet) => fleet.flat())
    .filter((held) => !held.includes(10) && !held.includes(24) && answerPing([held], 9, 7) === 2);
  const isNear = (chance, test) =>
    Math.abs(chance - mean(fleets.map((held) => Number(test(held))))) < tolerance;
  const rated = rateMoves(rules, chart, READY).filter((_, index) => index % 5 === 0);
  const wrong = rated.filter(({ move, hitChance, expectedHits, cleared, readings }) => {
    const reach = reachOf(rules, chart, move);
    const hits = (held) => reach.filter((at) => held.includes(at)).length;
    const run = (held) => reach.findIndex((at) => held.includes(at)) + 1 || reach.length;
    const area = shapeOf(rules, move);
    if (readings)
      return !readings.every((chance, count) =>
        isNear(chance, (held) => area.filter((at) => held.includes(at)).length === count),
      );
    if (!isNear(hitChance, (held) => hits(held) > 0)) return true;
    return move.weapon === 'torpedo'
      ? !isNear(cleared / 7, (held) => run(held) / 7)
      : !isNear(expectedHits, hits);
  });
  expect(new Set(rated.map(({ move }) => move.weapon)).size).toBe(4);
  expect(wrong).toEqual([]);
});

test('a move that can neither strike nor tell anything is worth 0, and a poor aim little', () => {
  const chart = {
    ...EMPTY_CHART,
    pings: [
      { at: square('E5'), count: 0 },
      { at: square('H8'), count: 3 },
    ],
  };
  const rated = rateMoves(arsenal, chart, READY);
  const value = (weapon, at) =>
    rated.find(({ move }) => move.weapon === weapon && move.at === square(at))!.value;
  expect([value('shell', 'E5'), value('strike', 'E5'), value('sonar', 'E5'), value('sonar', 'H8')]).toEqual([
    0, 0, 0, 0,
  ]);
  expect(value('strike', 'A1')).toBeGreaterThan(0);
  expect(value('strike', 'A1')).toBeLessThan(0.35);
});

test('rates nothing where no fleet fits, or none is left', () => {
  expect(
    rateMoves(arsenal, { ...EMPTY_CHART, hits: squares('A1'), misses: squares('B1 A2') }, READY),
  ).toEqual([]);
  expect(rateMoves(PRESETS.standard, { ...EMPTY_CHART, sunk: STANDARD_FLEET }, READY)).toEqual([]);
});
