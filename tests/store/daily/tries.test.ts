import { beforeEach, expect, test } from 'vitest';
import { dailyFleet } from '../../../src/engine/internal.ts';
import { parseDay } from '../../../src/store/daily/days.ts';
import { isSunk, dailyResults, resultOn } from '../../../src/store/saved/daily.ts';
import {
  dailyQuarry,
  finishedTry,
  isHeld,
  isUnfinished,
  settleTries,
  visitTo,
} from '../../../src/store/daily/tries.ts';
import { savedHunts } from '../../../src/store/hunts.ts';
import { fakePlatform } from '../../support/platform.ts';
import { hunt } from '../../support/hunts.ts';

const DAY = parseDay('2026-12-25');
const counted = (day) => dailyQuarry(day, false);

beforeEach(() => void fakePlatform());

test('today counts, the past is practice and the future is shut', () => {
  expect(visitTo(null, DAY)).toEqual({ day: DAY, kind: 'counted' });
  expect([-1, 0, 1].map((ahead) => visitTo(DAY + ahead, DAY).kind)).toEqual([
    'practice',
    'counted',
    'future',
  ]);
});

test('a try is taken up where it was left, whatever is practised meanwhile', async () => {
  await hunt(counted(DAY), [0, 1]);
  await hunt(dailyQuarry(DAY - 1, true), dailyFleet(DAY - 1).flat());
  settleTries(DAY);
  expect((await hunt(counted(DAY), [2])).shots.map((shot) => shot.square)).toEqual([0, 1, 2]);
  expect(dailyResults.getState()).toEqual({});
});

test('giving up is the day’s one try, even if its save is then lost', async () => {
  const { texts } = fakePlatform();
  await hunt(counted(DAY), [0], { resign: true });
  settleTries(DAY);
  expect((await hunt(counted(DAY), [1])).shots).toHaveLength(1);
  texts.delete('battleship.match.daily.2026-12-25');
  expect(visitTo(null, DAY)).toEqual({ day: DAY, kind: 'result' });
});

test.each([
  ['midnight', DAY + 1],
  ['a flight back into yesterday', DAY - 1],
])('after %s a try goes on, and counts for its own day', async (_, today) => {
  await hunt(counted(DAY), [0]);
  settleTries(today);
  expect(visitTo(null, today)).toEqual({ day: DAY, kind: 'counted' });
  expect(isHeld({ day: DAY, kind: 'counted' })).toBe(true);
  await hunt(counted(DAY), dailyFleet(DAY).flat());
  settleTries(today);
  expect(isSunk(resultOn(dailyResults.getState(), DAY))).toBe(true);
  expect(visitTo(null, today)).toEqual({ day: today, kind: 'counted' });
  expect(visitTo(DAY, today).kind).toBe('result');
  settleTries(DAY + 14);
  expect(finishedTry(DAY).log.at(-1).type).toBe('reveal');
  settleTries(DAY + 15);
  expect([finishedTry(DAY), savedHunts('daily.')]).toEqual([null, []]);
});

test('once today’s try is begun, Daily opens it and yesterday’s waits', async () => {
  await hunt(counted(DAY - 1), [0]);
  await hunt(counted(DAY), [0]);
  expect(visitTo(null, DAY).day).toBe(DAY);
  expect(visitTo(DAY - 1, DAY).kind).toBe('counted');
});

test('a look without a shot reserves nothing', async () => {
  await hunt(counted(DAY), []);
  expect(isHeld({ day: DAY, kind: 'counted' })).toBe(false);
  expect(visitTo(DAY, DAY + 1).kind).toBe('practice');
  settleTries(DAY + 1);
  expect([savedHunts('daily.'), dailyResults.getState()]).toEqual([[], {}]);
});

test('an unfinished try waits sixty days, and is then closed as it stands', async () => {
  await hunt(counted(DAY), [0, 1]);
  settleTries(DAY + 60);
  expect([isUnfinished(DAY), visitTo(null, DAY + 60).day]).toEqual([true, DAY + 60]);
  settleTries(DAY + 61);
  expect([isUnfinished(DAY), resultOn(dailyResults.getState(), DAY).run]).toEqual([false, ['miss', 'miss']]);
});

test('a practice hunt under way outlasts any number of others', async () => {
  await hunt(dailyQuarry(DAY - 50, true), [0]);
  for (let back = 1; back < 35; back++) await hunt(dailyQuarry(DAY - back, true), [], { resign: true });
  settleTries(DAY);
  expect(savedHunts('daily-practice.')).toHaveLength(32);
  expect((await hunt(dailyQuarry(DAY - 50, true), [])).shots).toHaveLength(1);
});
