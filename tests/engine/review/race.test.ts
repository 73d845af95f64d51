import { describe, expect, it } from 'vitest';
import {
  answerShot,
  consolationOf,
  EMPTY_CHART,
  longestSearch,
  markChart,
  PRESETS,
  raceOf,
  turningPoint,
} from '../../../src/engine/internal.ts';
import { at, TOP_FLEET } from '../../support/matches.ts';

/** Both sides fire at the top fleet. Seat 0's squares are in capitals. */
function shotsOf(names) {
  const charts = [EMPTY_CHART, EMPTY_CHART];
  return names.split(' ').map((name, volley) => {
    const [seat, square] = [Number(name === name.toLowerCase()), at(name)];
    const answer = answerShot(TOP_FLEET, charts[seat], square);
    charts[seat] = markChart(charts[seat], square, answer);
    return { ...answer, seat, square, volley };
  });
}

it('counts each side’s hits after every shot', () => {
  expect(raceOf(shotsOf('A1 J1 a4 b4')).join(' ')).toBe('0,0 1,0 1,0 1,1 1,2');
});

describe('the turning point', () => {
  it('is the first hit of a side that was never caught', () => {
    expect(turningPoint(shotsOf('J1 j1 A1 B1 J2 a1'), 0)).toMatchObject({ at: 3, shot: 2, first: true });
  });

  it('passes over a lead that was lost, even if only to a tie', () => {
    expect(turningPoint(shotsOf('A1 J1 a1 j1 A4 B4'), 0)).toEqual({
      at: 5,
      shot: 3,
      first: false,
      ship: { deed: 'found', length: 2 },
    });
  });

  it.each([
    ['a1 j1 A4 B4', { deed: 'sank', length: 2 }],
    ['a1 j1 A3 B3 C3', null],
    ['a1 j1 A3 A2', null],
  ])('names the ship only where it was found or sunk, and is known: %s', (names, ship) => {
    expect(turningPoint(shotsOf(names), 0)).toMatchObject({ shot: 2, ship });
  });

  it('is missing for a winner who was level or behind at a resignation', () => {
    for (const shots of [[], shotsOf('A1 J1 a1'), shotsOf('J1 a1')])
      expect(turningPoint(shots, 0)).toBeNull();
  });
});

it('finds the longest search that ended in a hit', () => {
  expect(longestSearch(shotsOf('J1 A1 J2 J3 A4 B4 J4 J5 J6'))).toEqual({
    at: 5,
    shot: 5,
    misses: 2,
    ship: { deed: 'found', length: 2 },
  });
  expect(longestSearch(shotsOf('A1 B1 J1'))).toBeNull();
});

it.each([
  ['A1 B1 C1 D1 E1 A2 B2 C2 D2 A3 B3 J1 a1', { kind: 'close', count: 3 }],
  ['A1 B1 C1 D1 J1 a1 b1', { kind: 'led', count: 4 }],
  ['a1 b1 j1 A4 B4 A1', { kind: 'sank', count: 1 }],
  ['A1 B1 C1 D1', { kind: 'hit', count: 4 }],
  ['J1 a1', null],
])('finds the best to say of the defeat %s', (names, consolation) => {
  expect(consolationOf(PRESETS.standard, shotsOf(names), 0)).toEqual(consolation);
});
