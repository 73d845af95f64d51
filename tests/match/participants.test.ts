import fc from 'fast-check';
import { expect, it } from 'vitest';
import { LEVELS, PRESETS, seededRandom } from '../../src/engine/internal.ts';
import { newMatch } from '../../src/match/match.ts';
import { cleanName, MAX_NAME_LENGTH, playerKey } from '../../src/match/participants.ts';

it('never gives both seats one title', () => {
  const seat = fc.constantFrom(
    { kind: 'human', name: '' },
    ...LEVELS.map((level) => ({ kind: 'computer', level })),
  );
  fc.assert(
    fc.property(fc.tuple(seat, seat), fc.integer(), (seats, seed) => {
      const [first, second] = newMatch({ rules: PRESETS.standard, seats }, seededRandom(seed), 0).seats;
      expect(first.title).not.toBe(second.title);
    }),
    { numRuns: 500 },
  );
});

it('caps any name without splitting a character, and leaves a clean one alone', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 500 }), (typed) => {
      const name = cleanName(typed);
      expect(name.length).toBeLessThanOrEqual(MAX_NAME_LENGTH);
      expect(name.isWellFormed()).toBe(true);
      expect(cleanName(name)).toBe(name);
    }),
  );
});

it('takes one name however it is typed', () => {
  expect(
    new Set(['Ana Maria', ' ana  maria ', '\ufeffANA\tMARIA\r\n', 'Ａｎａ Maria'].map(playerKey)).size,
  ).toBe(1);
});
