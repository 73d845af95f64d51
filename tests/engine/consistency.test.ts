import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  allSquares,
  answerShot,
  chartFault,
  EMPTY_CHART,
  findFleet,
  firedSquares,
  fleetFault,
  markChart,
  PRESETS,
  seededRandom,
  shuffled,
  shuffleFleet,
} from '../../src/engine/internal.ts';
import type { Chart, Fleet } from '../../src/engine/internal.ts';
import { anySeed } from '../support/arbitraries.ts';
import { everyLayout, ships, squares } from '../support/boards.ts';

const chartOf = (fleet: Fleet, shots: number[]) =>
  shots.reduce((chart, shot) => markChart(chart, shot, answerShot(fleet, chart, shot)), EMPTY_CHART);

it('finds a fleet that would have given any honest chart', () => {
  fc.assert(
    fc.property(fc.constantFrom(...Object.values(PRESETS)), anySeed, fc.nat(100), (rules, seed, count) => {
      const random = seededRandom(seed);
      const shots = shuffled(allSquares(10), random).slice(0, count);
      const chart = chartOf(shuffleFleet(rules, random), shots);
      const found = findFleet(rules, chart, Infinity) as Fleet;
      expect(fleetFault(found, rules)).toBeNull();
      expect(chartOf(found, shots)).toEqual(chart);
    }),
  );
});

it.each([true, false])('agrees with brute force on made-up charts, touching %s', (touching) => {
  const rules = { size: 6, lengths: [3, 2], touching };
  const layouts = [...everyLayout(rules)];
  const verdicts = fc
    .sample(fc.tuple(anySeed, fc.nat(4), fc.nat(22)), 120)
    .map(([seed, hitCount, missCount]) => {
      const order = shuffled(allSquares(6), seededRandom(seed));
      const chart = { hits: order.splice(0, hitCount), misses: order.splice(0, missCount), sunk: [] };
      const possible = layouts.some(
        (fleet) =>
          chart.hits.every((hit) => fleet.some((ship) => ship.includes(hit))) &&
          fleet.every(
            (ship) =>
              !ship.some((at) => chart.misses.includes(at)) && !ship.every((at) => chart.hits.includes(at)),
          ),
      );
      expect(chartFault(rules, chart)).toBe(possible ? null : 'no-fleet-fits');
      return possible;
    });
  expect(new Set(verdicts).size).toBe(2);
});

it.each<[string, Partial<Chart>]>([
  ['off-board', { misses: [100] }],
  ['marked-twice', { misses: [5], hits: [5] }],
  ['bad-wreck', { sunk: ships('A1 F1') }],
  ['bad-wreck', { sunk: ships('A1 B1', 'C2 D2') }],
  ['no-fleet-fits', { hits: squares('A1 B2') }],
  ['no-fleet-fits', { sunk: ships('A1'), hits: squares('B2') }],
  ['no-fleet-fits', { hits: squares('A1 B1 C1 D1') }],
])('names the fault %s (%#)', (fault, chart) => {
  expect(chartFault(PRESETS.seaBattle, { ...EMPTY_CHART, ...chart })).toBe(fault);
});

it('accuses nobody when its effort runs out, unless counting proves the fault', () => {
  expect(findFleet(PRESETS.standard, EMPTY_CHART, 1)).toBe('undecided');
  expect(chartFault(PRESETS.standard, EMPTY_CHART, 1)).toBeNull();
  const chart = { ...EMPTY_CHART, misses: allSquares(10).slice(13) };
  expect(firedSquares(chart)).toHaveLength(87);
  expect(chartFault(PRESETS.standard, chart, 1)).toBe('no-fleet-fits');
});
