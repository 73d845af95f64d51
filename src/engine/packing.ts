import { accept, refuse, type Result } from './result.ts';
import { fleetSquares, longestFirst, type FleetRules } from './rules.ts';
import { berthsAfloat, clashBetween, fitsAmong, lengthsLeft, shipFrom, type Fleet } from './ships.ts';
import { columnOf, rowOf } from './squares.ts';

export type PackingRefusal =
  /** The ships, with their margins where they may not touch, cover more than the board has. */
  | { readonly code: 'too-many-squares' }
  /** There is area enough, but no arrangement exists. */
  | { readonly code: 'no-arrangement' }
  /** The islands leave no line of water this long. */
  | { readonly code: 'no-berth'; readonly length: number }
  /** The islands leave so little room that the search gave up. */
  | { readonly code: 'too-tight' };

/** Rules within `LIMITS` need under 70,000. Beyond them, a search with no bound could run for years. */
const MAX_STATES = 300_000;

/**
 * Whether rectangles two squares broad need more 2×2 blocks than the board has. One longer than half the
 * side is charged for all of its line but the whole blocks left over, and a shorter one for its own whole
 * blocks, so no line is ever overcharged (a dual feasible function).
 */
function lacksBlocks(spans: readonly number[], side: number): boolean {
  const perLine = side >> 1;
  const blocksOf = (span: number): number =>
    2 * span === side ? perLine / 2 : 2 * span < side ? span >> 1 : perLine - ((side - span) >> 1);
  return spans.reduce((sum, span) => sum + blocksOf(span), 0) > perLine * perLine;
}

/** The narrowest level stretch with higher ground on both sides, where the fewest ships can go. */
function narrowestValley(skyline: readonly number[], side: number): { column: number; gap: number } {
  let [column, gap] = [0, side];
  for (let start = 0, end = 1; start < side; start = end++) {
    const level = skyline[start] ?? 0;
    while (end < side && skyline[end] === level) end++;
    const isValley = (start > 0 ? (skyline[start - 1] ?? 0) : side) > level && (skyline[end] ?? side) > level;
    if (isValley && end - start < gap) [column, gap] = [start, end - start];
  }
  return { column, gap };
}

/**
 * Finds one legal layout on a board with no islands, or proves that there is none.
 *
 * Where ships may not touch, each grows by a square down and to the right on a board one larger, which
 * turns the question into plain rectangle packing. The search fills each column from row 1, so its state
 * is only a skyline and the ships left. It skips any layout that sliding or transposing would turn into
 * one that it tries earlier, which never loses the first.
 */
function packOpenWater(rules: FleetRules): Result<Fleet, PackingRefusal> {
  const pad = rules.touching ? 0 : 1;
  const side = rules.size + pad;
  const breadth = 1 + pad;
  const spans = longestFirst(rules.lengths).map((length) => length + pad);
  const spare = side * side - breadth * (fleetSquares(rules) + pad * spans.length);
  if (spare < 0) return refuse({ code: 'too-many-squares' });
  const seen = new Set<string>();
  const isNew = (state: readonly number[]): boolean => {
    if (seen.size > MAX_STATES)
      throw new RangeError('rules must leave more room: the search for a layout gave up');
    return seen.size < seen.add(String.fromCharCode(...state)).size;
  };

  /** In each column, `skyline` is the first undecided row and `ledges` the row after the last ship. */
  function fill(skyline: number[], ledges: number[], left: number[], mayWaste: number): Fleet | null {
    if (left.length === 0) return [];
    const isFirst = left === spans;
    // Any packing can be shaken down until a ship lies in the corner, so that square is never wasted.
    for (let waste = 0; waste <= (isFirst ? 0 : mayWaste); waste++) {
      const { column, gap } = narrowestValley(skyline, side);
      const row = skyline[column] ?? 0;
      const ledge = ledges.indexOf(row, column);
      // A ship must lie against a ledge, or it could slide up.
      const hasRoom = gap >= breadth && ledge >= 0 && ledge < column + gap;
      if (hasRoom && !isNew(skyline.concat(left))) return null;
      for (let index = 0; hasRoom && index < left.length; index++) {
        const span = left[index] ?? 0;
        if (index > 0 && span === left[index - 1]) continue;
        for (const upright of isFirst || span === breadth ? [false] : [false, true]) {
          const right = column + (upright ? breadth : span);
          const bottom = row + (upright ? span : breadth);
          if (right > column + gap || bottom > side || right <= ledge) continue;
          const rest = fill(
            skyline.slice().fill(bottom, column, right),
            ledges.slice().fill(bottom, column, right),
            left.toSpliced(index, 1),
            mayWaste - waste,
          );
          if (rest) return [shipFrom(row * rules.size + column, span - pad, upright, rules.size), ...rest];
        }
      }
      skyline[column] = row + 1;
    }
    return null;
  }

  const level = Array.from({ length: side }, () => 0);
  const fleet = pad && lacksBlocks(spans, side) ? null : fill([...level], level, spans, spare);
  return fleet ? accept(fleet) : refuse({ code: 'no-arrangement' });
}

