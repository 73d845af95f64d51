import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  chartOfEntries,
  EMPTY_CHART,
  entryRefusal,
  isSoundWorksheet,
  markChart,
  newWorksheet,
  possibleWrecks,
  PRESETS,
  soloRules,
  volleyInHand,
  withCorrection,
  withEntry,
  withoutLastEntry,
  withVolleySize,
  allSquares,
  answerShot,
  firedSquares,
  seededRandom,
  shuffled,
  pick,
} from '../../../src/engine/internal.ts';
import { anySeed, legalFleetRules, playGame } from '../../support/arbitraries.ts';
import { everyLayout, refusal, ship, ships, square, squares, valueOf } from '../../support/boards.ts';

const { standard, seaBattle, salvo } = PRESETS;
const MISS = { outcome: 'miss' };
const HIT = { outcome: 'hit' };
const sunk = (ends) => ({ outcome: 'sunk', ship: ship(ends) });
const chartOf = ({ misses = '', hits = '', wrecks = [] }) => ({
  misses: misses ? squares(misses) : [],
  hits: hits ? squares(hits) : [],
  sunk: ships(...wrecks),
});
const about = (code, name) => ({ code, square: square(name) });
const leaving = (open, hits = '') => {
  const chart = chartOf({ hits });
  return { ...chart, misses: allSquares(10).filter((at) => ![...squares(open), ...chart.hits].includes(at)) };
};
const fleetOf = (...lengths) => ({ ...standard, lengths });

test.each([
  [standard, chartOf({ misses: 'B2' }), 'B2', HIT, about('already-entered', 'B2')],
  [fleetOf(2), chartOf({ wrecks: ['A1 B1'] }), 'E5', MISS, { code: 'all-sunk' }],
  [seaBattle, chartOf({ wrecks: ['A1 B1'] }), 'C2', HIT, about('beside-wreck', 'C2')],
  [seaBattle, chartOf({ hits: 'E5' }), 'F6', HIT, about('corner-to-corner', 'E5')],
  [seaBattle, chartOf({ hits: 'A1 B1 C1' }), 'D1', HIT, about('must-sink', 'D1')],
  [standard, chartOf({ misses: 'B1 A2' }), 'A1', HIT, about('no-ship-there', 'A1')],
  [standard, chartOf({ misses: 'B1', hits: 'A1' }), 'A2', MISS, about('strands-hit', 'A1')],
  [standard, chartOf({ misses: 'B1', hits: 'A1 A2' }), 'A3', sunk('A2 A3'), about('strands-hit', 'A1')],
  [fleetOf(3, 2), leaving('A1 B1 C1 A5 B5'), 'B1', MISS, { code: 'no-room', length: 3 }],
  [fleetOf(2, 2), leaving('A1 B1 A5 B5'), 'A1', MISS, about('must-hit', 'A1')],
  [fleetOf(2), chartOf({ hits: 'A1' }), 'J10', HIT, { code: 'no-fleet-fits' }],
  [standard, chartOf({ hits: 'A1 B1' }), 'E5', sunk('A1 B1'), about('wreck-elsewhere', 'E5')],
  [standard, chartOf({ hits: 'A1' }), 'B1', sunk('A1 C1'), about('wreck-not-hit', 'C1')],
  [
    standard,
    chartOf({ hits: 'E5', wrecks: ['A1 B1'] }),
    'E6',
    sunk('E5 E6'),
    { code: 'not-afloat', length: 2 },
  ],
  [seaBattle, chartOf({ hits: 'A1 B1' }), 'C1', sunk('B1 C1'), about('wreck-touches-hit', 'A1')],
])('refusal %# names its cause', (rules, chart, name, answer, reason) => {
  expect(entryRefusal(rules, chart, square(name), answer)).toEqual(reason);
});

test('a miss beside a wreck is allowed, since an opponent may well be asked', () => {
  expect(entryRefusal(seaBattle, chartOf({ wrecks: ['A1 B1'] }), square('C1'), MISS)).toBeNull();
});

describe('the wreck', () => {
  const wrecks = (rules, marks, name) => possibleWrecks(rules, chartOf(marks), square(name));

  test('is worked out where only one is possible', () => {
    expect(valueOf(wrecks(standard, { hits: 'C3' }, 'D3'))).toEqual(ships('C3 D3'));
    expect(valueOf(wrecks(seaBattle, { hits: 'C3 D3' }, 'E3'))).toEqual(ships('C3 E3'));
    expect(valueOf(wrecks(standard, { hits: 'A1 B1', misses: 'A2' }, 'C1'))).toEqual(ships('A1 C1'));
  });

  test('is a choice where touching ships leave a doubt', () => {
    expect(valueOf(wrecks(standard, { hits: 'C3 D3' }, 'E3'))).toEqual(ships('C3 E3', 'D3 E3'));
  });

  test('is refused where no hits line up', () => {
    expect(wrecks(standard, {}, 'E3')).toEqual(
      refusal({ ...about('no-wreck', 'E3'), lengths: [5, 4, 3, 2] }),
    );
  });
});

