import { longestFirst, type FleetRules } from './rules.ts';
import { columnOf, isOnBoard, rowOf, type Square } from './squares.ts';

/** A ship is its squares, in ascending order. */
export type Ship = readonly Square[];

export type Fleet = readonly Ship[];

export function shipFrom(bow: Square, length: number, upright: boolean, size: number): Ship {
  return Array.from({ length }, (_, index) => bow + index * (upright ? size : 1));
}

/** The top left and bottom right squares. */
export function endsOf(ship: Ship): [Square, Square] {
  return [ship[0] ?? 0, ship[ship.length - 1] ?? 0];
}

export function isUpright(ship: Ship): boolean {
  const [first, last] = endsOf(ship);
  return last - first >= ship.length;
}

export function sameShip(one: Ship, other: Ship): boolean {
  return one.length === other.length && one.every((square, index) => square === other[index]);
}

export function isStraight(ship: Ship, size: number): boolean {
  const [first, last] = endsOf(ship);
  const upright = isUpright(ship);
  return (
    ship.length > 0 &&
    ship.every((square) => isOnBoard(square, size)) &&
    sameShip(ship, shipFrom(first, ship.length, upright, size)) &&
    (upright || rowOf(first, size) === rowOf(last, size))
  );
}

const berthCache = new Map<number, readonly Ship[]>();

/** Every place where a ship of this length can lie on an empty board. */
export function berthsOf(length: number, size: number): readonly Ship[] {
  const key = size * 100 + length;
  const cached = berthCache.get(key);
  if (cached) return cached;
  const berths: Ship[] = [];
  for (let bow = 0; bow < size * size; bow++) {
    if (columnOf(bow, size) + length <= size) berths.push(shipFrom(bow, length, false, size));
    if (length > 1 && rowOf(bow, size) + length <= size) berths.push(shipFrom(bow, length, true, size));
  }
  berthCache.set(key, berths);
  return berths;
}

export function isAground(ship: Ship, { islands }: FleetRules): boolean {
  return islands !== undefined && ship.some((square) => islands.includes(square));
}

/** Every place where a ship of this length can lie among the islands. */
export function berthsAfloat(length: number, rules: FleetRules): readonly Ship[] {
  const berths = berthsOf(length, rules.size);
  return rules.islands ? berths.filter((ship) => !isAground(ship, rules)) : berths;
}

/** 0 where two ships overlap, 1 where they touch (corners too), more where they lie apart. */
export function gapBetween(one: Ship, other: Ship, size: number): number {
  const [oneFirst, oneLast] = endsOf(one);
  const [otherFirst, otherLast] = endsOf(other);
  return Math.max(
    0,
    columnOf(otherFirst, size) - columnOf(oneLast, size),
    columnOf(oneFirst, size) - columnOf(otherLast, size),
    rowOf(otherFirst, size) - rowOf(oneLast, size),
    rowOf(oneFirst, size) - rowOf(otherLast, size),
  );
}

export type Clash = 'overlap' | 'touch';

export function clashBetween(one: Ship, other: Ship, rules: FleetRules): Clash | null {
  const gap = gapBetween(one, other, rules.size);
  if (gap === 0) return 'overlap';
  return gap === 1 && !rules.touching ? 'touch' : null;
}

export function fitsAmong(ship: Ship, others: Fleet, rules: FleetRules): boolean {
  return !isAground(ship, rules) && others.every((other) => clashBetween(ship, other, rules) === null);
}

/** The squares round a ship, corners included. */
export function marginOf(ship: Ship, size: number): Square[] {
  const [first, last] = endsOf(ship);
  const margin: Square[] = [];
  const [left, right] = [
    Math.max(0, columnOf(first, size) - 1),
    Math.min(size - 1, columnOf(last, size) + 1),
  ];
  const [top, bottom] = [Math.max(0, rowOf(first, size) - 1), Math.min(size - 1, rowOf(last, size) + 1)];
  for (let row = top; row <= bottom; row++) {
    for (let column = left; column <= right; column++) {
      if (!ship.includes(row * size + column)) margin.push(row * size + column);
    }
  }
  return margin;
}

/** The lengths that the rules ask for and `ships` does not supply, longest first. */
export function lengthsLeft(rules: FleetRules, ships: Fleet): number[] {
  const left = longestFirst(rules.lengths);
  for (const ship of ships) {
    const index = left.indexOf(ship.length);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

export type FleetFault = 'wrong-ships' | 'crooked' | 'aground' | Clash;

/** Why these ships cannot all be part of one legal fleet, or null if they can. */
export function partialFleetFault(ships: Fleet, rules: FleetRules): FleetFault | null {
  if (lengthsLeft(rules, ships).length + ships.length !== rules.lengths.length) return 'wrong-ships';
  if (!ships.every((ship) => isStraight(ship, rules.size))) return 'crooked';
  if (ships.some((ship) => isAground(ship, rules))) return 'aground';
  for (const [index, ship] of ships.entries()) {
    for (const other of ships.slice(0, index)) {
      const clash = clashBetween(ship, other, rules);
      if (clash) return clash;
    }
  }
  return null;
}

/** Why this is not a legal fleet, or null if it is. */
export function fleetFault(fleet: Fleet, rules: FleetRules): FleetFault | null {
  return fleet.length === rules.lengths.length ? partialFleetFault(fleet, rules) : 'wrong-ships';
}
