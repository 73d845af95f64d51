import type { Chart } from '../../chart.ts';
import { chartFault, type ChartFault } from '../../consistency.ts';
import { accept, refuse, type Result } from '../../result.ts';
import type { FleetRules } from '../../rules.ts';
import { addToSquares, type Grid } from '../inference/grid.ts';
import { listLayouts, type Layout } from '../inference/layouts.ts';
import { OPEN, positionOf, symmetriesKept, type Position } from '../inference/position.ts';
import { zeros } from '../inference/workspace.ts';
import { sampleLayouts } from './sampling.ts';
import { countLayouts, isCountable, type Tally } from './exact.ts';

export interface Odds {
  /** How many layouts fit the chart, or null where the odds are estimated. */
  readonly layouts: number | null;
  /** Row by row, the chance that each square holds a ship: 1 on hits and wrecks, 0 on misses. */
  readonly odds: readonly number[];
}

/** Under any rules, a position with this few layouts is counted exactly, if they turn up quickly. */
const LISTED_LAYOUTS = 4_000;
const LISTING_EFFORT = 300_000;
/** An estimate keeps this far from 0 and 1, unless the square is out of every berth. */
const MARGIN = 1e-4;

function tallyOf(grid: Grid, layouts: readonly Layout[]): Tally {
  const berths = new Float64Array(grid.ships.length);
  for (const layout of layouts) for (const berth of layout) berths[berth]!++;
  return { berths, total: layouts.length };
}

/** Every layout that fits, or null where there are too many to list. */
export function fewLayouts(position: Position): Layout[] | null {
  return listLayouts(position, LISTED_LAYOUTS, LISTING_EFFORT);
}

function exactTally(position: Position): Tally | null {
  if (isCountable(position)) return countLayouts(position);
  const layouts = fewLayouts(position);
  return layouts && tallyOf(position.grid, layouts);
}

function bySquare(grid: Grid, { berths, total }: Tally): number[] {
  const counts = zeros(grid.area);
  for (let berth = 0; berth < berths.length; berth++) {
    if (berths[berth] !== 0) addToSquares(grid, berth, berths[berth]!, counts);
  }
  return counts.map((count) => count / total);
}

function estimate(position: Position): number[] {
  const { grid, marks } = position;
  const reach = bySquare(grid, tallyOf(grid, [[...position.fresh.flat(), ...position.wounded]]));
  const sample = sampleLayouts(position);
  // On a board so packed that sampling finds no layout, the squares left to hit are shared out by reach.
  const unstruck = position.afloat.reduce(
    (sum, count, length) => sum + count * length,
    -position.hits.length,
  );
  const openReach = reach.reduce((sum, count, square) => (marks[square] === OPEN ? sum + count : sum), 0);
  const chances =
    sample.total > 0 ? bySquare(grid, sample) : reach.map((count) => (count * unstruck) / openReach);
  // Squares that mirror each other have the same odds, so their estimates are pooled.
  const symmetries = symmetriesKept(position);
  return reach.map((count, square) => {
    const images = symmetries.map((symmetry) => chances[symmetry[square]!]!).sort((a, b) => a - b);
    const chance = images.reduce((sum, image) => sum + image, 0) / images.length;
    return count === 0 ? 0 : Math.min(1 - MARGIN, Math.max(MARGIN, chance));
  });
}

/** Each square's chance of holding a ship, if all layouts that fit the chart are equally likely. */
export function odds(rules: FleetRules, chart: Chart): Result<Odds, ChartFault> {
  const fault = chartFault(rules, chart);
  if (fault) return refuse(fault);
  const position = positionOf(rules, chart);
  const exact = exactTally(position);
  if (exact?.total === 0) return refuse('no-fleet-fits');
  const chances = exact ? bySquare(position.grid, exact) : estimate(position);
  for (const square of [...chart.hits, ...chart.sunk.flat()]) chances[square] = 1;
  return accept({ layouts: exact?.total ?? null, odds: chances });
}
