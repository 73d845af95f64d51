import { addToSquares, type Berth, type Grid } from '../inference/grid.ts';
import { hitsOn, OPEN, type Position } from '../inference/position.ts';
import { zeros } from '../inference/workspace.ts';

/** A posterior, summed by square. */
export interface SquareChances {
  /** The chance of a hit. */
  readonly hit: ArrayLike<number>;
  /** The chance of hitting a ship that has been hit already. */
  readonly wound: ArrayLike<number>;
  /** The part of `wound` that belongs to the shortest ships afloat. */
  readonly shortWound: ArrayLike<number>;
  /** The chance of sinking a ship that has been hit already. */
  readonly sink: ArrayLike<number>;
  /** For each length afloat, the chance of finding an untouched ship. */
  readonly find: readonly ArrayLike<number>[];
}

function sumBySquare(grid: Grid, berths: readonly Berth[], chances: ArrayLike<number>, into: number[]): void {
  for (let index = 0; index < berths.length; index++)
    addToSquares(grid, berths[index]!, chances[berths[index]!]!, into);
}

export function squareChancesOf(
  { grid, marks, lengths, fresh, wounded }: Position,
  chances: ArrayLike<number>,
): SquareChances {
  const { area } = grid;
  const [wound, shortWound, sink] = [zeros(area), zeros(area), zeros(area)];
  const find: number[][] = [];
  sumBySquare(grid, wounded, chances, wound);
  for (const berth of wounded) {
    if (grid.length[berth] === lengths[0]) addToSquares(grid, berth, chances[berth]!, shortWound);
    if (hitsOn(grid, marks, berth) === grid.length[berth]! - 1)
      addToSquares(grid, berth, chances[berth]!, sink);
  }
  const hit = wound.slice();
  for (const length of lengths) {
    const found = (find[length] = zeros(area));
    sumBySquare(grid, fresh[length]!, chances, found);
    for (let square = 0; square < area; square++) hit[square]! += found[square]!;
  }
  for (let square = 0; square < area; square++) if (marks[square] !== OPEN) hit[square] = 0;
  return { hit, wound, shortWound, sink, find };
}

export function maxOf(values: ArrayLike<number>): number {
  let peak = 0;
  for (let index = 0; index < values.length; index++) if (values[index]! > peak) peak = values[index]!;
  return peak;
}