/** Berths looked at before giving up. Saved rules are checked by this search, so it must never find less. */
const MAX_BERTHS = 1_000_000;

/**
 * Whether ships of these lengths could not all lie on the squares of `berths`, which are those of the shortest. Colour
 * the diagonals in turn with as many colours as it is long: every such stretch of ship covers one square of each.
 */
function lacksColours(berths: Fleet, lengths: readonly number[], size: number): boolean {
  const colours = lengths.at(-1) ?? 1;
  const needed = lengths.reduce((sum, length) => sum + Math.floor(length / colours), 0);
  const usable = new Uint8Array(size * size);
  const counts = Array.from({ length: colours }, () => 0);
  for (const ship of berths)
    for (const square of ship) {
      const colour = (rowOf(square, size) + columnOf(square, size)) % colours;
      if (!usable[square]) counts[colour] = (counts[colour] ?? 0) + 1;
      usable[square] = 1;
    }
  return Math.min(...counts) < needed;
}

/** Adds the missing ships to the legally placed `fixed` by trying berths in order, for a bounded time. */
export function arrangeRest(rules: FleetRules, fixed: Fleet): Result<Fleet, PackingRefusal> {
  let effort = MAX_BERTHS;

  /** `free` has, for each length in `lengths`, the berths that `ships` leave. */
  function search(ships: Fleet, lengths: readonly number[], free: Map<number, Fleet>): Fleet | null {
    const [length, ...rest] = lengths;
    if (length === undefined) return ships;
    for (const [shortest, berths] of free) {
      const asLong = lengths.filter((other) => other >= shortest);
      effort -= rules.size;
      if (lacksColours(berths, asLong, rules.size)) return null;
    }
    for (const [index, ship] of (free.get(length) ?? []).entries()) {
      if (effort < 0) break;
      // Ships of one length are interchangeable, so they take their berths in order.
      const left = (other: number): Fleet => {
        const berths = (free.get(other) ?? []).slice(other === length ? index + 1 : 0);
        effort -= berths.length;
        return berths.filter((berth) => !clashBetween(berth, ship, rules));
      };
      const found = search([...ships, ship], rest, byLength(rest, left));
      if (found) return found;
    }
    return null;
  }

  const lengths = lengthsLeft(rules, fixed);
  const free = byLength(lengths, (length) =>
    berthsAfloat(length, rules).filter((ship) => fitsAmong(ship, fixed, rules)),
  );
  const length = lengths.find((other) => free.get(other)?.length === 0);
  if (length !== undefined) return refuse({ code: 'no-berth', length });
  const fleet = search(fixed, lengths, free);
  return fleet ? accept(fleet) : refuse({ code: effort < 0 ? 'too-tight' : 'no-arrangement' });
}

function byLength(lengths: readonly number[], berthsFor: (length: number) => Fleet): Map<number, Fleet> {
  return new Map([...new Set(lengths)].map((length) => [length, berthsFor(length)]));
}

/** Finds one legal layout, or says why there is none. */
export function packFleet(rules: FleetRules): Result<Fleet, PackingRefusal> {
  const packed = packOpenWater(rules);
  if (!packed.ok || !rules.islands) return packed;
  const water = rules.size ** 2 - rules.islands.length;
  return fleetSquares(rules) > water ? refuse({ code: 'too-many-squares' }) : arrangeRest(rules, []);
}
