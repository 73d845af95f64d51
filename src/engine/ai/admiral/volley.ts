import type { Random } from '../../random.ts';
import type { Square } from '../../squares.ts';
import { addToSquares, type Berth } from '../inference/grid.ts';
import { CLOSED, hitsOn, OPEN, type Position } from '../inference/position.ts';
import { zeros } from '../inference/workspace.ts';
import { squareChancesOf } from './square-chances.ts';
import { rankSquares } from './scoring.ts';
import type { WeightSet } from './weight-sets.ts';

// What a shot of a salvo is worth, where another hit on a ship that has been hit already is worth 1.
const FINDING = 2.5;
/** Added for a sinking, which takes a shot from the other side. */
const SINKING = 1;
/** A second hit on a ship that this very volley finds. */
const FOLLOW_UP = 0.3;
/** Each shot already aimed at a berth scales down the next, which could wait for that one's answer. */
const REPEAT_DISCOUNT = 0.7;

/** By square, the worth of the damage that it would add to ships which are hit already or by `aimed`. */
function addedDamage(
  position: Position,
  chances: readonly number[],
  aimed: readonly Square[],
): readonly number[] {
  const { grid, marks, lengths, fresh, wounded } = position;
  const planned = marks.map((_, square) => Number(aimed.includes(square)));
  const damage = zeros(grid.area);
  const strike = (berth: Berth, shots: number, worth: number): void => {
    const sinks = hitsOn(grid, marks, berth) + shots === grid.length[berth]! - 1;
    const value = worth * REPEAT_DISCOUNT ** shots + (sinks ? SINKING : 0);
    addToSquares(grid, berth, chances[berth]! * value, damage);
  };
  for (const berth of wounded) strike(berth, hitsOn(grid, planned, berth), 1);
  for (const length of lengths) {
    for (const berth of fresh[length]!) {
      const shots = hitsOn(grid, planned, berth);
      if (shots > 0) strike(berth, shots, FOLLOW_UP);
    }
  }
  return damage;
}

/** The square that adds most to a volley: the next of the search, unless another does more damage. */
function nextShot(
  position: Position,
  chances: readonly number[],
  weightSet: WeightSet,
  aimed: readonly Square[],
  random: Random,
): Square | undefined {
  const { grid } = position;
  const marks = [...position.marks];
  // A ship needs finding only once, so a berth that the volley crosses already is no longer sought.
  const sought = chances.slice();
  for (const square of aimed) {
    marks[square] = CLOSED;
    for (const berth of grid.through[square]!) sought[berth] = 0;
  }
  const search = { ...position, marks, hits: [], wounded: [] };
  const bySquare = squareChancesOf(search, sought);
  const damage = addedDamage(position, chances, aimed);
  const worth = (square: Square): number => damage[square]! + FINDING * bySquare.hit[square]!;

  let [best] = rankSquares(search, sought, bySquare, weightSet, random);
  for (let square = 0; square < grid.area; square++) {
    const isForDamage = marks[square] === OPEN && 3 * damage[square]! > worth(square);
    if (isForDamage && (best === undefined || worth(square) > worth(best))) best = square;
  }
  return best;
}

/**
 * Chooses a salvo greedily: each square is valued for what it adds to the others, berth by berth. It starts
 * from `fixed`, and comes up short where too few squares can hold a ship.
 */
export function planVolley(
  position: Position,
  chances: readonly number[],
  weightSet: WeightSet,
  fixed: readonly Square[],
  count: number,
  random: Random,
): Square[] {
  const volley = [...fixed];
  while (volley.length < count) {
    const square = nextShot(position, chances, weightSet, volley, random);
    if (square === undefined) break;
    volley.push(square);
  }
  return volley;
}
