import fc from 'fast-check';
import { expect, it } from 'vitest';
import { fleetFault, packFleet } from '../../src/engine/internal.ts';
import { uncheckedFleetRules } from '../support/arbitraries.ts';
import { everyLayout, refusal, valueOf } from '../support/boards.ts';

const lengthsOf = (digits: string) => digits.split('').map(Number);

function fleetsOf(maxShips: number, lengths: number[] = []): number[][] {
  if (lengths.length === maxShips) return [];
  return [1, 2, 3, 4, 5, 6]
    .filter((length) => length <= (lengths.at(-1) ?? 6))
    .flatMap((length) => [[...lengths, length], ...fleetsOf(maxShips, [...lengths, length])]);
}

it('gives a legal layout whenever it accepts, whatever the order of the lengths', () => {
  fc.assert(
    fc.property(uncheckedFleetRules(), (rules) => {
      const packed = packFleet(rules);
      expect(packed.ok && fleetFault(packed.value, rules)).toBeFalsy();
      expect(packFleet({ ...rules, lengths: rules.lengths.toReversed() })).toEqual(packed);
    }),
    { numRuns: 500 },
  );
});

it.each([
  { size: 6, touching: false, maxShips: 6 },
  { size: 7, touching: false, maxShips: 5 },
  { size: 6, touching: true, maxShips: 7 },
])('agrees with brute force on every fleet of up to $maxShips: size $size, touching $touching', (board) => {
  const searched = fleetsOf(board.maxShips)
    .map((lengths) => ({ ...board, lengths }))
    .map((rules) => ({ rules, packed: packFleet(rules) }))
    .filter(({ packed }) => packed.ok || packed.error.code === 'no-arrangement');
  // A legal layout proves itself; a refusal needs the brute force.
  const wrong = searched.filter(({ rules, packed }) =>
    packed.ok ? fleetFault(packed.value, rules) : !everyLayout(rules).next().done,
  );
  expect(wrong).toEqual([]);
  expect(searched.some(({ packed }) => !packed.ok)).toBe(true);
});

it.each([
  [6, true, '666666'],
  [6, false, '111111111'],
  [8, true, '555555555555'],
  [9, true, '666666666666'],
  [10, false, '555544333211'],
  [12, false, '666666666666'],
])('packs size %i, touching %s, with %s', (size, touching, digits) => {
  const rules = { size, touching, lengths: lengthsOf(digits) };
  expect(fleetFault(valueOf(packFleet(rules)), rules)).toBeNull();
});

it.each([
  [6, true, '6666661', 'too-many-squares'],
  [6, false, '6666', 'too-many-squares'],
  [6, false, '1111111111', 'no-arrangement'],
  [8, true, '665555555554', 'no-arrangement'],
  [10, false, '554433333333', 'no-arrangement'],
  [11, false, '666666644421', 'no-arrangement'],
])('refuses size %i, touching %s, with %s as %s', (size, touching, digits, code) => {
  expect(packFleet({ size, touching, lengths: lengthsOf(digits) })).toEqual(refusal({ code }));
});
