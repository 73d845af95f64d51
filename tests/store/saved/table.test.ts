import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chartFault, chartOfEntries, volleyInHand } from '../../../src/engine/internal.ts';
import { decode } from '../../../src/store/format.ts';
import { tableFormat } from '../../../src/store/saved/table.ts';
import { refusal, ships, squares, valueOf } from '../../support/boards.ts';
import { fixture } from '../../support/hunts.ts';

const text = fixture('table-v1.json');
const withEntries = (...entries) => {
  const saved = JSON.parse(text);
  saved.data.sheet.entries = entries.map(([square, answer]) => ({ square, answer, endsVolley: true }));
  return decode(tableFormat, JSON.stringify(saved));
};

test('a table of version 1 still opens', () => {
  const { sheet } = valueOf(decode(tableFormat, text));
  expect(chartOfEntries(sheet.entries)).toEqual({
    misses: squares('A3 F6'),
    hits: squares('H2'),
    sunk: ships('C8 D8'),
  });
  expect(volleyInHand(sheet)).toMatchObject({ count: 4, entered: 1 });
});

test('entries that could not have been made are refused', () => {
  const [miss, hit, sunk] = [{ outcome: 'miss' }, { outcome: 'hit' }, { outcome: 'sunk', ship: [0, 1] }];
  expect(withEntries([0, hit], [1, sunk]).ok).toBe(true);
  for (const entries of [
    [[1, sunk]],
    [
      [0, hit],
      [1, hit],
      [1, sunk],
    ],
    [
      [0, hit],
      [1, miss],
      [10, miss],
    ],
    [
      [0, miss],
      [0, miss],
    ],
    [[100, miss]],
  ])
    expect(withEntries(...entries)).toEqual(refusal('damaged'));
});

test('a damaged table gives a refusal, or a chart that a fleet fits', () => {
  const compact = JSON.stringify(JSON.parse(text));
  fc.assert(
    fc.property(fc.nat(compact.length), fc.nat(2), fc.stringMatching(/^[\d,-]{0,2}$/), (at, cut, patch) => {
      const decoded = decode(tableFormat, compact.slice(0, at) + patch + compact.slice(at + cut));
      const sheet = decoded.ok && decoded.value.sheet;
      const outcome = sheet ? chartFault(sheet.rules, chartOfEntries(sheet.entries)) : decoded.error;
      expect([null, 'damaged', 'newer']).toContain(outcome);
    }),
    { numRuns: 500 },
  );
});
