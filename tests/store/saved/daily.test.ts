import fc from 'fast-check';
import { beforeEach, describe, expect, test } from 'vitest';
import { formatDay, parseDay } from '../../../src/store/daily/days.ts';
import {
  keepResult,
  dailyResults,
  resultOn,
  dailyFormat,
  streaksOf,
} from '../../../src/store/saved/daily.ts';
import { decode } from '../../../src/store/format.ts';
import { valueOf } from '../../support/boards.ts';
import { fakePlatform } from '../../support/platform.ts';
import { fixture } from '../../support/hunts.ts';

const DAY = parseDay('2026-12-25');
const runOf = (text) => Array.from(text, (sign) => ({ '.': 'miss', x: 'hit', S: 'sunk' })[sign]);
const SUNK = runOf('.........xxxxS.......xx.xS.....x.xS...xS');
const keep = (day, run = SUNK, zone = 0) => keepResult(day, { run, par: 38, zone });

beforeEach(() => void fakePlatform());

test('results of version 1 still open', () => {
  const results = valueOf(decode(dailyFormat, fixture('daily-v1.json')));
  expect(resultOn(results, DAY)).toEqual({ run: SUNK, par: 38, zone: 1 });
  expect(resultOn(results, DAY - 1)).toEqual({ run: runOf('..x'), par: null, zone: 1 });
});

test('any run of up to a hundred shots is kept exactly', () => {
  const anyRun = fc.array(fc.constantFrom('miss', 'hit', 'sunk'), { maxLength: 100, size: 'max' });
  fc.assert(
    fc.property(anyRun, (run) => {
      fakePlatform();
      keep(DAY, run);
      expect(resultOn(dailyResults.getState(), DAY).run).toEqual(run);
    }),
    { examples: [[[]], [runOf('.'.repeat(100))], [runOf('S'.repeat(100))]] },
  );
});

test('a day’s first result stands, and only gains its par', () => {
  keepResult(DAY, { run: runOf('..'), par: null, zone: 2 });
  keep(DAY);
  keepResult(DAY, { run: SUNK, par: 50, zone: 0 });
  expect(resultOn(dailyResults.getState(), DAY)).toEqual({ run: runOf('..'), par: 38, zone: 2 });
});

test('a backup adds days, replaces none, and changes nothing the second time', () => {
  keep(DAY - 1);
  keep(DAY);
  const brought = dailyResults.getState();
  fakePlatform();
  keep(DAY, runOf('.'));
  const merged = dailyFormat.merge(dailyResults.getState(), brought);
  expect([DAY - 1, DAY].map((day) => resultOn(merged, day).run)).toEqual([SUNK, runOf('.')]);
  expect(dailyFormat.merge(merged, brought)).toEqual(merged);
});

test('thirty years of forty shots a day take under half a megabyte', () => {
  keep(DAY);
  const [packed] = Object.values(dailyResults.getState());
  const data = Object.fromEntries(
    Array.from({ length: 10_958 }, (_, index) => [formatDay(DAY - index), packed]),
  );
  const text = JSON.stringify({ version: 1, data });
  expect(text.length).toBeLessThan(500_000);
  expect(streaksOf(valueOf(decode(dailyFormat, text)), { day: DAY, zone: 0 }).current).toBe(10_958);
});

test('damaged results give a refusal, or results that can be read', () => {
  const text = fixture('daily-v1.json');
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(3), fc.stringMatching(/^[\w"-]{0,2}$/), (at, cut, patch) => {
      const decoded = decode(dailyFormat, text.slice(0, at) + patch + text.slice(at + cut));
      const outcome = decoded.ok ? streaksOf(decoded.value, { day: DAY, zone: 0 }).sunk : decoded.error;
      expect([0, 1, 2, 'damaged', 'newer']).toContain(outcome);
    }),
    { numRuns: 300 },
  );
});

describe('the streak', () => {
  const on = (day, zone = 0) => streaksOf(dailyResults.getState(), { day, zone });

  test('stands until a whole day is missed', () => {
    for (const ago of [6, 5, 4, 1, 2]) keep(DAY - ago);
    expect(on(DAY)).toEqual({ current: 2, best: 3, sunk: 5 });
    expect(on(DAY + 1)).toEqual({ current: 0, best: 3, sunk: 5 });
  });

  test('ends with giving up', () => {
    keep(DAY - 1);
    keep(DAY, runOf('xxS'));
    expect(on(DAY)).toEqual({ current: 0, best: 1, sunk: 1 });
    keep(DAY + 1);
    expect(on(DAY + 1).current).toBe(1);
  });

  test('survives the date that is lost between Los Angeles and Sydney, but no other', () => {
    keep(DAY, SUNK, -8);
    expect([on(DAY + 2, 11), on(DAY + 3, 11), on(DAY + 2, 0)].map(({ current }) => current)).toEqual([
      1, 0, 0,
    ]);
    keep(DAY + 2, SUNK, 11);
    expect(on(DAY + 2, 11).current).toBe(2);
  });

  test('survives a flight back into yesterday', () => {
    keep(DAY - 1, SUNK, 11);
    keep(DAY, SUNK, 11);
    expect(on(DAY - 1, -8).current).toBe(2);
  });
});
