import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  armamentAfter,
  armamentOfSheet,
  chartOfSheet,
  isSoundWorksheet,
  newWorksheet,
  openMove,
  PRESETS,
  withCorrection,
  withEntry,
  withLoss,
  withoutLastEntry,
  withReading,
  withWeapon,
} from '../../../src/engine/internal.ts';
import { anySeed, playGame } from '../../support/arbitraries.ts';
import { refusal, square, squares, valueOf } from '../../support/boards.ts';

const [MISS, HIT] = [{ outcome: 'miss' }, { outcome: 'hit' }];
const enter = (sheet, name, answer) => valueOf(withEntry(sheet, square(name), answer));
const loaded = (rules = PRESETS.arsenal) =>
  ['J10', 'J9', 'J8'].reduce((sheet, name) => enter(sheet, name, MISS), newWorksheet(rules));
const torpedo = { weapon: 'torpedo', at: square('A5'), heading: 'east' };

test('a worksheet that follows a real game has that game’s chart and charge after every move', () => {
  const rules = { ...PRESETS.junior, weapons: true, islands: [8, 27] };
  fc.assert(
    fc.property(anySeed, (seed) => {
      const { game } = playGame(rules, seed);
      let sheet = newWorksheet(rules);
      for (const { seat, volley, count, charges, ...move } of game.moves) {
        const shots = game.shots.filter((shot) => shot.volley === volley);
        if (seat === 1) sheet = shots.filter(({ outcome }) => outcome === 'sunk').reduce(withLoss, sheet);
        else {
          if (move.weapon !== 'shell') sheet = valueOf(withWeapon(sheet, move));
          if (count !== undefined) sheet = withReading(sheet, move.at, count);
          for (const { square: at, outcome, ship } of shots)
            // Once the fleet is sunk, the rest of an air strike is not worth entering.
            if (chartOfSheet(sheet).sunk.length < 3)
              sheet = valueOf(withEntry(sheet, at, { outcome, ...(ship && { ship }) }));
        }
        expect(openMove(sheet)).toBeNull();
        expect(armamentOfSheet(sheet).charge).toBe(armamentAfter({ charges }, 0).charge);
      }
      const { hits, sunk, pings } = game.charts[1];
      expect(chartOfSheet(sheet)).toMatchObject({ hits, sunk, ...(pings && { pings }) });
      expect(isSoundWorksheet(sheet)).toBe(true);
    }),
    { numRuns: 20 },
  );
});

test('a torpedo’s result marks the water before it, and Undo takes back the whole run', () => {
  const called = valueOf(withWeapon(loaded(), torpedo));
  expect(withEntry(called, square('A6'), MISS)).toEqual(refusal({ code: 'weapon-open' }));
  const struck = enter(called, 'D5', HIT);
  expect(chartOfSheet(struck)).toMatchObject({ misses: squares('J10 J9 J8 A5 B5 C5'), hits: squares('D5') });
  expect([openMove(struck), armamentOfSheet(struck).charge]).toEqual([null, 0]);
  expect(armamentOfSheet(enter(called, 'J5', MISS)).charge).toBe(1);
  expect(withoutLastEntry(struck)).toEqual(loaded());
});

test('a weapon needs its charge, which follows a correction', () => {
  const corrected = valueOf(withCorrection(loaded(), square('J9'), null)).sheet;
  expect(withWeapon(corrected, torpedo)).toEqual(refusal('not-charged'));
  expect(withWeapon(withLoss(corrected), torpedo).ok).toBe(true);
});

test('a reading must fit a fleet, binds later results, and can be corrected', () => {
  const called = valueOf(withWeapon(loaded(), { weapon: 'sonar', at: square('A1') }));
  expect(withReading(called, square('A1'), 5)).toBeNull();
  const empty = withReading(called, square('A1'), 0);
  expect(withEntry(empty, square('B2'), HIT)).toEqual(refusal({ code: 'against-sonar' }));
  expect(withEntry(withReading(empty, square('A1'), 1), square('B2'), HIT).ok).toBe(true);
});

test('an island takes no result, and rules without weapons keep no moves', () => {
  const sheet = loaded({ ...PRESETS.standard, islands: squares('C3') });
  expect(withEntry(sheet, square('C3'), MISS)).toEqual(refusal({ code: 'island', square: square('C3') }));
  expect(sheet).not.toHaveProperty('moves');
  expect(isSoundWorksheet({ ...sheet, moves: ['loss'] })).toBe(false);
});
