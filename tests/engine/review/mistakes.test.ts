import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as engine from '../../../src/engine/internal.ts';
import { playedGames } from '../../support/arbitraries.ts';
import { battle, exchange, ship, ships, squares } from '../../support/boards.ts';

const { appraise, costliestHabit, judgeVolley, LESSONS, mistakeOf, PRESETS, reportOn, volleysOf } = engine;
const named = (text) => (text ? squares(text) : []);
const APART = { touching: false };

/** The mistake in the last square of `fired`, at a Standard board with these marks. */
function mistakeIn({ misses = '', hits = '', sunk = [], ...changes }, fired) {
  const rules = { ...PRESETS.standard, ...changes };
  const chart = { misses: named(misses), hits: named(hits), sunk: ships(...sunk) };
  const shots = squares(fired).map((square) => ({ square }));
  const judgements = judgeVolley(appraise(rules, chart, shots.length), squares(fired));
  return mistakeOf(rules, { chart, shots }, judgements.at(-1));
}

describe('each name', () => {
  test.each([
    ['no-room', 'a square shut in by misses', { misses: 'I10 J9' }, 'J10'],
    ['no-room', 'a gap that only the sunk Destroyer fitted', { misses: 'C1 A2 B2', sunk: ['J9 J10'] }, 'A1'],
    ['no-room', 'a square shut in by islands', { islands: squares('B1 A2') }, 'A1'],
    ['left-wounded', 'a shot far from a hit', { hits: 'E5' }, 'H8'],
    ['left-wounded', 'the corner of a hit', { hits: 'E5' }, 'F6'],
    ['left-wounded', 'two hits in a line that is closed', { hits: 'E5 F5', misses: 'D5 G5' }, 'A9'],
    ['left-wounded', 'a salvo with no shot near a hit', { hits: 'A1' }, 'E5 H8'],
    ['left-line', 'a shot far from a line', { hits: 'E5 F5' }, 'B9'],
    ['left-line', 'a shot alongside a line', { hits: 'E5 E6' }, 'F5'],
    ['left-line', 'a line with one end open', { hits: 'A1 B1' }, 'A2'],
    ['beside-misses', 'a square between two misses', { misses: 'B5 C4' }, 'B4'],
    ['cramped', 'a corner', {}, 'A1'],
    ['cramped', 'a square that only touches a miss at the corner', { misses: 'B2' }, 'A1'],
    ['cramped', 'a square beside a wreck', { sunk: ['B1 B4'] }, 'A2'],
    ['wrong-side', 'the short side of a hit', { hits: 'B5', misses: 'C5' }, 'A5'],
  ])('%s is given to %s', (kind, _, position, fired) => {
    expect(mistakeIn(position, fired)?.kind).toBe(kind);
  });

  test.each([
    ['no-room', 'a gap that the Destroyer fits', { misses: 'C1 A2 B2' }, 'A1'],
    ['no-room', 'a single square while a Submarine is afloat', { misses: 'I10 J9', lengths: [4, 1] }, 'J10'],
    ['no-room', 'a gap that a hit makes long enough', { misses: 'A2 C1', hits: 'B1' }, 'A1'],
    ['left-wounded', 'a shot after the ship has sunk', { sunk: ['E5 F5'] }, 'A1'],
    ['left-wounded', 'a shot beside another hit', { hits: 'A1 F6', misses: 'A2' }, 'F7'],
    ['left-wounded', 'a salvo that also fires beside the hit', { hits: 'E5' }, 'E6 A1 J10'],
    ['left-line', 'one hit', { hits: 'E5' }, 'A1'],
    ['left-line', 'two hits on a diagonal', { hits: 'E5 F6' }, 'A1'],
    ['left-line', 'hits at the end of one row and the start of the next', { hits: 'J4 A5' }, 'E9'],
    ['left-line', 'the poorer end of a line', { hits: 'B1 C1' }, 'A1'],
    ['left-line', 'a shot alongside a line that is closed', { hits: 'E5 F5', misses: 'D5 G5' }, 'E4'],
    ['beside-misses', 'a miss at the end of the row before', { misses: 'J9' }, 'A10'],
    ['beside-misses', 'the end of a line', { hits: 'E5 F5', misses: 'G4 G6' }, 'G5'],
    ['cramped', 'a corner that is beside a miss', { misses: 'B1' }, 'A1'],
    ['wrong-side', 'either side of a hit in open water', { hits: 'E5' }, 'D5'],
  ])('%s is not given to %s', (kind, _, position, fired) => {
    expect(mistakeIn(position, fired)?.kind).not.toBe(kind);
  });

  test('is withheld from a good shot, even one beside a miss', () => {
    expect(mistakeIn({ misses: 'A5' }, 'E5')).toBeNull();
    expect(mistakeIn({ misses: 'E4' }, 'E5')).toBeNull();
  });
});

