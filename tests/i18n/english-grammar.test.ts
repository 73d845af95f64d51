import { expect, test } from 'vitest';
import { withArticle } from '../../src/i18n/english-grammar.ts';
import { english } from '../support/english.ts';

test.each(['a 1%', 'an 8%', 'an 11%', 'an 18%', 'a 19%', 'an 80%', 'a 100%', 'a 110', 'an 11×11'])(
  '%s',
  (phrase) => {
    expect(withArticle(phrase.split(' ')[1])).toBe(phrase);
  },
);

test('the hint and the refusals of a fleet choose their articles', () => {
  expect(english.battle.hinted('E5', 0.18, true)).toContain('an 18% chance');
  expect(english.customRules.tooManySquares(8, true)).toContain('an 8×8 board');
  expect(english.customRules.noArrangement(11, true)).toContain('an 11×11 board');
});
