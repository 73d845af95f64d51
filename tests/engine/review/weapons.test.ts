import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as engine from '../../../src/engine/internal.ts';
import { extendedRules, playedGames } from '../../support/arbitraries.ts';
import { ships, square, squares } from '../../support/boards.ts';

const { appraiseTurn, judgeMove, mistakeOf, PRESETS, reportOn, stepsOf, volleysOf } = engine;
const THREE_MISSES = { misses: squares('A2 B1 J10'), hits: [], sunk: [] };
const move = (weapon, at, heading) => ({ weapon, at: square(at), ...(heading && { heading }) });

/** Judges moves in one Arsenal position. */
function judgeIn(chart, charge, pinged = false) {
  const appraisal = appraiseTurn(PRESETS.arsenal, chart, 1, { charge, pinged });
  const judge = (made) => {
    const judgement = judgeMove(appraisal, made, appraisal.best[0]);
    const mistake = mistakeOf(PRESETS.arsenal, { chart, shots: [{ square: made.at }] }, judgement);
    return { ...judgement, mistake: mistake?.kind ?? null };
  };
  return { appraisal, judge, likeliest: { weapon: 'shell', at: appraisal.best[0] } };
}

describe('a weapon', () => {
  const { appraisal, judge } = judgeIn(THREE_MISSES, 6);

  test('is best where the Admiral would use it, and is then compared with itself', () => {
    const [best] = appraisal.moves;
    expect(best.move.weapon).not.toBe('shell');
    expect(judge(best.move)).toMatchObject({
      grade: 'best',
      mistake: null,
      compared: { taken: best, better: best },
    });
  });

  test.each([move('strike', 'J1'), move('sonar', 'A10')])('is poorly spent in a corner: %o', (made) => {
    const { grade, mistake, compared } = judge(made);
    expect([grade, mistake]).toEqual(['loose', 'weapon-misspent']);
    expect(compared.better.squares).toBeGreaterThan(compared.taken.squares);
  });

  test('is wasted where it can neither strike nor tell anything', () => {
    const chart = { ...THREE_MISSES, pings: [{ at: square('E5'), count: 0 }] };
    const { judge: judgeAfterPing } = judgeIn(chart, 3);
    for (const weapon of ['strike', 'sonar']) expect(judgeAfterPing(move(weapon, 'E5')).grade).toBe('wasted');
  });

  test('is not measured against a second ping in a row', () => {
    const { appraisal: pinged } = judgeIn(
      { ...THREE_MISSES, pings: [{ at: square('E5'), count: 1 }] },
      3,
      true,
    );
    expect(new Set(pinged.moves.map(({ move }) => move.weapon))).toEqual(
      new Set(['shell', 'torpedo', 'strike']),
    );
  });
});

describe('“a weapon was ready”', () => {
  test('is said of the likeliest square, in open water with a full charge', () => {
    const { judge, likeliest } = judgeIn(THREE_MISSES, 6);
    const { mistake, compared } = judge(likeliest);
    expect(mistake).toBe('weapon-ready');
    expect(compared.better.move.weapon).not.toBe('shell');
  });

  test('is not said a charge short', () => {
    const { judge, likeliest } = judgeIn(THREE_MISSES, 2);
    expect(judge(likeliest)).toMatchObject({ grade: 'best', mistake: null });
    expect(judge(move('shell', 'A10')).mistake).toBe('cramped');
  });

  test('is not said of a sure hit', () => {
    const chart = { misses: squares('A2 B2 J10'), hits: squares('A1 B1'), sunk: ships('J1 J2') };
    expect(judgeIn(chart, 6).judge(move('shell', 'C1'))).toMatchObject({ grade: 'best', mistake: null });
  });

  test('gives way to a worse fault', () => {
    expect(judgeIn(THREE_MISSES, 6).judge(move('shell', 'A1')).mistake).toBe('no-room');
  });
});

test('a shell where sonar has read nothing has no room', () => {
  const { judge } = judgeIn({ ...THREE_MISSES, pings: [{ at: square('E5'), count: 0 }] }, 0);
  expect(judge(move('shell', 'F6'))).toMatchObject({ grade: 'wasted', mistake: 'no-room' });
});

test('under any rules every move has one grade, against a move that was allowed', () => {
  fc.assert(
    fc.property(
      playedGames(7, extendedRules).filter(
        ({ game }) => game.rules.weapons && game.rules.lengths.length <= 3,
      ),
      ({ game: { rules, shots, moves } }) => {
        const own = volleysOf(shots, moves).filter(({ seat }) => seat === 0);
        const appraisals = new Map(
          own.map((one) => [one, appraiseTurn(rules, one.chart, stepsOf(one).length, one.armament)]),
        );
        const report = reportOn(rules, own, (one) => appraisals.get(one));
        expect(report.moves.map(({ step }) => step.volley)).toEqual(own);
        for (const { step, worth, compared, luck } of report.moves) {
          const { chart, armament } = step.volley;
          expect(worth >= 0 && worth <= 1 && Number.isFinite(luck)).toBe(true);
          expect(step.move.weapon === 'shell' || compared !== undefined).toBe(true);
          expect(
            compared ? engine.moveRefusal(rules, chart, armament, compared.better.move) : null,
          ).toBeNull();
        }
      },
    ),
    { numRuns: 6 },
  );
});