describe('the drawing', () => {
  test('lays the shortest ship afloat over the gap', () => {
    expect(mistakeIn({ misses: 'C1 A2 B2', sunk: ['J9 J10'] }, 'A1')).toEqual({
      kind: 'no-room',
      gap: ship('A1 B1'),
      misfit: ship('A1 C1'),
    });
  });

  test('has no gap to show where the rules keep ships apart', () => {
    const position = { ...APART, hits: 'B2 B3', misses: 'E5', lengths: [3, 2] };
    expect(mistakeIn(position, 'B4 C2')).toMatchObject({ kind: 'no-room', misfit: null });
  });

  test('lengthens a line only at its open ends', () => {
    expect(mistakeIn({ hits: 'E5 F5', misses: 'D5' }, 'B9').runs).toEqual([ship('E5 G5')]);
    expect(mistakeIn({ hits: 'E5 E6' }, 'B9').runs).toEqual([ship('E4 E7')]);
  });

  test('leaves out a side of a hit where no ship afloat fits', () => {
    const position = { hits: 'A5', misses: 'C5', sunk: ['J9 J10'] };
    expect(mistakeIn(position, 'H2').runs).toEqual([ship('A4 A6')]);
  });

  test('counts the ways that a ship can lie', () => {
    expect(mistakeIn({ misses: 'B1' }, 'A1')).toMatchObject({
      misses: squares('B1'),
      room: { ways: 4, runs: [ship('A1 A5')] },
      bestRoom: { ways: 28 },
    });
  });
});

test('under any rules, a name is true of its shot', () => {
  fc.assert(
    fc.property(
      playedGames(7).filter(({ game }) => game.rules.lengths.length <= 4),
      ({ game: { rules, shots } }) => {
        const own = volleysOf(shots).filter(({ seat }) => seat === 0);
        const appraisals = new Map(own.map((one) => [one, appraise(rules, one.chart, one.shots.length)]));
        for (const { mistake, grade, shot, step } of reportOn(rules, own, (one) => appraisals.get(one))
          .moves) {
          if (!mistake) continue;
          const { hits, misses } = step.volley.chart;
          expect(['loose', 'wasted']).toContain(grade);
          expect(mistake.kind !== 'no-room' || shot.outcome === 'miss').toBe(true);
          expect(hits).toEqual(expect.arrayContaining(mistake.hits ?? []));
          expect(misses).toEqual(expect.arrayContaining(mistake.misses ?? []));
          expect(mistake.room?.ways ?? 0).toBeLessThan(mistake.bestRoom?.ways ?? 1);
        }
      },
    ),
    { numRuns: 8 },
  );
});

describe('the costliest habit', () => {
  const made = (kind, ...costs) => costs.map((cost) => ({ kind, cost }));

  test('goes by what it cost in all, and not by how often it came', () => {
    const mistakes = [
      ...made('beside-misses', 0.1, 0.1, 0.1),
      ...made('left-line', 0.8),
      ...made('left-wounded', 0.5),
    ];
    expect(costliestHabit(mistakes)).toEqual({ habit: 'follow-up', times: 2 });
  });

  test('is never a single mistake', () => {
    expect(costliestHabit([...made('left-line', 0.9), ...made('cramped', 0.1, 0.1)]).habit).toBe('room');
    expect(costliestHabit(made('left-line', 0.9))).toBeNull();
  });

  test.each([
    ['left-wounded', 1],
    ['beside-misses', 2],
    ['no-room', 3],
  ])('of %s is mended by lesson %i', (kind, lesson) => {
    expect(LESSONS[costliestHabit(made(kind, 1, 1)).habit]).toBe(lesson);
  });
});

describe('the verdict', () => {
  function conclusionOf(shots, unappraised = -1) {
    const { rules, shots: fired } = exchange(battle({ turns: 'solo' }), shots.split(' '));
    const volleys = volleysOf(fired);
    const appraisals = new Map(volleys.map((one) => [one, appraise(rules, one.chart, 1)]));
    appraisals.delete(volleys[unappraised]);
    return reportOn(rules, volleys, (volley) => appraisals.get(volley)).conclusion;
  }

  test('tells aim from luck', () => {
    expect(conclusionOf('E5 F6 D4 G7 F4 D6 H5 E8 G3 C7 H8').verdict).toEqual({
      aim: 'superb',
      luck: 'unlucky',
    });
    expect(conclusionOf('A1 A7 A3 J10 J1').verdict).toEqual({ aim: 'guesswork', luck: 'lucky' });
  });

  test('waits for every shot, and needs five', () => {
    expect(conclusionOf('E5 F6 D4 G7 F4', 2)).toBeNull();
    expect(conclusionOf('E5 F6 D4 G7').verdict).toBeNull();
  });
});
