import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  allSquares,
  chooseMove,
  EMPTY_CHART,
  fleetFault,
  hideFleet,
  learn,
  LEVELS,
  NO_MEMORY,
  PRESETS,
  rowOf,
  seededRandom,
  shuffleFleet,
  WEAPONS,
  withNewIslands,
} from '../../../src/engine/internal.ts';
import { turnsToSink } from '../../../tools/bench/opponent/armed-hunts.ts';
import { anySeed, extendedRules } from '../../support/arbitraries.ts';
import { square, squares } from '../../support/boards.ts';
import { armedHunt, mean } from './hunt.ts';

describe.each(LEVELS)('%s', (level) => {
  test('hides a legal fleet and sinks it with legal moves, under any rules, weapons and islands', () => {
    fc.assert(
      fc.property(fc.oneof(extendedRules(8), extendedRules()), anySeed, (rules, seed) => {
        const fleet = hideFleet(level, rules, seededRandom(seed));
        expect(fleetFault(fleet, rules)).toBeNull();
        const { game, requests, moves } = armedHunt(level, rules, fleet, { seed });
        expect(game.ending).toEqual({ winner: 0, cause: 'sunk' });
        expect(chooseMove(structuredClone(requests[moves.length >> 1]!))).toEqual(moves[moves.length >> 1]);
      }),
      { numRuns: 15 },
    );
  });
});

const { arsenal, archipelago, junior } = PRESETS;
const READY = { charge: 3, pinged: false };
const movesAt = (level, chart, armament = READY, rules = arsenal) =>
  Array.from({ length: 40 }, (_, seed) => chooseMove({ level, rules, chart, armament, seed }));

function huntsBy(level, preset, games) {
  return Array.from({ length: games }, (_, seed) => {
    const random = seededRandom(seed);
    const rules = withNewIslands(preset, random);
    return turnsToSink(rules, shuffleFleet(rules, random), (known) =>
      chooseMove({ level, rules, seed, ...known }),
    );
  });
}

test.each([
  ['Arsenal', arsenal, 60],
  ['Arsenal with alternate turns', { ...arsenal, turns: 'alternate' }, 40],
  ['Archipelago', archipelago, 40],
  ['Junior', junior, 200],
])('each level needs fewer turns than the one below under %s', (_, rules, games) => {
  const means = LEVELS.map((level) => mean(huntsBy(level, rules, games).map(({ turns }) => turns)));
  expect(means).toEqual(means.toSorted((a, b) => b - a));
});

test('the Admiral uses every weapon in at least a fifth of its games', () => {
  const used = huntsBy('admiral', arsenal, 40).map(({ moves }) => moves.map(({ weapon }) => weapon));
  for (const weapon of WEAPONS)
    expect(used.filter((weapons) => weapons.includes(weapon)).length).toBeGreaterThanOrEqual(8);
});

test('Easy uses every weapon, even with a hit to follow up', () => {
  const moves = movesAt('easy', { ...EMPTY_CHART, hits: squares('E5') });
  expect(new Set(moves.map(({ weapon }) => weapon))).toEqual(new Set(WEAPONS));
});

describe.each(['normal', 'hard'])('%s', (level) => {
  test('uses a weapon to search, and the shell to finish a ship', () => {
    expect(movesAt(level, EMPTY_CHART).filter(({ weapon }) => weapon === 'shell')).toEqual([]);
    for (const move of movesAt(level, { ...EMPTY_CHART, hits: squares('E5') }))
      expect(squares('E4 D5 F5 E6').map((at) => ({ weapon: 'shell', at }))).toContainEqual(move);
  });
});

describe.each(LEVELS.slice(1))('%s', (level) => {
  const SPENT = { charge: 0, pinged: true };

  test('fires where sonar found ships, and never where it found none', () => {
    const pings = [
      { at: square('C3'), count: 3 },
      { at: square('D3'), count: 0 },
    ];
    for (const { at } of movesAt(level, { ...EMPTY_CHART, pings }, SPENT))
      expect(squares('B2 B3 B4')).toContain(at);
  });

  test('makes the same move whatever the order of the pings', () => {
    const pings = [
      { at: square('C3'), count: 2 },
      { at: square('H7'), count: 2 },
    ];
    expect(movesAt(level, { ...EMPTY_CHART, pings: pings.toReversed() }, SPENT)).toEqual(
      movesAt(level, { ...EMPTY_CHART, pings }, SPENT),
    );
  });
});

test('the Admiral sends a torpedo down the one lane that can hold the last ship', () => {
  const rules = { ...arsenal, lengths: [2] };
  const chart = { ...EMPTY_CHART, misses: allSquares(10).filter((at) => rowOf(at, 10) !== 4) };
  for (const move of movesAt('admiral', chart, READY, rules)) {
    expect(move.weapon).toBe('torpedo');
    expect(squares('A5 J5')).toContain(move.at);
  }
});

test('the Admiral leaves to its next torpedo the lane that the torpedo will clear', () => {
  const rules = { ...arsenal, lengths: [2] };
  const pool = squares('A1 B1');
  const misses = allSquares(10).filter((at) => rowOf(at, 10) !== 4 && !pool.includes(at));
  for (const { at } of movesAt('admiral', { ...EMPTY_CHART, misses }, { charge: 2, pinged: false }, rules))
    expect(pool).toContain(at);
});

test('the Admiral spends no charge on a layout that it has seen before', () => {
  const fleet = shuffleFleet(arsenal, seededRandom(1));
  const memory = learn(NO_MEMORY, arsenal, fleet);
  const request = { level: 'admiral', rules: arsenal, chart: EMPTY_CHART, armament: READY, seed: 1, memory };
  expect(fleet.flat().map((at) => ({ weapon: 'shell', at }))).toContainEqual(chooseMove(request));
});
