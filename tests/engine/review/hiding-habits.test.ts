import { describe, expect, test } from 'vitest';
import * as engine from '../../../src/engine/internal.ts';
import { firstHabitNamed } from '../../../tools/bench/hiding-habits.ts';
import { square, STANDARD_FLEET } from '../../support/boards.ts';

const {
  gapBetween,
  hidingHabit,
  hidingMap,
  isUpright,
  learn,
  NO_MEMORY,
  PRESETS,
  seededRandom,
  shuffleFleet,
} = engine;
const { standard, classic, junior } = PRESETS;
const memoryOf = (games) => games.reduce((memory, [rules, fleet]) => learn(memory, rules, fleet), NO_MEMORY);

/** Shuffles until the fleet suits. */
function hider(suits, random = seededRandom(1)) {
  return (rules) => {
    for (;;) {
      const fleet = shuffleFleet(rules, random);
      if (suits(fleet)) return fleet;
    }
  };
}
const onRim = (at) => at < 10 || at >= 90 || at % 10 === 0 || at % 10 === 9;
const everySquare = (holds) => (fleet) => fleet.flat().every(holds);
const touches = (fleet) => (ship) => fleet.some((other) => gapBetween(ship, other, 10) === 1);

describe('a habit', () => {
  test.each([
    ['rim', (fleet) => fleet.flat().filter(onRim).length >= 9],
    ['inland', everySquare((at) => !onRim(at))],
    ['left', everySquare((at) => at % 10 < 6)],
    ['right', everySquare((at) => at % 10 > 3)],
    ['top', everySquare((at) => at < 60)],
    ['bottom', everySquare((at) => at >= 40)],
    ['upright', (fleet) => fleet.every(isUpright)],
    ['flat', (fleet) => !fleet.some(isUpright)],
    ['apart', (fleet) => !fleet.some(touches(fleet))],
    ['huddled', (fleet) => fleet.every(touches(fleet))],
  ])('of %s is named within twenty games, and not after one', (habit, suits) => {
    const named = firstHabitNamed(20, () => standard, hider(suits));
    expect(named?.habit).toBe(habit);
    expect(named.game).toBeGreaterThan(1);
  });

  test('of one layout is named as that, wherever the layout lies', () => {
    expect(
      firstHabitNamed(
        20,
        () => standard,
        () => STANDARD_FLEET,
      ),
    ).toEqual({ habit: 'repeats', game: 4 });
  });

  test.each([
    ['Standard', () => standard],
    ['changing rules', (game) => [classic, junior, { ...standard, touching: false }][game % 3]],
    ['islands down the left side', () => ({ ...junior, islands: [0, 1, 6, 7, 12, 13, 18, 19] })],
    ['a board with twelve layouts', () => ({ size: 6, lengths: [6], touching: true })],
  ])('is never named for one who shuffles under %s', (_, rulesOf) => {
    const shuffle = hider(() => true);
    const named = Array.from({ length: 20 }, () => firstHabitNamed(45, rulesOf, shuffle));
    expect(named.filter(Boolean)).toEqual([]);
  });
});

describe('the map', () => {
  test('counts the fleets on each square of the board that was played most', () => {
    const small = [junior, shuffleFleet(junior, seededRandom(1))];
    const map = hidingMap(memoryOf([[standard, STANDARD_FLEET], [standard, STANDARD_FLEET], small]));
    expect(map).toMatchObject({ size: 10, fleets: 2 });
    expect([map.counts[square('E1')], map.counts[square('F1')]]).toEqual([2, 0]);
  });

  test('leaves out a damaged fleet', () => {
    const damaged = [[], [3599], [15], [18, 18]].map((ships) => ({ size: 6, touching: true, ships }));
    const memory = { version: 1, fleets: damaged };
    expect([hidingMap(memory), hidingHabit(memory)]).toEqual([null, null]);
  });
});
