import { fleetSquares, PRESETS } from '../../rules.ts';
import { allSquares, columnOf, rowOf } from '../../squares.ts';
import { gridOf, spread, type Grid } from '../survey/grid.ts';
import { openingOutlook } from '../survey/outlook.ts';
import { HUMAN_SQUARES } from './human-squares.ts';

const FIT_ROUNDS = 30;
/** A square's pull works on every berth through it, so a full correction would overshoot. */
const FIT_STEP = 0.15;

function productWeights(grid: Grid, pulls: readonly number[]): Float64Array {
  const weights = new Float64Array(grid.ships.length).fill(1);
  pulls.forEach((pull, square) => {
    for (const berth of grid.through[square]!) weights[berth]! *= pull;
  });
  return weights;
}

/** A pull for each square, under which the classic fleet covers it as often as people's fleets did. */
function fitPulls(touching: boolean): number[] {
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

/** The row or column of the 10×10 board that lies as far from its nearer edge, or else in the middle. */
function matchingLine(line: number, size: number): number {
  const last = HUMAN_SQUARES.length - 1;
  const middle = Math.floor(last / 2);
  return line < size / 2 ? Math.min(line, middle) : last - Math.min(size - 1 - line, middle);
}

const fitted: number[][] = [];

/** Berth weights that place ships as people do, for a player whose ships may or may not touch. */
export function peopleWeights(grid: Grid, touching: boolean): Float64Array {
  const { size } = grid;
  const pulls = (fitted[Number(touching)] ??= fitPulls(touching));
  const stretched = allSquares(size).map((square) => {
    const [column, row] = [
      matchingLine(columnOf(square, size), size),
      matchingLine(rowOf(square, size), size),
    ];
    return pulls[row * HUMAN_SQUARES.length + column]!;
  });
  return productWeights(grid, stretched);
}
