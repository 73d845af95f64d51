import { expect, it } from 'vitest';
import { grammarOf } from '../../src/i18n/grammar.ts';
import { fallbackGrammar } from '../../src/i18n/mk/fallback-grammar.ts';

// Node has the Macedonian data that Chromium lacks, so it can say what is right.
const [fallback, real] = [fallbackGrammar(), grammarOf('mk')];

it('writes numbers, plurals and lists as Macedonian does', () => {
  const samples = ({ number, percent, count, list }) => [
    number(12345.67, 1),
    percent(0.42),
    ...[0, 1, 11, 21, 10001].map((total) => count(total, { one: '# брод', other: '# брода' })),
    ...[[], [5], [5, 4], [5, 4, 3]].map(list),
  ];
  expect(samples(fallback)).toEqual(samples(real));
});

it('names every month and weekday in Macedonian', () => {
  for (let month = 0; month < 12; month++) {
    for (let day = 1; day <= 7; day++) {
      const time = new Date(2026, month, day);
      expect(fallback.date(time, { weekday: 'long' })).toBe(real.date(time, { weekday: 'long' }));
      expect(real.date(time, { weekday: 'long' })).toContain(
        fallback.date(time, { weekday: 'short' }).slice(0, -1),
      );
      expect(real.date(time, { dateStyle: 'long' })).toContain(fallback.date(time, { dateStyle: 'long' }));
    }
  }
});

it('writes a date with its time', () => {
  const time = new Date(2026, 8, 5, 14, 30);
  expect(fallback.date(time, { dateStyle: 'medium', timeStyle: 'short' })).toBe('5 сеп. 2026, 14:30');
});
