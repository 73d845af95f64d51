import type { Day } from '../../engine/internal.ts';

const DAY_MS = 86_400_000;

/** The date on this device's calendar. Only its name is used, so a day of 23 or 25 hours is still one day. */
export function today(): Day {
  const now = new Date();
  return Math.max(0, Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS);
}

/** How many hours this device's clock is ahead of UTC. */
export function currentZone(): number {
  return 0 - Math.round(new Date().getTimezoneOffset() / 60);
}

/** The day's first instant in UTC. Format it in UTC too. */
export function dateOf(day: Day): Date {
  return new Date(day * DAY_MS);
}

/** "2026-12-25". */
export function formatDay(day: Day): string {
  return dateOf(day).toISOString().slice(0, 10);
}

/** Null for anything but a real date from 1970 on, written year first. */
export function parseDay(text: string): Day | null {
  const [, year = '', month = '', date = ''] = /^(\d{4})-(\d\d?)-(\d\d?)$/.exec(text) ?? [];
  const day = Date.UTC(Number(year), Number(month) - 1, Number(date)) / DAY_MS;
  const isReal = day >= 0 && formatDay(day) === `${year}-${month.padStart(2, '0')}-${date.padStart(2, '0')}`;
  return isReal ? day : null;
}

/** The same date so many months on, or the last of that month if it is too short. */
export function addMonths(day: Day, months: number): Day {
  const date = dateOf(day);
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months];
  return Math.min(Date.UTC(year, month, date.getUTCDate()), Date.UTC(year, month + 1, 0)) / DAY_MS;
}

export function firstOfMonth(day: Day): Day {
  return day - dateOf(day).getUTCDate() + 1;
}

/** From 0 for Monday to 6 for Sunday. */
export function weekdayOf(day: Day): number {
  return (dateOf(day).getUTCDay() + 6) % 7;
}

/** The weeks of the day's month, Monday first, with null where a day belongs to another month. */
export function weeksOf(day: Day): (Day | null)[][] {
  const first = firstOfMonth(day);
  const [monday, end] = [first - weekdayOf(first), addMonths(first, 1)];
  return Array.from({ length: Math.ceil((end - monday) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => {
      const shown = monday + 7 * week + weekday;
      return shown >= first && shown < end ? shown : null;
    }),
  );
}
