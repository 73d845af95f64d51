import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  appraise,
  costliestShots,
  EMPTY_CHART,
  formatSquare,
  gradeShots,
} from '../../../src/engine/internal.ts';
import {
  judgeVolley,
  PRESETS,
  saltFleet,
  seededRandom,
  shotsBy,
  volleysOf,
} from '../../../src/engine/internal.ts';
import type { Game } from '../../../src/engine/internal.ts';
import { playedGames } from '../../support/arbitraries.ts';
import { battle, everyLayout, exchange, ships, square, squares } from '../../support/boards.ts';

const graded = (game: Game) =>
  gradeShots(volleysOf(shotsBy(game, 0)), ({ chart, shots }) => appraise(game.rules, chart, shots.length));
const hunt = (shots: string) => graded(exchange(battle({ turns: 'solo' }), shots.split(' ')));

describe('a grade', () => {
  const opening = appraise(PRESETS.standard, EMPTY_CHART, 1)!;

  test.each([
    ['E5', 'best'],
    ['F6', 'best'],
    ['E1', 'good'],
    ['A1', 'loose'],
  ])('of an opening shot at %s is %s', (name, grade) => {
    expect(judgeVolley(opening, squares(name))).toMatchObject([{ grade }]);
  });

  test('is wasted only where no ship could be', () => {
    expect(hunt('I10 J9 J10').at(-1)).toMatchObject({ grade: 'wasted', chance: 0, worth: 0 });
    expect(hunt('I10 J10').at(-1)).toMatchObject({ grade: 'loose' });
  });

  test('names the better square', () => {
    const shot = hunt('A1 B1 J10').at(-1)!;
    expect(shot).toMatchObject({ grade: 'loose', best: square('C1') });
    expect(shot.bestChance).toBeGreaterThan(0.9);
  });

  test('is the same whether the shot hit or missed, and only luck differs', () => {
    const elsewhere = saltFleet(ships('F10 J10', 'G8 J8', 'H6 J6', 'I4 J4'), seededRandom(2));
    const hit = hunt('E5 A1').at(-1)!;
    const miss = graded(exchange(battle({ turns: 'solo' }, elsewhere), ['E5', 'A1'], elsewhere)).at(-1)!;
    expect([hit.shot.outcome, miss.shot.outcome]).toEqual(['hit', 'miss']);
    expect(hit).toEqual({ ...miss, shot: hit.shot, step: hit.step, luck: expect.closeTo(miss.luck + 1) });
  });

  test('is not given where no fleet fits', () => {
    const chart = { misses: squares('A2 B1'), hits: squares('A1'), sunk: [] };
    expect(appraise(PRESETS.standard, chart, 1)).toBeNull();
  });

  test('follows its definition under any rules', () => {
    fc.assert(
      fc.property(
        playedGames(7).filter(({ game }) => game.rules.lengths.length <= 4),
        ({ game }) => {
          const shots = graded(game);
          expect(shots.map(({ shot }) => shot)).toEqual(shotsBy(game, 0));
          for (const { chance, bestChance, worth, grade, shot } of shots) {
            expect(worth).toBeLessThanOrEqual(1);
            expect(chance).toBeLessThanOrEqual(bestChance);
            expect(grade === 'wasted').toBe(chance === 0 && bestChance > 0);
            expect(chance > 0 || shot.outcome === 'miss').toBe(true);
          }
        },
      ),
      { numRuns: 8 },
    );
  });
});

describe('a salvo', () => {
  const { standard } = PRESETS;

  test('is graded on what was known before any of it landed, in any order', () => {
    const salvo = (shots: string) => graded(exchange(battle({ turns: 'salvo' }), [shots]));
    const grades = (shots: string) =>
      new Set(salvo(shots).map(({ square, worth, best }) => [square, worth, best]));
    expect(grades('A1 B1 C1 E5')).toEqual(grades('E5 C1 B1 A1'));
    expect(salvo('A1 B1 C1 E5')[2]!.chance).toBeLessThan(0.15);
  });

  test('is offered a different better square for each shot', () => {
    const judged = judgeVolley(appraise(standard, EMPTY_CHART, 4)!, squares('A1 A10 J1 J10'));
    expect(new Set(judged.map(({ best }) => best)).size).toBe(4);
    expect(judged.map(({ grade }) => grade)).toEqual(Array(4).fill('loose'));
  });

  test('is not blamed for shots that it has to spare', () => {
    const chart = { misses: squares('A8 A6'), hits: squares('A7'), sunk: ships('A1 E1', 'A3 D3', 'A5 C5') };
    const appraisal = appraise(standard, chart, 3)!;
    const grades = (shots: string) => judgeVolley(appraisal, squares(shots)).map(({ grade }) => grade);
    expect(grades('J1 B7 J2')).toEqual(['best', 'best', 'best']);
    expect(grades('J1 J2 J3').toSorted()).toEqual(['best', 'best', 'wasted']);
  });
});

describe('the scores', () => {
  test('are the mean worth, and the hits less their chances', () => {
    const [first, second] = hunt('E5 A1');
    expect(first).toMatchObject({ skill: 100, luck: -first!.chance });
    expect(second!.skill).toBeCloseTo(50 * (1 + second!.worth));
    expect(second!.luck).toBeCloseTo(1 - first!.chance - second!.chance);
  });

  test('give exactly no luck over all the fleets that there could be', () => {
    const rules = { size: 6, lengths: [4], touching: true, turns: 'solo' } as const;
    const lucks = [...everyLayout(rules)].map((fleet) => {
      const secret = saltFleet(fleet, seededRandom(1));
      let game = battle(rules, secret);
      // Row by row; the names are those of the same indices on a board of ten.
      for (let at = 0; !game.ending; at++) game = exchange(game, [formatSquare(at, 10)], secret);
      return graded(game).at(-1)!.luck;
    });
    expect(Math.max(...lucks)).toBeGreaterThan(0.5);
    expect(lucks.reduce((sum, luck) => sum + luck)).toBeCloseTo(0, 9);
  });
});

describe('the costliest shots', () => {
  const costliest = (shots: string) =>
    costliestShots(hunt(shots)).map(({ square }) => formatSquare(square, 10));

  test('come costliest first, with one oversight counted once', () => {
    // J10 and J8 both pass over C1; A10 and A1 are only poor searching.
    expect(costliest('A10 A1 B1 J10 J8')).toEqual(['J10', 'A1', 'A10']);
  });

  test('count an ignored hit once, whichever of its neighbours was likeliest at the time', () => {
    expect(
      costliest('A10 J1 A1 J10 E2 J8').filter((name) => ['J10', 'E2', 'J8'].includes(name)),
    ).toHaveLength(1);
  });

  test('are good ones only where none was worse, though an ignored hit makes every slip one oversight', () => {
    const shots = hunt('E8 E1 A1 J10 H8 F6');
    expect(shots.map(({ grade }) => grade)).toContain('good');
    expect(costliestShots(shots).map(({ grade }) => grade)).toEqual(['loose', 'loose', 'loose']);
    expect(costliest('E1')).toEqual(['E1']);
  });

  test('make up the number from one oversight, and are none in a flawless game', () => {
    expect(costliest('A1 B1 J10 J8').toSorted()).toEqual(['A1', 'J10', 'J8']);
    expect(costliest('E5')).toEqual([]);
  });
});
