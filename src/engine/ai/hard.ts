import { pick } from '../random.ts';
import { lengthsLeft } from '../ships.ts';
import { columnOf, rowOf, stepFrom, type Square } from '../squares.ts';
import { orElse, plausibleSquares, SIDES, type Hunt, type Step } from './aiming.ts';

function hitsInLine({ rules, chart }: Hunt, from: Square, [columns, rows]: Step): number {
  let count = 0;
  while (chart.hits.includes(stepFrom(from, columns * (count + 1), rows * (count + 1), rules.size) ?? -1))
    count++;
  return count;
}

/** The diagonals that every ship afloat must cross, in whichever phase has the fewest squares left. */
function lattice({ rules, chart, random }: Hunt, squares: readonly Square[]): readonly Square[] {
  const { size } = rules;
  const spacing = Math.min(...lengthsLeft(rules, chart.sunk));
  const phases = Array.from({ length: spacing }, (_, phase) =>
    squares.filter((square) => (columnOf(square, size) + rowOf(square, size)) % spacing === phase),
  );
  const fewest = Math.min(...phases.map((phase) => phase.length));
  return pick(
    phases.filter((phase) => phase.length === fewest),
    random,
  );
}

/** Hunts on a lattice and follows lines of hits. */
export function hardShot(hunt: Hunt): Square {
  const squares = plausibleSquares(hunt);
  const lines = squares.map((square) => Math.max(...SIDES.map((step) => hitsInLine(hunt, square, step))));
  const longest = Math.max(...lines);
  const targets =
    longest > 0 ? squares.filter((_, index) => lines[index] === longest) : lattice(hunt, squares);
  return pick(orElse(targets, squares), hunt.random);
}
