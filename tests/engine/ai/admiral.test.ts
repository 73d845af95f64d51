import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { minimumVertexCovers } from '../../../src/engine/ai/admiral/vertex-cover.ts';
import { searchEndgame } from '../../../src/engine/ai/admiral/endgame.ts';
import { FEATURE_COUNT, FEATURES } from '../../../src/engine/ai/admiral/features.ts';
import { shortlistOf } from '../../../src/engine/ai/admiral/scoring.ts';
import { squareChancesOf } from '../../../src/engine/ai/admiral/square-chances.ts';
import { weightSetOf } from '../../../src/engine/ai/admiral/weight-sets.ts';
import { WEIGHTS } from '../../../src/engine/ai/admiral/weights.ts';
import { gridOf } from '../../../src/engine/ai/inference/grid.ts';
import { positionOf } from '../../../src/engine/ai/inference/position.ts';
import { componentOf, openingPosterior, posteriorOf } from '../../../src/engine/ai/inference/posterior.ts';
import { Workspace } from '../../../src/engine/ai/inference/workspace.ts';
import { habitModel, NO_HABIT } from '../../../src/engine/ai/learning/habits.ts';
import {
  admiralAims,
  admiralScores,
  aim,
  allSquares,
  berthsOf,
  EMPTY_CHART,
  odds,
  PRESETS,
  seededRandom,
  shuffleFleet,
} from '../../../src/engine/internal.ts';
import type { FleetRules, Ship } from '../../../src/engine/internal.ts';
import { ships, squares, valueOf } from '../../support/boards.ts';
import { hunt, meanTurns } from './hunt.ts';

const { classic, standard } = PRESETS;
const atRandom = (rules: FleetRules) => [componentOf(rules, habitModel(gridOf(rules.size), NO_HABIT), 1)];
const allBut = (open: number[]) => allSquares(10).filter((miss) => !open.includes(miss));

test.each([
  ['the classic fleet', classic, 1, 60],
  ['a salvo', classic, 5, 40],
  ['Sea Battle', PRESETS.seaBattle, 1, 40],
  ['a small board', { size: 6, lengths: [4, 3, 2], touching: true }, 1, 60],
  ['a packed board', { size: 6, lengths: [5, 5, 5, 5, 5], touching: true }, 1, 15],
  ['a large board', { size: 15, lengths: [6, 5, 4, 3, 3], touching: false }, 1, 12],
])('needs fewer turns than Hard with %s', (_, rules, count, games) => {
  expect(meanTurns('admiral', rules, games, count)).toBeLessThan(meanTurns('hard', rules, games, count));
});

test('searches differently from game to game, so that no square is safe', () => {
  const searches = Array.from({ length: 40 }, (_, seed) => {
    const misses: number[] = [];
    while (misses.length < 25)
      misses.push(
        ...aim({ level: 'admiral', rules: classic, chart: { ...EMPTY_CHART, misses }, count: 1, seed }),
      );
    return misses;
  });
  expect(new Set(searches.map(String)).size).toBeGreaterThan(35);
  expect(new Set(searches.flat()).size).toBeGreaterThanOrEqual(96);
});

test('spreads a salvo, where the best squares one at a time would seek the same ship', () => {
  const rules = { size: 10, lengths: [5], touching: true };
  const chart = { ...EMPTY_CHART, misses: allBut(ships('A1 F1', 'A5 E5').flat()) };
  const volley = aim({ level: 'admiral', rules, chart, count: 2, seed: 1 });
  expect(volley.map((shot) => Math.floor(shot / 10)).toSorted((a, b) => a - b)).toEqual([0, 4]);
});

test('aims by odds that are within a fiftieth of the exact ones', () => {
  const { charts } = hunt('hard', standard, shuffleFleet(standard, seededRandom(4)));
  for (const chart of charts) {
    const position = positionOf(standard, chart);
    const { hit } = squareChancesOf(
      position,
      posteriorOf(position, atRandom(standard), seededRandom(1), new Workspace(position.grid)).chances,
    );
    const errors = valueOf(odds(standard, chart)).odds.map((chance, at) =>
      position.marks[at] ? 0 : Math.abs(chance - hit[at]!),
    );
    expect(Math.max(...errors)).toBeLessThan(0.02);
  }
});

test('the cover rule finds the squares that are in every smallest cover, and in none', () => {
  const grid = gridOf(6);
  const patch = [0, 1, 2, 6, 7, 8, 12, 13, 14];
  const berths = grid.ships.flatMap((ship, berth) =>
    ship.length === 2 && ship.every((part) => patch.includes(part)) ? berth : [],
  );
  const subsets = Array.from({ length: 512 }, (_, bits) => patch.filter((_, at) => bits & (1 << at)));
  fc.assert(
    fc.property(fc.subarray(berths), (live) => {
      const covers = subsets.filter((shots) =>
        live.every((berth) => grid.ships[berth]!.some((part) => shots.includes(part))),
      );
      const size = Math.min(...covers.map((shots) => shots.length));
      const smallest = covers.filter((shots) => shots.length === size);
      const standing = patch.map(
        (at) =>
          Number(smallest.every((shots) => shots.includes(at))) -
          Number(!smallest.some((shots) => shots.includes(at))),
      );
      const found = minimumVertexCovers(grid, live);
      expect([found.size, patch.map((at) => found.standing[at])]).toEqual([size, standing]);
    }),
    { numRuns: 60 },
  );
});

