import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import {
  aim,
  EMPTY_CHART,
  gamesRemembered,
  learn,
  memorySchema,
  NO_MEMORY,
  PRESETS,
  seededRandom,
  shuffleFleet,
} from '../../../src/engine/internal.ts';
import { anySeed, extendedRules } from '../../support/arbitraries.ts';
import { STANDARD_FLEET } from '../../support/boards.ts';
import { hunt } from './hunt.ts';

test('a stored memory of version 1 still names its last layout', () => {
  const stored = readFileSync(new URL('../../fixtures/admiral-memory-v1.json', import.meta.url), 'utf8');
  const memory = v.parse(memorySchema, JSON.parse(stored));
  expect(gamesRemembered(memory)).toBe(3);
  expect(hunt('admiral', PRESETS.standard, STANDARD_FLEET, { memory }).shots).toHaveLength(14);
});

test('holds the latest 40 fleets in under 4 kB, and survives JSON', () => {
  const rules = { size: 15, lengths: [6, 6, 5, 5, 4, 4, 3, 3, 2, 2, 1, 1], touching: true };
  const random = seededRandom(1);
  const fleets = Array.from({ length: 50 }, () => shuffleFleet(rules, random));
  const remember = (some: typeof fleets) =>
    some.reduce((memory, fleet) => learn(memory, rules, fleet), NO_MEMORY);
  const text = JSON.stringify(remember(fleets));
  expect(text.length).toBeLessThan(4096);
  expect(v.parse(memorySchema, JSON.parse(text))).toEqual(remember(fleets.slice(10)));
  expect([NO_MEMORY, remember(fleets)].map(gamesRemembered)).toEqual([0, 40]);
});

test('keeps the islands that a fleet was hidden among, and stores nothing where there were none', () => {
  const { archipelago, standard } = PRESETS;
  const first = learn(NO_MEMORY, standard, STANDARD_FLEET);
  const memory = learn(first, archipelago, shuffleFleet(archipelago, seededRandom(1)));
  expect(v.parse(memorySchema, JSON.parse(JSON.stringify(memory)))).toStrictEqual(memory);
  expect(Object.keys(memory.fleets[0]!)).toEqual(['size', 'touching', 'ships']);
  expect(memory.fleets[1]!.islands).toEqual(archipelago.islands);
});

test('serves a player who changes the rules between games', () => {
  fc.assert(
    fc.property(fc.array(extendedRules(9), { minLength: 1, maxLength: 4 }), anySeed, (series, seed) => {
      let memory = NO_MEMORY;
      for (const rules of [...series, series[0]!]) {
        const fleet = shuffleFleet(rules, seededRandom(seed, gamesRemembered(memory)));
        expect(hunt('admiral', rules, fleet, { seed, memory, count: 2 }).shots).toEqual(
          expect.arrayContaining(fleet.flat()),
        );
        memory = learn(memory, rules, fleet);
      }
    }),
    { numRuns: 6 },
  );
});

test('a damaged memory is refused, or else does no harm', () => {
  const remembered = fc.record(
    {
      size: fc.constantFrom(6, 10, 10, 10, 16),
      touching: fc.boolean(),
      ships: fc.array(fc.integer({ min: 0, max: 1700 }), { maxLength: 3 }),
      islands: fc.array(fc.nat(230), { maxLength: 3 }),
    },
    { requiredKeys: ['size', 'touching', 'ships'] },
  );
  const stored = fc.oneof(
    fc.jsonValue(),
    fc.record({ version: fc.constantFrom(1, 1, 1, 2), fleets: fc.array(remembered, { maxLength: 3 }) }),
  );
  fc.assert(
    fc.property(stored, (value) => {
      const parsed = v.safeParse(memorySchema, value);
      const memory = parsed.success ? parsed.output : NO_MEMORY;
      const [shot] = aim({
        level: 'admiral',
        rules: PRESETS.classic,
        chart: EMPTY_CHART,
        count: 1,
        seed: 1,
        memory,
      });
      expect(shot).toBeLessThan(100);
    }),
  );
});
