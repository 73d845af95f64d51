import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  allSquares,
  apply,
  berthsOf,
  chartFault,
  completeFleet,
  draftFault,
  draftOf,
  EMPTY_CHART,
  fleetFault,
  marginOf,
  packFleet,
  PRESETS,
  rulesKey,
  rulesSchema,
  scatterIslands,
  seededRandom,
  shuffleFleet,
  withNewIslands,
} from '../../src/engine/internal.ts';
import { anySeed, extendedRules, withAnyIslands } from '../support/arbitraries.ts';
import { battle, everyLayout, refusal, square, squares, STANDARD_FLEET } from '../support/boards.ts';

test('no ship may lie on an island, but one may touch it', () => {
  const [on, beside] = ['C1', 'C2'].map((name) => ({
    ...PRESETS.standard,
    touching: false,
    islands: squares(name),
  }));
  expect([fleetFault(STANDARD_FLEET, on!), fleetFault(STANDARD_FLEET, beside!)]).toEqual(['aground', null]);
  expect(draftFault(draftOf(on!, STANDARD_FLEET), 0, on!)?.clash).toBe('aground');
});

test('no shot may fall on an island', () => {
  const game = battle({ islands: squares('E5') });
  expect(apply(game, { type: 'fire', seat: 0, squares: squares('E5') })).toEqual(refusal('island'));
  expect(chartFault(game.rules, { ...EMPTY_CHART, misses: squares('E5') })).toBe('on-island');
});

test('a hit that islands hem in is refused', () => {
  const rules = { ...PRESETS.standard, islands: squares('B1 A2') };
  expect(chartFault(rules, { ...EMPTY_CHART, hits: [square('A1')] })).toBe('no-fleet-fits');
});

test.each([[[100]], [[5, 4]], [[4, 4]]])('the islands %j are not sound', (islands) => {
  expect(v.is(rulesSchema, { ...PRESETS.standard, islands })).toBe(false);
});

describe('packing among islands', () => {
  const land = (size, isLand) => allSquares(size).filter((at) => isLand(at % size, Math.floor(at / size)));

  test.each([
    [[6, 6, 6, 6, 6], land(6, (_, row) => row > 3), { code: 'too-many-squares' }],
    [[4, 2], land(6, (column, row) => (column + row) % 4 === 0), { code: 'no-berth', length: 4 }],
    [[6, 6], land(6, (column, row) => column === row && row > 0), { code: 'no-arrangement' }],
  ])('%j is refused with the reason', (lengths, islands, reason) => {
    expect(packFleet({ size: 6, lengths, touching: true, islands })).toEqual(refusal(reason));
  });

  test('finds a layout exactly where there is one', () => {
    const lengths = fc.array(fc.integer({ min: 3, max: 6 }), { minLength: 3, maxLength: 4 });
    const boards = fc.record({ size: fc.constant(6), lengths, touching: fc.boolean() }).chain(withAnyIslands);
    const verdicts = new Set();
    fc.assert(
      fc.property(boards, (rules) => {
        let fits = false;
        for (const fleet of everyLayout(rules))
          if ((fits = !fleet.flat().some((part) => rules.islands.includes(part)))) break;
        const packed = packFleet(rules);
        verdicts.add(fits);
        expect(packed.ok && fleetFault(packed.value, rules)).toBe(fits && null);
      }),
      { numRuns: 60 },
    );
    expect(verdicts.size).toBe(2);
  });

  test('a shuffled or completed fleet keeps off them', () => {
    fc.assert(
      fc.property(extendedRules(9), anySeed, (rules, seed) => {
        const fleet = shuffleFleet(rules, seededRandom(seed));
        expect(fleetFault(fleet, rules)).toBeNull();
        expect(fleetFault(completeFleet(rules, fleet.slice(2), seededRandom(seed))!, rules)).toBeNull();
      }),
      { numRuns: 40 },
    );
  });
});

describe('random islands', () => {
  test('are 8 to 12 squares on a 10×10 board, mostly in clumps, and leave room for the fleet', () => {
    const maps = Array.from({ length: 100 }, (_, seed) =>
      withNewIslands(PRESETS.archipelago, seededRandom(seed)),
    );
    expect(new Set(maps.map(({ islands }) => islands!.length))).toEqual(new Set([8, 9, 10, 11, 12]));
    expect(new Set(maps.map(({ islands }) => islands!.join())).size).toBe(100);
    expect(maps.every((rules) => v.is(rulesSchema, rules))).toBe(true);
    expect(new Set(maps.map(rulesKey))).toEqual(new Set([rulesKey(PRESETS.archipelago)]));
    const joined = maps.flatMap(({ islands }) =>
      islands!.map((at) => marginOf([at], 10).some((near) => islands!.includes(near))),
    );
    expect(joined.filter(Boolean).length / joined.length).toBeGreaterThan(0.85);
  });

  test('never lie in a straight bar, which would look like a ship', () => {
    for (let seed = 0; seed < 50; seed++) {
      const land = scatterIslands(PRESETS.classic, seededRandom(seed))!;
      const isLand = (at) => land.includes(at);
      const lines = [3, 4].flatMap((length) => berthsOf(length, 10)).filter((line) => line.every(isLand));
      expect(lines.filter((line) => !marginOf(line, 10).some(isLand))).toEqual([]);
    }
  });

  test('follow from the last ones in every release, so that two browsers draw the same', () => {
    expect(withNewIslands(PRESETS.archipelago).islands).toMatchInlineSnapshot(`
      [
        32,
        35,
        42,
        45,
        54,
        55,
        76,
        82,
        83,
        86,
        92,
        93,
      ]
    `);
  });

  test('are not drawn where the map is fixed, or where the fleet needs all the water', () => {
    const fixed = { ...PRESETS.classic, islands: [3] };
    expect(withNewIslands(fixed, seededRandom(1))).toBe(fixed);
    expect(
      scatterIslands({ size: 6, lengths: [6, 6, 6, 6, 6, 6], touching: true }, seededRandom(1)),
    ).toBeNull();
  });
});
