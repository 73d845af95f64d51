import { expect, test } from 'vitest';
import { allSquares, presetOf, PRESETS, seededRandom } from '../../src/engine/internal.ts';
import { customRulesText } from '../../src/i18n/en/menu.ts';
import { formOf, islandsOf, readRules } from '../../src/ui/setup/custom-form.ts';

const read = (rules, change = {}) =>
  readRules({ ...formOf(rules), ...change }, customRulesText.english, seededRandom(1));

test('rules without weapons or islands carry no trace of them', () => {
  const { value } = read(
    { ...PRESETS.archipelago, weapons: true },
    { weapons: false, land: 'none', turns: 'alternate' },
  );
  expect(JSON.stringify(value)).toBe(JSON.stringify(PRESETS.classic));
  expect(read(PRESETS.classic, { land: 'drawn' }).value).toStrictEqual(PRESETS.classic);
});

test('random islands are drawn for the board that was chosen', () => {
  expect(presetOf(read(PRESETS.archipelago).value)).toBe('archipelago');
  const { islands } = read(PRESETS.archipelago, { size: 7 }).value;
  expect(Math.max(...islands)).toBeLessThan(49);
});

test('drawn islands keep their columns and rows on another board', () => {
  const form = formOf({ ...PRESETS.classic, islands: [11, 99] });
  expect([6, 10, 12].map((size) => islandsOf({ ...form, size }))).toEqual([[7], [11, 99], [13, 117]]);
});

test.each([
  [{ ...PRESETS.salvo, weapons: true }, 'Weapons do not go with a salvo'],
  [
    { ...PRESETS.junior, islands: allSquares(6).filter((at) => (at + Math.floor(at / 6)) % 3 === 0) },
    'no line of water 3 long',
  ],
  [{ ...PRESETS.junior, islands: allSquares(6).slice(6) }, 'more squares than the islands leave'],
  [
    { ...PRESETS.junior, touching: false, lengths: [3, 3], islands: allSquares(6).slice(12) },
    'no arrangement among these islands',
  ],
  [{ ...PRESETS.junior, lengths: [6, 6, 6, 6, 6, 6], randomIslands: true }, 'No islands were found'],
])('a refusal gives its reason: %#', (rules, reason) => {
  expect(read(rules).error).toContain(reason);
});
