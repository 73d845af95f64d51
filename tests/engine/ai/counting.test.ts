import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gridOf } from '../../../src/engine/ai/inference/grid.ts';
import { listLayouts } from '../../../src/engine/ai/inference/layouts.ts';
import { positionOf } from '../../../src/engine/ai/inference/position.ts';
import { ClusterCounter } from '../../../src/engine/ai/odds/cluster-counter.ts';
import { countLayouts } from '../../../src/engine/ai/odds/exact.ts';
import { allSquares, longestFirst, seededRandom, shuffled } from '../../../src/engine/internal.ts';
import { anySeed } from '../../support/arbitraries.ts';

const lengthsOf = (minLength, maxLength, longest) =>
  fc.array(fc.integer({ min: 1, max: longest }), { minLength, maxLength }).map(longestFirst);

/** Tries every choice for every ship. */
function tryAll(grid, ships) {
  const tally = new Float64Array(grid.ships.length);
  const taken = new Set();
  function place([choices, ...later], placed) {
    if (!choices) return placed.forEach((berth) => tally[berth]++);
    for (const berth of choices) {
      if (grid.ships[berth].some((square) => taken.has(square))) continue;
      for (const square of grid.ships[berth]) taken.add(square);
      place(later, [...placed, berth]);
      for (const square of grid.ships[berth]) taken.delete(square);
    }
  }
  place(ships, []);
  return tally;
}

test('up to four ships with any choices of berth are counted as by brute force', () => {
  const grid = gridOf(6);
  const counter = new ClusterCounter(grid, 4);
  fc.assert(
    fc.property(lengthsOf(1, 4, 6), anySeed, (lengths, seed) => {
      const random = seededRandom(seed);
      const ships = [];
      lengths.forEach((length, ship) => {
        const berths = [...grid.ships.keys()].filter((berth) => grid.length[berth] === length);
        const isTwin = length === lengths[ship - 1] && random() < 0.5;
        ships.push(isTwin ? ships.at(-1) : shuffled(berths, random).slice(0, 12));
      });
      const tally = new Float64Array(grid.ships.length);
      const layouts = counter.count(ships, 1, tally);
      expect(tally).toEqual(tryAll(grid, ships));
      expect(layouts * ships.length).toBe(tally.reduce((sum, count) => sum + count));
    }),
    { numRuns: 100 },
  );
});

test('five ships in any patch of water, with islands and hits, are counted as by listing them', () => {
  const sizes = fc.integer({ min: 6, max: 10 });
  let possible = 0;
  fc.assert(
    fc.property(sizes, lengthsOf(5, 5, 4), fc.nat(6), anySeed, (size, lengths, hitCount, seed) => {
      const random = seededRandom(seed);
      const [left, top] = [5, 4].map((side) => Math.floor(random() * (size - side + 1)));
      const patch = allSquares(size).filter((square) => {
        const [column, row] = [(square % size) - left, Math.floor(square / size) - top];
        return column >= 0 && column < 5 && row >= 0 && row < 4;
      });
      const water = shuffled(patch, random).slice(3);
      const misses = allSquares(size).filter((square) => !water.includes(square));
      const chart = { misses, hits: water.slice(0, hitCount), sunk: [] };
      const position = positionOf({ size, lengths, touching: true }, chart);

      const layouts = listLayouts(position, Infinity, Infinity);
      const berths = new Float64Array(position.grid.ships.length);
      for (const layout of layouts) for (const berth of layout) berths[berth]++;
      expect(countLayouts(position)).toEqual({ berths, total: layouts.length });
      possible += Math.sign(layouts.length);
    }),
    { numRuns: 60 },
  );
  expect(possible).toBeGreaterThan(20);
});