test.each([true, false])('a result is taken exactly when some layout gives it (touching: %s)', (touching) => {
  const rules = { size: 6, lengths: [4, 3], touching };
  const everyFleet = [...everyLayout(rules)];
  for (let seed = 0; seed < 3; seed++) {
    const random = seededRandom(seed);
    const truth = pick(everyFleet, random);
    let [chart, fleets] = [EMPTY_CHART, everyFleet];
    for (const shot of shuffled(allSquares(6), random)) {
      if (chart.sunk.length === 2) break;
      const said = (fleet, at) => JSON.stringify(answerShot(fleet, chart, at));
      for (const at of allSquares(6).filter((open) => !firedSquares(chart).includes(open))) {
        const offered = possibleWrecks(rules, chart, at);
        const taken = [
          ...[MISS, HIT].filter((answer) => !entryRefusal(rules, chart, at, answer)),
          ...(offered.ok ? offered.value : []).map((wreck) => ({ outcome: 'sunk', ship: wreck })),
        ];
        expect(new Set(taken.map((answer) => JSON.stringify(answer)))).toEqual(
          new Set(fleets.map((fleet) => said(fleet, at))),
        );
      }
      fleets = fleets.filter((fleet) => said(fleet, shot) === said(truth, shot));
      chart = markChart(chart, shot, answerShot(truth, chart, shot));
    }
  }
});

test('a true game is taken whole under any rules, and is sound at every step', () => {
  fc.assert(
    fc.property(legalFleetRules(7), anySeed, (rules, seed) => {
      const { game } = playGame(soloRules(rules), seed);
      let sheet = newWorksheet({ ...rules, turns: 'salvo' });
      for (const shot of game.shots) {
        sheet = valueOf(withEntry(sheet, shot.square, shot));
        expect(isSoundWorksheet(sheet)).toBe(true);
      }
      expect(chartOfEntries(sheet.entries)).toEqual(game.charts[1]);
    }),
    { numRuns: 8 },
  );
});

describe('a salvo', () => {
  const missing = (sheet, names) =>
    squares(names).reduce((at, shot) => valueOf(withEntry(at, shot, MISS)), sheet);

  test('is aimed on the chart before it, until its last result is in', () => {
    const part = missing(newWorksheet(salvo), 'A1 B2 C3 D4');
    expect(volleyInHand(part)).toEqual({ chart: EMPTY_CHART, count: 5, entered: 4 });
    const whole = missing(part, 'E5');
    expect(volleyInHand(whole)).toEqual({
      chart: chartOf({ misses: 'A1 B2 C3 D4 E5' }),
      count: 5,
      entered: 0,
    });
    expect(withoutLastEntry(whole)).toEqual(part);
  });

  test('shrinks with the player’s fleet, even halfway through', () => {
    const part = missing(newWorksheet(salvo), 'A1 B2');
    expect(volleyInHand(withVolleySize(part, 3))).toMatchObject({ count: 3, entered: 2 });
    expect(volleyInHand(withVolleySize(part, 2))).toMatchObject({ count: 2, entered: 0 });
  });

  test('is one shot under the other rules', () => {
    expect(volleyInHand(missing(newWorksheet(standard), 'A1'))).toMatchObject({ count: 1, entered: 0 });
  });
});

describe('a correction', () => {
  const sheetOf = (start, shots) =>
    shots.reduce((sheet, [at, answer]) => valueOf(withEntry(sheet, at, answer)), start);

  test('leaves a sound worksheet, and accounts for every other entry', () => {
    const sheet = sheetOf(newWorksheet(seaBattle), [
      [0, HIT],
      [10, MISS],
      [1, HIT],
      [55, MISS],
      [2, sunk('A1 C1')],
      [77, HIT],
      [78, HIT],
    ]);
    for (const { square: at } of sheet.entries) {
      for (const corrected of [MISS, HIT, null].flatMap(
        (answer) => withCorrection(sheet, at, answer).value ?? [],
      )) {
        const others = (entries) => new Set(entries.filter((entry) => entry.square !== at));
        expect(isSoundWorksheet(corrected.sheet)).toBe(true);
        expect(others([...corrected.sheet.entries, ...corrected.misfits])).toEqual(others(sheet.entries));
      }
    }
  });

  test('of a past salvo leaves the one in hand as it was', () => {
    const sheet = sheetOf(withVolleySize(newWorksheet(salvo), 2), [
      [0, MISS],
      [22, MISS],
      [44, MISS],
    ]);
    expect(volleyInHand(valueOf(withCorrection(sheet, 22, null)).sheet)).toMatchObject({
      count: 2,
      entered: 1,
    });
  });
});
