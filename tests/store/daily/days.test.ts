import { afterEach, expect, test, vi } from 'vitest';
import {
  addMonths,
  currentZone,
  formatDay,
  parseDay,
  today,
  weeksOf,
} from '../../../src/store/daily/days.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function at(zone, instant) {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(new Date(instant));
  return today();
}

test.each([
  ['Pacific/Kiritimati', '2026-06-02', 14],
  ['Europe/London', '2026-06-01', 1],
  ['Pacific/Pago_Pago', '2026-05-31', -11],
])('at one instant it is, in %s, %s', (zone, date, hours) => {
  expect([formatDay(at(zone, '2026-06-01T10:30Z')), currentZone()]).toEqual([date, hours]);
});

test.each(['Europe/London', 'America/Santiago', 'Australia/Lord_Howe'])(
  'through a year of clock changes in %s, each date follows the last',
  (zone) => {
    const start = Date.parse('2026-01-01T12:00Z');
    const days = Array.from({ length: 365 * 24 }, (_, hour) => at(zone, start + hour * 3_600_000));
    const steps = days.slice(1).map((day, hour) => day - days[hour]);
    expect(new Set(steps)).toEqual(new Set([0, 1]));
    expect(days.at(-1) - days[0]).toBe(365);
  },
);

test('only real dates are read', () => {
  expect(formatDay(parseDay('2024-2-29'))).toBe('2024-02-29');
  for (const text of ['2026-02-29', '2026-13-01', '1969-12-31', '0075-01-01', '25-12-2026', '', 'today'])
    expect(parseDay(text)).toBeNull();
});

test('a month on from the 31st is the last of a shorter month', () => {
  expect(formatDay(addMonths(parseDay('2024-01-31'), 1))).toBe('2024-02-29');
  expect(formatDay(addMonths(parseDay('2024-01-15'), -1))).toBe('2023-12-15');
});

test('weeks start on Monday and hold only their own month', () => {
  const weeks = weeksOf(parseDay('2026-03-14'));
  expect(weeks).toHaveLength(6);
  expect(weeks[0]).toEqual([null, null, null, null, null, null, parseDay('2026-03-01')]);
  expect(weeks.flat().filter(Boolean)).toHaveLength(31);
});
