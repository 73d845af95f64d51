import { expect, test } from 'vitest';
import { habitsUnder, type HabitName } from '../../../tools/bench/opponent/hiders.ts';
import {
  aim,
  allSquares,
  EMPTY_CHART,
  learn,
  NO_MEMORY,
  PRESETS,
  seededRandom,
  shuffleFleet,
  withNewIslands,
} from '../../../src/engine/internal.ts';
import type { Fleet, FleetRules, Memory } from '../../../src/engine/internal.ts';
import { square, squares } from '../../support/boards.ts';
import { hunt, mean } from './hunt.ts';

const { classic } = PRESETS;
const times = <Value>(count: number, make: () => Value) => Array.from({ length: count }, make);
const fleetsOf = (habit: HabitName, count: number, rules: FleetRules = classic) =>
  times(count, habitsUnder(rules)[habit](seededRandom(1)));
const taught = (fleets: Fleet[], rules: FleetRules = classic, memory = NO_MEMORY) =>
  fleets.reduce((before, fleet) => learn(before, rules, fleet), memory);
const shotsAt = (fleets: Fleet[], memory?: Memory) =>
  mean(fleets.map((fleet, seed) => hunt('admiral', classic, fleet, { seed, memory }).shots.length));

// A stranger's fleet takes about 44 shots.
test.each([
  ['rim', 2, 26],
  ['leftHalf', 2, 32],
  ['apart', 4, 41],
  ['evenRows', 12, 33],
  ['diagonal', 10, 31],
] as const)('knows the habit %s after %i games, and then needs under %i shots', (habit, games, most) => {
  const fleets = fleetsOf(habit, games + 30);
  expect(shotsAt(fleets.slice(games), taught(fleets.slice(0, games)))).toBeLessThan(most);
});

test('follows a hit up or down once it knows that all ships stand upright', () => {
  const chart = { ...EMPTY_CHART, hits: squares('E5') };
  const followUps = (memory: Memory) =>
    new Set(
      Array.from({ length: 30 }, (_, seed) =>
        aim({ level: 'admiral', rules: classic, chart, count: 1, seed, memory }),
      ).flat(),
    );
  expect(squares('E4 E6')).toEqual(expect.arrayContaining([...followUps(taught(fleetsOf('upright', 3)))]));
  expect(followUps(NO_MEMORY)).toContain(square('D5'));
});

test('never misses a layout that is used again, even as an older one or in a mirror', () => {
  const [first, second] = fleetsOf('random', 2) as [Fleet, Fleet];
  const mirrored = first.map((ship) => ship.map((square) => 99 - square).toReversed());
  expect(shotsAt([first], taught([first]))).toBe(17);
  expect(shotsAt([first], taught([first, second, first, second]))).toBe(17);
  expect(shotsAt([mirrored], taught([first]))).toBeLessThan(25);
});

test('starts on the ships that stayed put when one is moved each game', () => {
  const fleets = fleetsOf('oneShipMoved', 24);
  const shots = fleets.slice(8).map((fleet, at) => shotsAt([fleet], taught(fleets.slice(0, 8 + at))));
  expect(mean(shots)).toBeLessThan(36);
});

test('recovers from a change of habit, within the game and then for good', () => {
  const rim = taught(fleetsOf('rim', 40));
  const halves = fleetsOf('leftHalf', 22);
  expect(shotsAt(fleetsOf('random', 30), rim)).toBeLessThan(52);
  expect(shotsAt(halves.slice(2), taught(halves.slice(0, 2), classic, rim))).toBeLessThan(32);
});

test('carries a habit over from another board and fleet', () => {
  const small = { size: 8, lengths: [4, 3, 2], touching: true };
  expect(shotsAt(fleetsOf('leftHalf', 20), taught(fleetsOf('leftHalf', 5, small), small))).toBeLessThan(32);
});

test('does not take keeping clear of islands for a habit', () => {
  const islands = allSquares(10).filter((at) => at % 10 >= 5);
  const fleets = fleetsOf('leftHalf', 12);
  const openingsOnRight = (memory: Memory) =>
    Array.from({ length: 40 }, (_, seed) =>
      aim({ level: 'admiral', rules: classic, chart: EMPTY_CHART, count: 5, seed, memory }),
    )
      .flat()
      .filter((at) => islands.includes(at)).length / 200;
  expect(openingsOnRight(taught(fleets))).toBe(0);
  expect(openingsOnRight(taught(fleets, { ...classic, islands }))).toBeGreaterThan(0.35);
});

test('learns a habit among islands that change, and tries a layout again where it still floats', () => {
  const random = seededRandom(2);
  const onRim = times(4, () => withNewIslands(PRESETS.archipelago, random)).reduce(
    (memory, rules) => learn(memory, rules, fleetsOf('rim', 1, rules)[0]!),
    NO_MEMORY,
  );
  expect(shotsAt(fleetsOf('rim', 30).slice(10), onRim)).toBeLessThan(28);

  const [fleet] = fleetsOf('random', 1, PRESETS.archipelago) as [Fleet];
  expect(shotsAt([fleet], taught([fleet], PRESETS.archipelago))).toBe(17);
});

test('plays the same game from a copy of a memory, whatever it has played in between', () => {
  const memory = taught(fleetsOf('diagonal', 6));
  const fleet = shuffleFleet(classic, seededRandom(3));
  const { shots } = hunt('admiral', classic, fleet, { memory });
  for (const other of fleetsOf('random', 6)) hunt('admiral', classic, fleet, { memory: taught([other]) });
  expect(hunt('admiral', classic, fleet, { memory: structuredClone(memory) }).shots).toEqual(shots);
});
