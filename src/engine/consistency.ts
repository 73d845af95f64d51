import { firedSquares, openSquares, struckCount, wreckMargins, type Chart } from './chart.ts';
import { fleetSquares, type FleetRules } from './rules.ts';
import { berthsOf, lengthsLeft, marginOf, partialFleetFault, type Fleet, type Ship } from './ships.ts';
import { isOnBoard } from './squares.ts';

/** Ships tried before giving up. Ordinary positions need a few dozen; only packed boards run out. */
const DEFAULT_EFFORT = 2_000;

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
  for (const square of [...chart.misses, ...chart.sunk.flat(), ...wreckMargins(rules, chart)])
    blocked[square] = 1;
  for (const square of chart.hits) isHit[square] = 1;
  const placed: Ship[] = [];
  let effortLeft = effort;

  const block = (squares: readonly number[], change: number): void => {
    for (const square of squares) blocked[square] = (blocked[square] ?? 0) + change;
  };

  function tryShip(ship: Ship, then: () => boolean): boolean {
    if (ship.some((square) => blocked[square]) || ship.every((square) => isHit[square])) return false;
    const margin = rules.touching ? [] : marginOf(ship, size);
    if (margin.some((square) => isHit[square]) || effortLeft-- <= 0) return false;
    const taken = [...ship, ...margin];
    block(taken, 1);
    placed.push(ship);
    if (then()) return true;
    placed.pop();
    block(taken, -1);
    return false;
  }

  function coverHits(lengths: readonly number[]): boolean {
    const hit = chart.hits.find((square) => !blocked[square]);
    if (hit === undefined) return placeUntouched(lengths, 0);
    return lengths.some(
      (length, index) =>
        length !== lengths[index - 1] &&
        berthsOf(length, size).some(
          (ship) => ship.includes(hit) && tryShip(ship, () => coverHits(lengths.toSpliced(index, 1))),
        ),
    );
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
  if (coverHits(lengthsLeft(rules, chart.sunk))) return [...chart.sunk, ...placed];
  return effortLeft < 0 ? 'undecided' : 'impossible';
}

export type ChartFault = 'off-board' | 'marked-twice' | 'bad-wreck' | 'no-fleet-fits';

/** Why no honest player could have produced this chart, or null where that cannot be shown. */
export function chartFault(rules: FleetRules, chart: Chart, effort?: number): ChartFault | null {
  const fired = firedSquares(chart);
  if (!fired.every((square) => isOnBoard(square, rules.size))) return 'off-board';
  if (new Set(fired).size < fired.length) return 'marked-twice';
  if (partialFleetFault(chart.sunk, rules)) return 'bad-wreck';
  const fleet = findFleet(rules, chart, effort);
  if (fleet !== 'undecided') return fleet === 'impossible' ? 'no-fleet-fits' : null;
  // Counting still guarantees that there is always a square left to fire at.
  const unstruck = fleetSquares(rules) - struckCount(chart);
  const afloat = rules.lengths.length - chart.sunk.length;
  return unstruck < afloat || unstruck > openSquares(rules, chart).length ? 'no-fleet-fits' : null;
}
