/** How the levels below the Admiral choose a square. */
import { openSquares, type Chart } from '../chart.ts';
import { pick, type Random } from '../random.ts';
import type { FleetRules } from '../rules.ts';
import { columnOf, rowOf, stepFrom, type Square } from '../squares.ts';
import { lengthsLeft } from '../ships.ts';

type Step = readonly [columns: number, rows: number];

export const SIDES: readonly Step[] = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const CORNERS: readonly Step[] = [
  [1, 1],
  [-1, 1],
  [1, -1],
  [-1, -1],
];

/** What one shot is chosen from: public facts, and the open squares that this volley has not taken yet. */
export interface ShotContext {
  readonly rules: FleetRules;
  readonly chart: Chart;
  readonly open: readonly Square[];
  readonly random: Random;
}

export function neighbours(squares: readonly Square[], steps: readonly Step[], size: number): Set<Square> {
  const found = new Set<Square>();
  for (const square of squares) {
    for (const [columns, rows] of steps) {
      const neighbour = stepFrom(square, columns, rows, size);
      if (neighbour !== null) found.add(neighbour);
    }
  }
  return found;
}

/** The squares that pass the test, or all of them if none does. */
function preferring(squares: readonly Square[], test: (square: Square) => boolean): readonly Square[] {
  const preferred = squares.filter(test);
  return preferred.length > 0 ? preferred : squares;
}

/** The open squares, less the corners of hits where ships may not touch. */
function plausibleSquares({ rules, chart, open }: ShotContext): readonly Square[] {
  if (rules.touching) return open;
  const water = neighbours(chart.hits, CORNERS, rules.size);
  return preferring(open, (square) => !water.has(square));
}

/** Builds a volley by asking `choose` for one square at a time. */
export function buildVolley(
  rules: FleetRules,
  chart: Chart,
  count: number,
  random: Random,
  choose: (context: ShotContext) => Square,
): Square[] {
  let open = openSquares(rules, chart);
  return Array.from({ length: Math.min(count, open.length) }, () => {
    const chosen = choose({ rules, chart, open, random });
    open = open.filter((square) => square !== chosen);
    return chosen;
  });
}

/** Fires at random. */
export function easyShot({ open, random }: ShotContext): Square {
  return pick(open, random);
}

/** Fires at random, and round hits on ships still afloat. */
export function normalShot(context: ShotContext): Square {
  const besideHits = neighbours(context.chart.hits, SIDES, context.rules.size);
  const targets = preferring(plausibleSquares(context), (square) => besideHits.has(square));
  return pick(targets, context.random);
}

function hitsInLine({ rules, chart }: ShotContext, from: Square, [columns, rows]: Step): number {
  let count = 0;
  while (chart.hits.includes(stepFrom(from, columns * (count + 1), rows * (count + 1), rules.size) ?? -1))
    count++;
  return count;
}

/** The diagonals that every ship afloat must cross, in whichever phase has the fewest squares left. */
function lattice({ rules, chart, random }: ShotContext, squares: readonly Square[]): readonly Square[] {
  const { size } = rules;
  const spacing = Math.min(...lengthsLeft(rules, chart.sunk));
  const phases = Array.from({ length: spacing }, (_, phase) =>
    squares.filter((square) => (columnOf(square, size) + rowOf(square, size)) % spacing === phase),
  );
  const fewest = Math.min(...phases.map((phase) => phase.length));
  const cheapest = phases.filter((phase) => phase.length === fewest);
  return pick(cheapest, random);
}

/** Searches on a lattice and follows lines of hits. */
export function hardShot(context: ShotContext): Square {
  const squares = plausibleSquares(context);
  const lines = squares.map((square) => Math.max(...SIDES.map((step) => hitsInLine(context, square, step))));
  const longest = Math.max(...lines);
  const targets =
    longest > 0 ? squares.filter((_, index) => lines[index] === longest) : lattice(context, squares);
  return pick(targets.length > 0 ? targets : squares, context.random);
}
