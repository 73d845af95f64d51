import { LIMITS } from '../../rules.ts';
import { berthsOf, endsOf, isUpright, type Ship } from '../../ships.ts';
import { allSquares, columnOf, rowOf, type Square } from '../../squares.ts';

/** A place where a ship can lie, as an index into a grid's tables. */
export type Berth = number;

/** Every berth of every length on one size of board, in flat tables for the inner loops. */
export interface Grid {
  readonly size: number;
  readonly area: number;
  readonly ships: readonly Ship[];
  /** The berths of length n run from `first[n]` up to `first[n + 1]`. */
  readonly first: readonly Berth[];
  readonly length: Uint8Array;
  readonly bow: Uint8Array;
  /** From one square of a berth to the next: 1, or the board's size when upright. */
  readonly step: Uint8Array;
  readonly left: Uint8Array;
  readonly right: Uint8Array;
  readonly top: Uint8Array;
  readonly bottom: Uint8Array;
  /** The berth at `(2 * length + upright) * area + bow`. */
  readonly berthAt: Int16Array;
  /** For each square, the berths that cross it. */
  readonly through: readonly (readonly Berth[])[];
  /** For each square, how far it is from the nearest edge. */
  readonly ring: Uint8Array;
}

function buildGrid(size: number): Grid {
  const ships: Ship[] = [];
  const first = [0, 0];
  for (let length = 1; length <= LIMITS.maxLength; length++)
    first.push(ships.push(...berthsOf(length, size)));
  const through = allSquares(size).map((): Berth[] => []);
  ships.forEach((ship, berth) => ship.forEach((square) => through[square]!.push(berth)));
  const berthAt = new Int16Array(2 * first.length * size * size);
  ships.forEach((ship, berth) => {
    berthAt[(2 * ship.length + Number(isUpright(ship))) * size * size + endsOf(ship)[0]] = berth;
  });
  const table = (read: (ship: Ship) => number): Uint8Array => Uint8Array.from(ships, read);
  const inset = (line: number): number => Math.min(line, size - 1 - line);
  return {
    size,
    area: size * size,
    ships,
    first,
    length: table((ship) => ship.length),
    bow: table((ship) => endsOf(ship)[0]),
    step: table((ship) => (isUpright(ship) ? size : 1)),
    left: table((ship) => columnOf(endsOf(ship)[0], size)),
    right: table((ship) => columnOf(endsOf(ship)[1], size)),
    top: table((ship) => rowOf(endsOf(ship)[0], size)),
    bottom: table((ship) => rowOf(endsOf(ship)[1], size)),
    berthAt,
    through,
    ring: Uint8Array.from(allSquares(size), (square) =>
      Math.min(inset(columnOf(square, size)), inset(rowOf(square, size))),
    ),
  };
}

const grids: Grid[] = [];

export function gridOf(size: number): Grid {
  return (grids[size] ??= buildGrid(size));
}

/** The berth of a length that runs between two squares, given in either order. It must be on the board. */
function berthBetween({ size, area, berthAt }: Grid, length: number, one: Square, other: Square): Berth {
  const upright = Math.abs(other - one) >= size;
  return berthAt[(2 * length + Number(upright)) * area + Math.min(one, other)]!;
}

export function berthOf(grid: Grid, ship: Ship): Berth {
  return berthBetween(grid, ship.length, ...endsOf(ship));
}

/** At most 0 where two berths overlap, 1 where they touch (corners too), more where they lie apart. */
export function gapOf({ left, right, top, bottom }: Grid, one: Berth, other: Berth): number {
  return Math.max(
    left[other]! - right[one]!,
    left[one]! - right[other]!,
    top[other]! - bottom[one]!,
    top[one]! - bottom[other]!,
  );
}

/**
 * The factor that the first `count` of the other ships put on a berth's weight: 0 for an overlap, and `touch`
 * for each that it touches.
 */
export function fitAmong(
  grid: Grid,
  berth: Berth,
  others: readonly Berth[],
  touch: number,
  count: number = others.length,
): number {
  let fit = 1;
  for (let index = 0; index < count && fit > 0; index++) {
    const gap = gapOf(grid, berth, others[index]!);
    if (gap <= 1) fit *= gap === 1 ? touch : 0;
  }
  return fit;
}

export function crosses(grid: Grid, berth: Berth, square: Square): boolean {
  // A square's index is also its berth as a one-square ship.
  const column = grid.left[square]!;
  const row = grid.top[square]!;
  return (
    column >= grid.left[berth]! &&
    column <= grid.right[berth]! &&
    row >= grid.top[berth]! &&
    row <= grid.bottom[berth]!
  );
}

/** Adds `amount` to each square of a berth. */
export function addToSquares(
  grid: Grid,
  berth: Berth,
  amount: number,
  squares: Float64Array | number[],
): void {
  const step = grid.step[berth]!;
  for (let left = grid.length[berth]!, square = grid.bow[berth]!; left > 0; left--, square += step) {
    squares[square]! += amount;
  }
}

/** The berths that a ship in `placed` leaves free. */
export function clearOf(grid: Grid, berths: readonly Berth[], placed: Berth, touching: boolean): Berth[] {
  const { left, right, top, bottom } = grid;
  const margin = touching ? 0 : 1;
  const [west, east] = [left[placed]! - margin, right[placed]! + margin];
  const [north, south] = [top[placed]! - margin, bottom[placed]! + margin];
  const clear: Berth[] = [];
  for (let index = 0; index < berths.length; index++) {
    const berth = berths[index]!;
    if (top[berth]! > south || bottom[berth]! < north || left[berth]! > east || right[berth]! < west) {
      clear.push(berth);
    }
  }
  return clear;
}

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
