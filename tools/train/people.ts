import { addToSquares, gridOf } from '../../src/engine/ai/inference/grid.ts';
import { openingPosterior } from '../../src/engine/ai/inference/posterior.ts';
import { productWeights } from '../../src/engine/ai/learning/habits.ts';
import { HUMAN_SQUARES } from '../../src/engine/ai/learning/human-squares.ts';
import { fleetSquares, PRESETS } from '../../src/engine/internal.ts';

const FIT_ROUNDS = 30;
/** A square's weight works on every berth through it, so a full correction would overshoot. */
const FIT_STEP = 0.15;

/**
 * A weight for each square, under which the classic fleet covers it as often as people's fleets did. It is
 * found by damped iterative proportional fitting.
 */
export function fitPeopleWeights(touching: boolean): number[] {
  const rules = { ...PRESETS.classic, touching };
  const grid = gridOf(rules.size);
  const counts = HUMAN_SQUARES.flat();
  const perCount = fleetSquares(rules) / counts.reduce((sum, count) => sum + count, 0);
  let weights = counts.map(() => 1);
  for (let round = 0; round < FIT_ROUNDS; round++) {
    const { chances } = openingPosterior(rules, {
      weights: productWeights(grid, weights),
      touch: Number(touching),
    });
    const covered = new Float64Array(grid.area);
    for (let berth = 0; berth < chances.length; berth++) addToSquares(grid, berth, chances[berth]!, covered);
    weights = weights.map(
      (weight, square) => weight * ((counts[square]! * perCount) / covered[square]!) ** FIT_STEP,
    );
  }
  return weights;
}
