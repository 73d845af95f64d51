import { openSquares, sonarArea, type Chart } from '../chart.ts';
import type { FleetRules } from '../rules.ts';
import { berthsOf, lengthsLeft, marginOf, type Ship } from '../ships.ts';
import type { Square } from '../squares.ts';

/** The places where a ship that is afloat could lie, whatever that leaves for the others. */
export function berthsLeft(rules: FleetRules, chart: Chart): Ship[] {
  const { size, touching } = rules;
  const { hits, sunk, pings = [] } = chart;
  const free = new Set([...openSquares(rules, chart), ...hits]);
  const isHit = (square: Square): boolean => hits.includes(square);
  const struck = [...hits, ...sunk.flat()];
  const readings = pings.map(({ at, count }) => ({ area: sonarArea(at, size), count }));
  const isPossible = (berth: Ship): boolean =>
    berth.every((square) => free.has(square)) &&
    !berth.every(isHit) &&
    (touching || hits.length === 0 || !marginOf(berth, size).some(isHit)) &&
    readings.every(
      ({ area, count }) =>
        area.filter((square) => berth.includes(square) || struck.includes(square)).length <= count,
    );
  return [...new Set(lengthsLeft(rules, sunk))].flatMap((length) =>
    berthsOf(length, size).filter(isPossible),
  );
}

/** Whether a ship that is afloat could lie on this square. */
export function hasRoom(rules: FleetRules, chart: Chart, square: Square): boolean {
  return berthsLeft(rules, chart).some((berth) => berth.includes(square));
}
