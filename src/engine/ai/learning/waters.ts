import type { FleetRules } from '../../rules.ts';
import { addToSquares, gridOf, type Berth, type Grid } from '../inference/grid.ts';

/** What the islands of one game left to a player. A habit is only what the player chose within that. */
export interface Waters {
  /** By berth, 1 where it crosses an island. */
  readonly aground: Uint8Array;
  /** By square, how much the fleet would use it if each ship lay anywhere afloat, and if there were no islands. */
  readonly use: Float64Array;
  readonly openUse: Float64Array;
}

function usageOf(grid: Grid, lengths: readonly number[], isAfloat: (berth: Berth) => boolean): Float64Array {
  const use = new Float64Array(grid.area);
  for (const length of lengths) {
    const berths: Berth[] = [];
    for (let berth = grid.first[length]!; berth < grid.first[length + 1]!; berth++)
      if (isAfloat(berth)) berths.push(berth);
    for (const berth of berths) addToSquares(grid, berth, 1 / (length * berths.length), use);
  }
  return use;
}

export function watersOf({ size, lengths, islands = [] }: FleetRules): Waters {
  const grid = gridOf(size);
  const aground = new Uint8Array(grid.ships.length);
  for (const square of islands) for (const berth of grid.through[square]!) aground[berth] = 1;
  return {
    aground,
    use: usageOf(grid, lengths, (berth) => !aground[berth]),
    openUse: usageOf(grid, lengths, () => true),
  };
}

export function isAfloatIn({ aground }: Waters, berths: readonly Berth[]): boolean {
  return !berths.some((berth) => aground[berth]);
}
