import { accept, refuse, type Result } from './result.ts';
import { fleetSquares, LIMITS, type FleetRules } from './rules.ts';
import { shipFrom, type Fleet, type Ship } from './ships.ts';

export type PackingRefusal =
  /** The ships, with their margins where they may not touch, cover more than the board has. */
  | { readonly code: 'too-many-squares' }
  /** There is area enough, but no arrangement exists. */
  | { readonly code: 'no-arrangement' };

/**
 * Finds one legal layout, or proves that there is none.
 *
 * Where ships may not touch, each grows by a square down and to the right on a board one larger, which
 * turns the question into plain rectangle packing. The search fills the board in reading order, so its
 * state is only a skyline and the ships left, and it remembers the states that failed.
 */
export function packFleet(rules: FleetRules): Result<Fleet, PackingRefusal> {
  const pad = rules.touching ? 0 : 1;
  const side = rules.size + pad;
  const breadth = 1 + pad;
  const spare = side * side - breadth * (fleetSquares(rules) + pad * rules.lengths.length);
  if (spare < 0) return refuse({ code: 'too-many-squares' });

  const left = Array.from({ length: LIMITS.maxLength + 1 }, () => 0);
  for (const length of rules.lengths) left[length] = (left[length] ?? 0) + 1;
  const skyline = Array.from({ length: side }, () => 0);
  const failed = new Set<string>();
  const fleet: Ship[] = [];

  function fill(waste: number): boolean {
    if (fleet.length === rules.lengths.length) return true;
    const key = String.fromCharCode(...skyline, ...left);
    if (waste < 0 || failed.has(key)) return false;
    const row = Math.min(...skyline);
    const column = skyline.indexOf(row);
    let gap = 1;
    while (skyline[column + gap] === row) gap++;

    for (let length = LIMITS.maxLength; length > 0; length--) {
      const count = left[length] ?? 0;
      if (count === 0) continue;
      for (const upright of length > 1 ? [false, true] : [false]) {
        const [width, height] = upright ? [breadth, length + pad] : [length + pad, breadth];
        if (width > gap || row + height > side) continue;
        skyline.fill(row + height, column, column + width);
        left[length] = count - 1;
        fleet.push(shipFrom(row * rules.size + column, length, upright, rules.size));
        if (fill(waste)) return true;
        fleet.pop();
        left[length] = count;
        skyline.fill(row, column, column + width);
      }
    }
    skyline[column] = row + 1;
    const filled = fill(waste - 1);
    skyline[column] = row;
    failed.add(key);
    return filled;
  }

  return fill(spare) ? accept(fleet) : refuse({ code: 'no-arrangement' });
}
