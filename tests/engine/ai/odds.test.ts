import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { positionOf } from '../../../src/engine/ai/inference/position.ts';
import { sampleLayouts } from '../../../src/engine/ai/odds/sampling.ts';
import {
  allSquares,
  answerPing,
  answerShot,
  EMPTY_CHART,
  markChart,
  markPing,
  odds,
  pick,
  PRESETS,
  seededRandom,
  shuffled,
  shuffleFleet,
  type Chart,
  type Fleet,
  type FleetRules,
} from '../../../src/engine/internal.ts';
import { anySeed, legalFleetRules } from '../../support/arbitraries.ts';
import { everyLayout, refusal, ships, squares, valueOf } from '../../support/boards.ts';

const fired = (fleet: Fleet, shots: number[]) =>
  shots.reduce((chart, square) => markChart(chart, square, answerShot(fleet, chart, square)), EMPTY_CHART);
const gap = (one: readonly number[], other: readonly number[]) =>
  Math.max(...one.map((value, at) => Math.abs(value - other[at]!)));

function bruteForce(all: Fleet[], size: number, { misses, hits, sunk, pings = [] }: Chart) {
  const isNear = (a: number, b: number) =>
    Math.abs((a % size) - (b % size)) <= 1 && Math.abs(Math.floor(a / size) - Math.floor(b / size)) <= 1;
  const fits = (fleet: Fleet) =>
    fleet.every(
      (ship) => !ship.some((part) => misses.includes(part)) && !ship.every((part) => hits.includes(part)),
    ) &&
    hits.every((hit) => fleet.some((ship) => ship.includes(hit))) &&
    sunk.every((wreck) => fleet.some((ship) => ship.join() === wreck.join())) &&
    pings.every(({ at, count }) => fleet.flat().filter((part) => isNear(part, at)).length === count);
  const layouts = all.filter(fits);
  const counts = allSquares(size).fill(0);
  for (const fleet of layouts) for (const ship of fleet) for (const part of ship) counts[part]!++;
  return { layouts: layouts.length, odds: counts.map((count) => count / layouts.length) };
}

/** Positions from the empty board on, of games fired at random. */
function positions(rules: FleetRules, games: number, pings = 0) {
  const isWater = (square: number) => !rules.islands?.includes(square);
  const all = [...everyLayout(rules)].filter((fleet) => fleet.every((ship) => ship.every(isWater)));
  const random = seededRandom(1);
  return Array.from({ length: games }).flatMap((_, game) => {
    const [fleet, shots] = [pick(all, random), shuffled(allSquares(rules.size).filter(isWater), random)];
    return [game, 3, 6, 12, 24].map((count) => {
      const chart = Array.from({ length: pings }, () => pick(allSquares(rules.size), random)).reduce(
        (before, at) => markPing(before, { at, count: answerPing(fleet, at, rules.size) }),
        fired(fleet, shots.slice(0, count)),
      );
      return { chart, truth: bruteForce(all, rules.size, chart) };
    });
  });
}

describe('exact odds', () => {
  test.each([
    [PRESETS.classic, 15_046_987_768, 0.079999],
    [PRESETS.standard, 269_056_552, 0.062812],
  ])('give the known counts for an empty board', (rules, layouts, corner) => {
    const found = valueOf(odds(rules, EMPTY_CHART));
    expect(found.layouts).toBe(layouts);
    expect(found.odds[0]).toBeCloseTo(corner, 6);
  });

  test.each([
    [[3]],
    [[2, 2]],
    [[4, 3, 2]],
    [[2, 2, 2]],
    [[5, 1, 1]],
    [[6, 5, 5, 3]],
    [[6, 6, 5, 5, 4]],
    [[6, 6, 6, 5, 1]],
  ])('agree with brute force for ships of %j', (lengths) => {
    const rules = { size: 6, lengths, touching: true };
    for (const { chart, truth } of positions(rules, 3)) expect(valueOf(odds(rules, chart))).toEqual(truth);
  });

  test.each([[[4, 3, 2]], [[5, 4, 4, 3]]])(
    'agree with brute force among islands, for ships of %j',
    (lengths) => {
      const rules = { size: 6, lengths, touching: true, islands: [7, 8, 28] };
      for (const { chart, truth } of positions(rules, 2)) expect(valueOf(odds(rules, chart))).toEqual(truth);
    },
  );

  test('add up: the layouts before a shot are those after a miss and those after a hit', () => {
    const { classic } = PRESETS;
    const [hits, [square]] = [squares('C3'), squares('H6') as [number]];
    const count = (chart: Partial<Chart>) =>
      valueOf(odds(classic, { ...EMPTY_CHART, hits, ...chart })).layouts!;
    const struck = count({ hits: [...hits, square] });
    expect(count({ misses: [square] }) + struck).toBe(count({}));
    expect(valueOf(odds(classic, { ...EMPTY_CHART, hits })).odds[square]).toBe(struck / count({}));
  });
});