/** The misses over all these berths of one ship, with this shot and perfect play after it. */
function missesAfter(berths: Ship[], hits: number[], shot: number): number {
  const best = (left: Ship[], struck: number[]) => {
    const shots = [...new Set(left.flat())].filter((part) => !struck.includes(part));
    return left.length < 2 ? 0 : Math.min(...shots.map((next) => missesAfter(left, struck, next)));
  };
  const missed = berths.filter((berth) => !berth.includes(shot));
  const afloat = berths.filter(
    (berth) => berth.includes(shot) && !berth.every((part) => [shot, ...hits].includes(part)),
  );
  return missed.length + best(missed, hits) + best(afloat, [shot, ...hits]);
}

test('the endgame search picks the shot that perfect play would', () => {
  const rules = { size: 10, lengths: [2], touching: true };
  const patches = fc.shuffledSubarray(squares('A1 B1 C1 D1 A2 B2 C2 D2 B3'), { minLength: 6, maxLength: 6 });
  fc.assert(
    fc.property(patches, (open) => {
      const berths = berthsOf(2, 10).filter((berth) => berth.every((part) => open.includes(part)));
      const choices = open.filter((part) => berths.flat().includes(part)).slice(0, 3);
      const costs = choices.map((choice) => missesAfter(berths, [], choice));
      const position = positionOf(rules, { ...EMPTY_CHART, misses: allBut(open) });
      expect(searchEndgame(position, atRandom(rules), choices)).toBe(
        choices[costs.indexOf(Math.min(...costs))],
      );
    }),
    { numRuns: 20 },
  );
});

test('every tuned situation has a finite weight for each feature', () => {
  for (const weights of Object.values(WEIGHTS).flatMap((tables) => Object.values(weightSetOf(tables)))) {
    expect(weights.filter(Number.isFinite)).toHaveLength(FEATURE_COUNT);
  }
});

test('the features fill the columns of a row in order', () => {
  expect(Object.values(FEATURES)).toEqual([...Array(FEATURE_COUNT).keys()]);
});

describe('results', () => {
  const grid = gridOf(10);

  test('of one opening posterior survive the next', () => {
    const first = openingPosterior(classic, habitModel(grid, NO_HABIT));
    const copy = structuredClone(first);
    const second = openingPosterior(classic, habitModel(grid, { ...NO_HABIT, place: 'left' }));
    expect(first).toEqual(copy);
    expect(second.chances).not.toEqual(first.chances);
  });

  test('are the same from interleaved calls on one workspace as from separate calls', () => {
    const cases = [classic, PRESETS.seaBattle].flatMap((rules) =>
      hunt('hard', rules, shuffleFleet(rules, seededRandom(4)))
        .charts.filter((_, turn) => turn % 6 === 0)
        .map((chart) => ({ position: positionOf(rules, chart), mixture: atRandom(rules) })),
    );
    const separate = cases.map(({ position, mixture }) => {
      const posterior = posteriorOf(position, mixture, seededRandom(1), new Workspace(grid));
      const bySquare = squareChancesOf(position, posterior.chances);
      return structuredClone([posterior, bySquare, shortlistOf(position, posterior.chances, bySquare)]);
    });

    const workspace = new Workspace(grid);
    const posteriors = cases.map(({ position, mixture }) =>
      posteriorOf(position, mixture, seededRandom(1), workspace),
    );
    const bySquare = cases.map(({ position }, at) => squareChancesOf(position, posteriors[at].chances));
    const shortlists = cases.map(({ position }, at) =>
      shortlistOf(position, posteriors[at].chances, bySquare[at]),
    );
    expect(cases.map((_, at) => [posteriors[at], bySquare[at], shortlists[at]])).toEqual(separate);
  });
});

test('admiralAims gives the shots that aim gives, seed by seed', () => {
  const seeds = [0, 1, 2];
  for (const chart of hunt('hard', classic, shuffleFleet(classic, seededRandom(2))).charts) {
    const shots = seeds.flatMap((seed) => aim({ level: 'admiral', rules: classic, chart, count: 1, seed }));
    expect(admiralAims(classic, chart, seeds)).toEqual(shots);
  }
});

describe('admiralScores', () => {
  test.each([standard, PRESETS.seaBattle])(
    'give 1 to the choice, 0 to squares fired at, and more to any that holds a ship',
    (rules) => {
      const fleet = shuffleFleet(rules, seededRandom(2));
      const { shots, charts } = hunt('normal', rules, fleet);
      charts.forEach((chart, turn) => {
        const scores = admiralScores(rules, chart);
        const fired = shots.slice(0, turn);
        expect(Math.max(...scores)).toBe(1);
        expect(fired.filter((at) => scores[at] !== 0)).toEqual([]);
        expect(fleet.flat().filter((at) => !fired.includes(at) && !(scores[at]! > 0))).toEqual([]);
      });
    },
  );

  test('are all 0 once the fleet is sunk', () => {
    const sunk = shuffleFleet(standard, seededRandom(1));
    expect(new Set(admiralScores(standard, { ...EMPTY_CHART, sunk }))).toEqual(new Set([0]));
  });
});
