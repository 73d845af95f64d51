import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseLengths } from '../../src/engine/internal.ts';

it.each(['5,4,3', ' 3 4 5 ', '5; 4; 3;', '543', '5+4+3', '５，４，３', '\ufeff5\r\n4\r\n3'])(
  'reads %j',
  (typed) => {
    expect(parseLengths(typed)).toEqual({ ok: true, value: [5, 4, 3] });
  },
);

it.each([
  ['', { code: 'no-ships' }],
  ['5, 7', { code: 'bad-length', text: '7' }],
  ['5, 12', { code: 'bad-length', text: '12' }],
  ['0', { code: 'bad-length', text: '0' }],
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
