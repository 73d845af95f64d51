import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  allSquares,
  berthsOf,
  formatShip,
  formatSquare,
  isOnBoard,
  isStraight,
  parseCommand,
  parseLengths,
  parseRow,
  parseShip,
  parseSquare,
  PRESETS,
} from '../../src/engine/internal.ts';
import { refusal, valueOf } from '../support/boards.ts';

const rules = PRESETS.batalhaNaval;

describe('a square', () => {
  it.each(['a10', ' A 10 ', '10a', 'A-10', 'Ａ１０', '\uFEFFA10\r\n', 'a\u00A010', 'A010', '(a, 10)'])(
    '%j is A10',
    (typed) => {
      expect(valueOf(parseSquare(typed, 10))).toBe(90);
      expect(valueOf(parseCommand(typed, 10))).toEqual({ type: 'fire', squares: [90] });
    },
  );

  it.each([
    ['K1', { code: 'no-such-column', text: 'K' }],
    ['A0', { code: 'no-such-row', text: '0' }],
    ['A11', { code: 'no-such-row', text: '11' }],
    ['В5', { code: 'foreign-letter', text: 'В' }],
    ['AA1', { code: 'unreadable', text: 'AA' }],
    ['A', { code: 'unreadable', text: 'A' }],
    ['A1.5', { code: 'unreadable', text: '5' }],
    ['--', { code: 'unreadable', text: '--' }],
    ['  ', { code: 'empty' }],
    ['A1'.repeat(101), { code: 'too-long' }],
  ])('%j is refused with its cause', (typed, error) => {
    expect(parseSquare(typed, 10)).toEqual(refusal(error));
    expect(parseCommand(typed, 10)).toEqual(refusal(error));
  });

  it('is one whole square', () => {
    expect(parseSquare('A1 A2', 10)).toEqual(refusal({ code: 'one-square-only' }));
    expect(parseRow('1.5', 10)).toEqual(refusal({ code: 'no-such-row', text: '1.5' }));
  });
});

describe('a ship', () => {
  it.each(['D3,F3', 'f3 d3', 'D3-F3', 'D3; F3', 'd3f3', 'D3 to F3', 'd3–f3', '3d 3f', 'D3→F3'])(
    '%j is the cruiser on D3 to F3',
    (typed) => {
      expect(valueOf(parseShip(typed, rules))).toEqual([23, 24, 25]);
    },
  );

  it('can be one square, if the fleet has such a ship', () => {
    expect(valueOf(parseShip('A5', rules))).toEqual([40]);
    expect(parseShip('A5', PRESETS.standard)).toEqual(refusal({ code: 'no-such-length', length: 1 }));
  });

  it.each([
    ['D3,F5', { code: 'not-in-line' }],
    ['J1,A2', { code: 'not-in-line' }],
    ['A1,A2', { code: 'no-such-length', length: 2 }],
    ['A1,A2,A3', { code: 'too-many-ends' }],
    ['I1,K1', { code: 'no-such-column', text: 'K' }],
  ])('%j is refused with its cause', (typed, error) => {
    expect(parseShip(typed, rules)).toEqual(refusal(error));
  });
});

it.each([6, 15])('reads back every square and ship that it writes on a board of %i', (size) => {
  const lengths = [1, 2, 3, 4, 5, 6];
  const berths = lengths.flatMap((length) => berthsOf(length, size));
  expect(allSquares(size).map((at) => valueOf(parseSquare(formatSquare(at, size), size)))).toEqual(
    allSquares(size),
  );
  expect(
    berths.map((ship) => valueOf(parseShip(formatShip(ship, size), { size, lengths, touching: true }))),
  ).toEqual(berths);
});

