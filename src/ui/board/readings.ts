/** Lays out sonar readings so that each can be told from the others, however they overlap. */
import { columnOf, openSquares, rowOf, sonarArea } from '../../engine/internal.ts';
import type { Chart, FleetRules, Ping, Square } from '../../engine/internal.ts';

/** In squares from the top left corner of the board. */
export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** A crossing of grid lines. `turn` is the angle, in degrees, that points a badge there into its area. */
interface Badge {
  readonly x: number;
  readonly y: number;
  readonly turn: number;
}

export interface Reading extends Ping {
  readonly area: Area;
  /** Areas that touch differ in this, and so in their colour, dashes and inset. */
  readonly lane: number;
  readonly badge: Badge;
  /** Every square of its area is known by now. */
  readonly isSpent: boolean;
}

const LANES = [0, 1, 2, 3];

export function areaOf(at: Square, size: number): Area {
  const [column, row] = [columnOf(at, size), rowOf(at, size)];
  return {
    left: Math.max(0, column - 1),
    top: Math.max(0, row - 1),
    right: Math.min(size, column + 2),
    bottom: Math.min(size, row + 2),
  };
}

function touches(one: Area, other: Area): boolean {
  return (
    one.left <= other.right && other.left <= one.right && one.top <= other.bottom && other.top <= one.bottom
  );
}

/** The area's corners, and then those of its middle square. */
function badgesFor(at: Square, area: Area, size: number): Badge[] {
  const [column, row] = [columnOf(at, size), rowOf(at, size)];
  const middle = { left: column, top: row, right: column + 1, bottom: row + 1 };
  return [area, middle].flatMap(({ left, top, right, bottom }) => [
    { x: right, y: top, turn: 90 },
    { x: left, y: top, turn: 0 },
    { x: right, y: bottom, turn: 180 },
    { x: left, y: bottom, turn: 270 },
  ]);
}

function cheapest<Item>(items: readonly Item[], costOf: (item: Item) => number): Item {
  return items.reduce((best, item) => (costOf(item) < costOf(best) ? item : best));
}

/** Each is placed by those before it alone, so that a new reading moves no other. */
export function layOutReadings(rules: FleetRules, chart: Chart): Reading[] {
  const { size } = rules;
  const open = new Set(openSquares(rules, chart));
  const readings: Reading[] = [];
  for (const { at, count } of chart.pings ?? []) {
    if (readings.some((earlier) => earlier.at === at)) continue;
    const area = areaOf(at, size);
    const near = readings.filter((earlier) => touches(earlier.area, area));
    const lane = cheapest(LANES, (choice) => near.filter((earlier) => earlier.lane === choice).length);
    const badge = cheapest(badgesFor(at, area, size), ({ x, y }) => {
      const isTaken = near.some((earlier) => earlier.badge.x === x && earlier.badge.y === y);
      const isOnRim = x % size === 0 || y % size === 0;
      const isCorner = [area.left, area.right].includes(x) && [area.top, area.bottom].includes(y);
      const point = { left: x, right: x, top: y, bottom: y };
      const isShared = near.some((earlier) => touches(earlier.area, point));
      return 8 * Number(isTaken) + 4 * Number(isOnRim) + 2 * Number(!isCorner) + Number(isShared);
    });
    const isSpent = !sonarArea(at, size).some((square) => open.has(square));
    readings.push({ at, count, area, lane, badge, isSpent });
  }
  return readings;
}
