import { answerPing, firedSquares, openSquares, sonarArea, struckCount, wreckMargins } from './chart.ts';
import type { Chart } from './chart.ts';
import { fleetSquares, type FleetRules } from './rules.ts';
import { berthsOf, lengthsLeft, marginOf, partialFleetFault, type Fleet, type Ship } from './ships.ts';
import { isOnBoard } from './squares.ts';

/** Ships tried before giving up. Ordinary positions need a few dozen; only packed boards run out. */
const DEFAULT_EFFORT = 2_000;
const SONAR_WIDTH = 3;

/**
 * Searches for a whole fleet that would have given this chart. `undecided` means that the effort ran
 * out first. The chart must be well formed; `chartFault` checks one from outside.
 */
export function findFleet(
  rules: FleetRules,
  chart: Chart,
  effort: number = DEFAULT_EFFORT,
): Fleet | 'impossible' | 'undecided' {
  const { size } = rules;
  const blocked = new Int8Array(size * size);
  const isHit = new Uint8Array(size * size);
  for (const squares of [chart.misses, ...chart.sunk, wreckMargins(rules, chart), rules.islands ?? []])
    for (const square of squares) blocked[square] = 1;
  for (const square of chart.hits) isHit[square] = 1;
  /** For each sonar reading, how many of its ship squares no ship accounts for yet. */
  const readings = (chart.pings ?? []).map(({ at, count }) => ({
    area: sonarArea(at, size),
    missing: count - answerPing(chart.sunk, at, size),
  }));
  const placed: Ship[] = [];
  let effortLeft = effort;

  const block = (squares: readonly number[], change: number): void => {
    for (const square of squares) blocked[square] = (blocked[square] ?? 0) + change;
  };

  const overlap = (ship: Ship, area: Ship): number => ship.filter((square) => area.includes(square)).length;
  const account = (ship: Ship, change: number): void => {
    for (const reading of readings) reading.missing -= change * overlap(ship, reading.area);
  };

  function tryShip(ship: Ship, then: () => boolean): boolean {
    if (ship.some((square) => blocked[square]) || ship.every((square) => isHit[square])) return false;
    if (readings.some(({ area, missing }) => overlap(ship, area) > missing)) return false;
    const margin = rules.touching ? [] : marginOf(ship, size);
    if (margin.some((square) => isHit[square]) || effortLeft-- <= 0) return false;
    const taken = [...ship, ...margin];
    block(taken, 1);
    account(ship, 1);
    placed.push(ship);
    if (then()) return true;
    placed.pop();
    account(ship, -1);
    block(taken, -1);
    return false;
  }

  function tryShipsOn(square: number, lengths: readonly number[]): boolean {
    return lengths.some(
      (length, index) =>
        length !== lengths[index - 1] &&
        berthsOf(length, size).some(
          (ship) => ship.includes(square) && tryShip(ship, () => explain(lengths.toSpliced(index, 1))),
        ),
    );
  }

  /** Places ships on the hits, then where the readings want them, and then anywhere. */
  function explain(lengths: readonly number[]): boolean {
    const unmet = readings
      .filter(({ missing }) => missing !== 0)
      .map(({ area, missing }) => ({ missing, free: area.filter((square) => !blocked[square]) }));
    const most = lengths.reduce((sum, length) => sum + Math.min(length, SONAR_WIDTH), 0);
    if (unmet.some(({ missing, free }) => missing < 0 || missing > Math.min(most, free.length))) return false;
    // What one reading lacks beyond another must lie outside that other.
    const outgrows = ({ missing, free }: (typeof unmet)[number]): boolean =>
      readings.some((other) => missing - other.missing > free.length - overlap(free, other.area));
    if (unmet.some(outgrows)) return false;
    const hit = chart.hits.find((square) => !blocked[square]);
    if (hit !== undefined) return tryShipsOn(hit, lengths);
    const [tightest] = unmet.toSorted((a, b) => a.free.length - a.missing - (b.free.length - b.missing));
    const square = tightest?.free[0];
    if (square === undefined) return placeUntouched(lengths, 0);
    if (tryShipsOn(square, lengths)) return true;
    block([square], 1);
    const fitsAsWater = effortLeft >= 0 && explain(lengths);
    block([square], -1);
    return fitsAsWater;
  }

  function placeUntouched([length, ...rest]: readonly number[], from: number): boolean {
    if (length === undefined) return true;
    // Ships of one length are interchangeable, so they take their berths in order.
    return berthsOf(length, size).some(
      (ship, index) =>
        index >= from && tryShip(ship, () => placeUntouched(rest, rest[0] === length ? index + 1 : 0)),
    );
  }

  if (chart.hits.some((square) => blocked[square])) return 'impossible';
  if (explain(lengthsLeft(rules, chart.sunk))) return [...chart.sunk, ...placed];
  return effortLeft < 0 ? 'undecided' : 'impossible';
}

export type ChartFault = 'off-board' | 'marked-twice' | 'on-island' | 'bad-wreck' | 'no-fleet-fits';

/** Why no honest player could have produced this chart, or null where that cannot be shown. */
export function chartFault(rules: FleetRules, chart: Chart, effort?: number): ChartFault | null {
  const fired = firedSquares(chart);
  const pinged = chart.pings?.map(({ at }) => at) ?? [];
  if (![...fired, ...pinged].every((square) => isOnBoard(square, rules.size))) return 'off-board';
  if (new Set(fired).size < fired.length) return 'marked-twice';
  if (rules.islands?.some((square) => fired.includes(square))) return 'on-island';
  if (partialFleetFault(chart.sunk, rules)) return 'bad-wreck';
  const fleet = findFleet(rules, chart, effort);
  if (fleet !== 'undecided') return fleet === 'impossible' ? 'no-fleet-fits' : null;
  // Counting still guarantees that there is always a square left to fire at.
  const unstruck = fleetSquares(rules) - struckCount(chart);
  const afloat = rules.lengths.length - chart.sunk.length;
  return unstruck < afloat || unstruck > openSquares(rules, chart).length ? 'no-fleet-fits' : null;
}