describe('estimated odds', () => {
  test.each([
    { size: 6, lengths: [4, 2, 2, 1], touching: false },
    { size: 6, lengths: [6, 6, 5, 5, 5, 3], touching: true },
  ])('come within 0.03 of brute force for $lengths', (rules) => {
    for (const { chart, truth } of positions(rules, 2)) {
      const found = valueOf(odds(rules, chart));
      expect([null, truth.layouts]).toContain(found.layouts);
      expect(gap(found.odds, truth.odds)).toBeLessThan(found.layouts === null ? 0.03 : 1e-12);
      expect(truth.odds.filter((chance, at) => chance > 0 && found.odds[at] === 0)).toEqual([]);

      // Few layouts are counted outright, so the sampler is also checked on its own.
      const position = positionOf(rules, chart);
      const { berths, total } = sampleLayouts(position);
      const sampled = truth.odds.map((chance, at) =>
        position.marks[at]
          ? chance
          : position.grid.through[at]!.reduce((sum, berth) => sum + berths[berth]! / total, 0),
      );
      expect(gap(sampled, truth.odds)).toBeLessThan(0.03);
    }
  });

  test.each([
    [1, { size: 7, lengths: [4, 3, 3], touching: true }],
    [3, { size: 6, lengths: [4, 3, 2], touching: true, islands: [14, 28] }],
    [2, { size: 6, lengths: [3, 2, 2, 1], touching: false, islands: [14] }],
  ])('come within 0.03 of brute force after %i pings', (pings, rules) => {
    for (const { chart, truth } of positions(rules, 3, pings)) {
      const found = valueOf(odds(rules, chart));
      expect([null, truth.layouts]).toContain(found.layouts);
      expect(gap(found.odds, truth.odds)).toBeLessThan(found.layouts === null ? 0.03 : 1e-12);
      expect(truth.odds.filter((chance, at) => chance > 0 && found.odds[at] === 0)).toEqual([]);
    }
  });

  test('are not needed where sonar found only water', () => {
    const pinged = odds(PRESETS.arsenal, { ...EMPTY_CHART, pings: [{ at: 0, count: 0 }] });
    expect(pinged).toEqual(odds(PRESETS.arsenal, { ...EMPTY_CHART, misses: squares('A1 B1 A2 B2') }));
  });

  test('say that they are estimates, are the same every time, and keep the symmetry of the board', () => {
    const found = valueOf(odds(PRESETS.seaBattle, EMPTY_CHART));
    expect(found.layouts).toBeNull();
    expect(found.odds.toReversed()).toEqual(found.odds);
    expect(valueOf(odds(PRESETS.seaBattle, EMPTY_CHART))).toEqual(found);
  });
});

test('under any rules, odds are above 0 on every true ship, 1 where struck and 0 on misses', () => {
  fc.assert(
    fc.property(legalFleetRules(), anySeed, fc.nat(60), (rules, seed, count) => {
      const random = seededRandom(seed);
      const fleet = shuffleFleet(rules, random);
      const chart = fired(fleet, shuffled(allSquares(rules.size), random).slice(0, count));
      const chances = valueOf(odds(rules, chart)).odds;
      expect(chances.filter((chance) => chance >= 0 && chance <= 1)).toHaveLength(rules.size ** 2);
      expect(fleet.flat().filter((at) => chances[at] === 0)).toEqual([]);
      expect([...chart.hits, ...chart.sunk.flat()].filter((at) => chances[at] !== 1)).toEqual([]);
      expect(chart.misses.filter((at) => chances[at] !== 0)).toEqual([]);
    }),
    { numRuns: 20 },
  );
});

test.each([
  ['off-board', { misses: [100] }],
  ['marked-twice', { misses: [1], hits: [1] }],
  ['bad-wreck', { sunk: ships('A1 F1') }],
  ['no-fleet-fits', { hits: squares('A1 B1'), pings: [{ at: 0, count: 1 }] }],
  ['no-fleet-fits', { hits: squares('A1'), misses: squares('B1 A2') }],
])('a chart is refused as %s', (fault, chart) => {
  expect(odds(PRESETS.standard, { ...EMPTY_CHART, ...chart })).toEqual(refusal(fault));
});
