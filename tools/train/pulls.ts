import { fleetSquares, PRESETS, tuning } from '../../src/engine/internal.ts';

const { gridOf, HUMAN_SQUARES, openingOutlook, productWeights, spread } = tuning;

const FIT_ROUNDS = 30;
/** A square's pull works on every berth through it, so a full correction would overshoot. */
const FIT_STEP = 0.15;

/** A pull for each square, under which the classic fleet covers it as often as people's fleets did. */
export function fitPulls(touching: boolean): number[] {
  const rules = { ...PRESETS.classic, touching };
  const grid = gridOf(rules.size);
  const counts = HUMAN_SQUARES.flat();
  const perCount = fleetSquares(rules) / counts.reduce((sum, count) => sum + count, 0);
  let pulls = counts.map(() => 1);
  for (let round = 0; round < FIT_ROUNDS; round++) {
    const { chances } = openingOutlook(rules, {
      weights: productWeights(grid, pulls),
      touch: Number(touching),
    });
    const covered = new Float64Array(grid.area);
    for (let berth = 0; berth < chances.length; berth++) spread(grid, berth, chances[berth]!, covered);
    pulls = pulls.map((pull, square) => pull * ((counts[square]! * perCount) / covered[square]!) ** FIT_STEP);
  }
  return pulls;
}
