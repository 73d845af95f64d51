import { allSquares, columnOf, rowOf } from '../../squares.ts';
import type { Grid } from '../survey/grid.ts';
import { PULLS } from './pulls.ts';

/** The side of the board on which people's fleets were counted. */
const COUNTED_SIZE = 10;

export function productWeights(grid: Grid, pulls: readonly number[]): Float64Array {
  const weights = new Float64Array(grid.ships.length).fill(1);
  pulls.forEach((pull, square) => {
    for (const berth of grid.through[square]!) weights[berth]! *= pull;
  });
  return weights;
}

/** The row or column of the 10×10 board that lies as far from its nearer edge, or else in the middle. */
function matchingLine(line: number, size: number): number {
  const last = COUNTED_SIZE - 1;
  const middle = Math.floor(last / 2);
  return line < size / 2 ? Math.min(line, middle) : last - Math.min(size - 1 - line, middle);
}

/** Berth weights that place ships as people do, for a player whose ships may or may not touch. */
export function peopleWeights(grid: Grid, touching: boolean): Float64Array {
  const { size } = grid;
  const pulls = PULLS[touching ? 'touching' : 'apart'];
  const stretched = allSquares(size).map((square) => {
    const [column, row] = [
      matchingLine(columnOf(square, size), size),
      matchingLine(rowOf(square, size), size),
    ];
    return pulls[row * COUNTED_SIZE + column]!;
  });
  return productWeights(grid, stretched);
}
