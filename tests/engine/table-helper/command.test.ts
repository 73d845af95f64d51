import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isOnBoard, parseTableCommand, PRESETS } from '../../../src/engine/internal.ts';
import { refusal, ship, square, valueOf } from '../../support/boards.ts';

const parse = (typed, vocabulary?) => parseTableCommand(typed, PRESETS.standard, vocabulary);
const entry = (outcome, name) => ({ type: 'enter', outcome, square: square(name) });

test.each([
  ...['B7 miss', ' b 7, MISS. ', 'miss b7', 'b7m', '7b miss', '\ufeffＢ７ miss\r\n', 'B-7: water'].map(
    (typed) => [typed, entry('miss', 'B7')],
  ),
  ...['h7 h', 'h h7', 'H7 hit', '7h hit'].map((typed) => [typed, entry('hit', 'H7')]),
  ['a10 sunk', entry('sunk', 'A10')],
  ['b7 sunk b7 to b5', { ...entry('sunk', 'B7'), wreck: ship('B5 B7') }],
  ['sunk B5-B7', { type: 'enter', outcome: 'sunk', wreck: ship('B5 B7') }],
  ['hit', { type: 'enter', outcome: 'hit' }],
  ['H7', { type: 'select', square: square('H7') }],
  ['Undo', { type: 'undo' }],
  ['undo a1', { type: 'take-back', square: 0 }],
  ['?', { type: 'help' }],
])('reads %j', (typed, command) => {
  expect(valueOf(parse(typed))).toEqual(command);
});

test.each([
  ['C1 sunk cruiser', 3],
  ['Porta-avioes sunk c1', 5],
  ['c1 sunk superporta-aviões', 6],
])('%s names a ship of %i', (typed, length) => {
  const names = ['Submarine', 'Destroyer', 'Cruiser', 'Battleship', 'Porta-aviões', 'Superporta-aviões'];
  expect(valueOf(parseTableCommand(typed, PRESETS.standard, undefined, names))).toEqual({
    ...entry('sunk', 'C1'),
    length,
  });
});

test('M is a column too on a large board', () => {
  const large = { ...PRESETS.standard, size: 15 };
  expect(valueOf(parseTableCommand('m1', large))).toEqual({ type: 'select', square: 12 });
  expect(valueOf(parseTableCommand('m1 m', large))).toEqual({ type: 'enter', outcome: 'miss', square: 12 });
});

test('reads the page’s own words, with or without accents', () => {
  const vocabulary = {
    miss: ['água'],
    hit: ['tiro'],
    sunk: ['afundou'],
    undo: ['desfazer'],
    help: ['ajuda'],
  };
  expect(valueOf(parse('b7 agua', vocabulary))).toEqual(entry('miss', 'B7'));
  expect(valueOf(parse('b7 hit', vocabulary))).toEqual(entry('hit', 'B7'));
});

test.each([
  ['', { code: 'empty' }],
  ['k1 miss', { code: 'no-such-column', text: 'K' }],
  ['h11 hit', { code: 'no-such-row', text: '11' }],
  ['h11', { code: 'no-such-row', text: '11' }],
  ['В5 hit', { code: 'foreign-letter', text: 'В' }],
  ['b7 splash', { code: 'no-such-result', text: 'SPLASH' }],
  ['b7 b8 miss', { code: 'one-square-only' }],
  ['sunk a1 b2', { code: 'not-in-line' }],
  ['sunk a1 a9', { code: 'no-such-length', length: 9 }],
  ['b7 miss '.repeat(30), { code: 'too-long' }],
])('refuses %j', (typed, error) => {
  expect(parse(typed)).toEqual(refusal(error));
});

test('any jumble gives squares on the board or a coded refusal', () => {
  const piece = fc.oneof(
    fc.constantFrom('sunk', 'h', 'm', 'b7', 'j', '10', ' ', '-', '?'),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
      const parsed = parse(pieces.join(''));
      const named = parsed.ok ? [parsed.value.square ?? 0, ...(parsed.value.wreck ?? [])] : [];
      expect(parsed.ok ? named.every((at) => isOnBoard(at, 10)) : typeof parsed.error.code === 'string').toBe(
        true,
      );
    }),
    { numRuns: 500 },
  );
});