describe('a command', () => {
  it.each([
    ['a1, b2 c3', { type: 'fire', squares: [0, 11, 22] }],
    [' ? ', { type: 'help' }],
    ['Last shots', { type: 'last' }],
    ['ships?', { type: 'ships', own: false }],
    ['my fleet', { type: 'ships', own: true }],
    ['row10', { type: 'row', index: 9, own: false }],
    ['my col c', { type: 'column', index: 2, own: true }],
    ['row C', { type: 'column', index: 2, own: false }],
  ])('%j is understood', (typed, command) => {
    expect(valueOf(parseCommand(typed, 10))).toEqual(command);
  });

  it.each([
    ['row', 'unreadable'],
    ['row 1 2', 'unreadable'],
    ['row 11', 'no-such-row'],
    ['column K', 'no-such-column'],
  ])('%j is refused as %s', (typed, code) => {
    expect(parseCommand(typed, 10)).toMatchObject(refusal({ code }));
  });

  it('takes another language with or without accents, and English still', () => {
    const vocabulary = { last: ['último'], ships: [], row: [], column: [], mine: [], help: [] };
    for (const typed of ['último', 'ULTIMO', 'u\u0301ltimo', 'last']) {
      expect(valueOf(parseCommand(typed, 10, vocabulary))).toEqual({ type: 'last' });
    }
  });
});

it('gives a value on the board or a coded refusal for damaged text', () => {
  const pieces = fc.oneof(
    {
      weight: 6,
      arbitrary: fc.constantFrom(
        'A1',
        'a3',
        'J10',
        'K',
        '0',
        '99',
        ' ',
        ',',
        '-',
        '.',
        'to',
        'row ',
        'col ',
        'my ',
        'В',
        '５',
      ),
    },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 2 }) },
  );
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 5 }), (parts) => {
      const [command, ship] = [parseCommand(parts.join(''), 10), parseShip(parts.join(''), rules)];
      const named = (value: object) =>
        'squares' in value
          ? (value.squares as number[])
          : 'index' in value
            ? [(value.index as number) * 10]
            : [];
      expect(
        command.ok ? named(command.value).every((at) => isOnBoard(at, 10)) : command.error.code,
      ).toBeTruthy();
      expect(ship.ok ? isStraight(ship.value, 10) : ship.error.code).toBeTruthy();
    }),
    { numRuns: 2000 },
  );
});

it.each([
  '5,4,3',
  ' 3 4 5 ',
  '5; 4; 3;',
  '543',
  '5+4+3',
  '5-4-3',
  '5 - 4 - 3',
  '5, 4, 3.',
  '5.4.3',
  '5. 4. 3.',
  '5,4, 3',
  '５，４，３',
  '\ufeff5\r\n4\r\n3',
])('reads %j', (typed) => {
  expect(parseLengths(typed)).toEqual({ ok: true, value: [5, 4, 3] });
});

it.each([
  ['', { code: 'no-ships' }],
  ['5, 7', { code: 'bad-length', text: '7' }],
  ['5, 12', { code: 'bad-length', text: '12' }],
  ['0', { code: 'bad-length', text: '0' }],
  ['2.5', { code: 'bad-length', text: '2.5' }],
  ['5, 2.5, 3.', { code: 'bad-length', text: '2.5' }],
  ['5 .5', { code: 'bad-length', text: '.5' }],
  ['5; 2,5', { code: 'bad-length', text: '2,5' }],
  ['-3', { code: 'bad-length', text: '-3' }],
  ['5,–3', { code: 'bad-length', text: '–3' }],
  ['5 -3', { code: 'bad-length', text: '-3' }],
  ['5, 2*3', { code: 'bad-length', text: '2*3' }],
  ['five', { code: 'bad-length', text: 'FIVE' }],
  ['1 '.repeat(13), { code: 'too-many-ships', ships: 13 }],
])('refuses %j', (typed, error) => {
  expect(parseLengths(typed)).toEqual({ ok: false, error });
});

it('gives legal lengths or a coded refusal for any text', () => {
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'0123456789 ,;x-é'.split('')) }), (typed) => {
      const read = parseLengths(typed);
      expect(read.ok ? read.value.join('') : read.error.code).toMatch(
        /^([1-6]{1,12}|no-ships|bad-length|too-many-ships)$/,
      );
    }),
  );
});
