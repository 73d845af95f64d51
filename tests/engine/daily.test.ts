import { createHash } from 'node:crypto';
import { expect, test, vi } from 'vitest';
import {
  berthsOf,
  DAILY_RULES,
  dailyFleet,
  dailyPar,
  fleetFault,
  formatShip,
} from '../../src/engine/internal.ts';

const dayOf = (date) => Date.parse(date) / 86_400_000;
const century = Array.from({ length: 36_525 }, (_, index) => dailyFleet(dayOf('2000-01-01') + index));

// If one of these two fails, the change is wrong, not the test: people compare scores across releases.
test.each([
  ['1970-01-01', 'A5,E5 F10,I10 I1,I3 A2,A3'],
  ['2024-02-29', 'I5,I9 G7,G10 I1,I3 A3,B3'],
  ['2026-12-25', 'D4,H4 G7,G10 J1,J3 A6,A7'],
  ['2027-01-01', 'H1,H5 A5,A8 B5,D5 G9,H9'],
  ['2038-01-20', 'D9,H9 B6,E6 D1,F1 F2,F3'],
  ['2100-03-01', 'E9,I9 C4,F4 F3,H3 B1,B2'],
])('the fleet of %s is %s', (date, ships) => {
  expect(dailyFleet(dayOf(date)).map((ship) => formatShip(ship, 10))).toEqual(ships.split(' '));
});

test('no fleet of this century has changed, nor the rules', () => {
  expect(createHash('sha256').update(JSON.stringify(century)).digest('hex')).toBe(
    'e634d549d0999f5845217a01eededc7d232768608358fccb95f00e03e09612dd',
  );
  expect(DAILY_RULES).toEqual({ size: 10, lengths: [5, 4, 3, 2], touching: true, turns: 'solo' });
});

test('the fleets are legal, use every berth and do not come round again within ten years', () => {
  expect(century.filter((fleet) => fleetFault(fleet, DAILY_RULES))).toEqual([]);
  for (const [index, length] of DAILY_RULES.lengths.entries())
    expect(new Set(century.map((fleet) => fleet[index].join())).size).toBe(berthsOf(length, 10).length);
  expect(new Set(century.slice(9_500, 13_150).map(String)).size).toBe(3_650);
});

const fortnight = Array.from({ length: 14 }, (_, index) => dayOf('2026-12-18') + index);

test('no par has changed', () => {
  expect(fortnight.map(dailyPar)).toEqual([36, 37, 35, 45, 42, 37, 37, 46, 39, 40, 46, 43, 44, 41]);
});

test('par owes nothing to the functions on which JavaScript engines may differ', () => {
  const exact = ['imul', 'floor'];
  const others = Object.getOwnPropertyNames(Math).filter(
    (name) => typeof Math[name] === 'function' && !exact.includes(name),
  );
  const spies = others.map((name) => vi.spyOn(Math, name));
  dailyPar(fortnight[0]);
  const called = others.filter((_, index) => spies[index].mock.calls.length > 0);
  vi.restoreAllMocks();
  expect(called).toEqual([]);
});
