import type { Square } from '../../squares.ts';
import { berthBetween, type Berth, type Grid } from './grid.ts';
import type { Position } from './position.ts';

/** A way to turn or reflect the board: for each berth, where it goes. A square is a berth too. */
export type Symmetry = readonly Berth[];

const symmetries: (readonly Symmetry[])[] = [];

/** All eight, starting with the one that moves nothing. */
export function symmetriesOf(grid: Grid): readonly Symmetry[] {
  const { size, left, top } = grid;
  return (symmetries[size] ??= [0, 1, 2, 3, 4, 5, 6, 7].map((flips) => {
    const move = (square: Square): Square => {
      const column = flips & 1 ? size - 1 - left[square]! : left[square]!;
      const row = flips & 2 ? size - 1 - top[square]! : top[square]!;
      return flips & 4 ? column * size + row : row * size + column;
    };
    return grid.ships.map((ship) => berthBetween(grid, ship.length, move(ship[0]!), move(ship.at(-1)!)));
  }));
}

/** The symmetries that leave the marks of a position as they are, and therefore its odds. */
export function symmetriesKept({ grid, marks }: Position): Symmetry[] {
  return symmetriesOf(grid).filter((symmetry) =>
    marks.every((mark, square) => marks[symmetry[square]!] === mark),
  );
}
