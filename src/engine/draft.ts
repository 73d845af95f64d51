import type { FleetRules } from './rules.ts';
import { clashBetween, endsOf, isAground, isUpright, shipFrom } from './ships.ts';
import type { Clash, Fleet, Ship } from './ships.ts';
import { columnOf, rowOf } from './squares.ts';

/** A ship being placed: on the board, or in the dock where `squares` is null. */
export interface DraftShip {
  readonly length: number;
  readonly squares: Ship | null;
  /** Grows with each move, so that of two clashing ships the one moved later takes the blame. */
  readonly moved: number;
}

/** A fleet being placed. Unlike a `Fleet` it may be incomplete, and its ships may clash. */
export type Draft = readonly DraftShip[];

export function emptyDraft(rules: FleetRules): Draft {
  return rules.lengths.map((length) => ({ length, squares: null, moved: 0 }));
}

export function draftOf(rules: FleetRules, fleet: Fleet): Draft {
  const left = [...fleet];
  return rules.lengths.map((length) => {
    const index = left.findIndex((ship) => ship.length === length);
    return { length, squares: index < 0 ? null : (left.splice(index, 1)[0] ?? null), moved: 0 };
  });
}

export function placedShips(draft: Draft): Fleet {
  return draft.flatMap(({ squares }) => (squares ? [squares] : []));
}

/** How a ship is held: `grip` counts squares from its top or left end. */
export interface Hold {
  readonly length: number;
  readonly grip: number;
  readonly upright: boolean;
}

/** Where a ship lies with its held square over a column and row. An overhang slides inside. */
export function shipUnder({ length, grip, upright }: Hold, column: number, row: number, size: number): Ship {
  const inside = (start: number, span: number): number => Math.max(0, Math.min(size - span, start));
  const left = upright ? inside(column, 1) : inside(column - grip, length);
  const top = upright ? inside(row - grip, length) : inside(row, 1);
  return shipFrom(top * size + left, length, upright, size);
}

/** A quarter turn about the square at `grip`. */
export function turnedShip(ship: Ship, grip: number, size: number): Ship {
  const pivot = ship[grip] ?? endsOf(ship)[0];
  const hold = { length: ship.length, grip, upright: !isUpright(ship) };
  return shipUnder(hold, columnOf(pivot, size), rowOf(pivot, size), size);
}

export function moveDraftShip(draft: Draft, index: number, squares: Ship | null): Draft {
  const moved = Math.max(...draft.map((ship) => ship.moved)) + 1;
  return draft.map((ship, at) => (at === index ? { length: ship.length, squares, moved } : ship));
}

export interface DraftFault {
  readonly clash: Clash | 'aground';
  /** The length of the ship that was there first, or 0 for an island. */
  readonly otherLength: number;
}

/** Why the ship at `index` may not stay where it is, or null if it may. */
export function draftFault(draft: Draft, index: number, rules: FleetRules): DraftFault | null {
  const ship = draft[index];
  if (!ship?.squares) return null;
  if (isAground(ship.squares, rules)) return { clash: 'aground', otherLength: 0 };
  let fault: DraftFault | null = null;
  for (const [at, other] of draft.entries()) {
    const wasThereFirst = other.moved < ship.moved || (other.moved === ship.moved && at < index);
    const clash = wasThereFirst && other.squares && clashBetween(ship.squares, other.squares, rules);
    if (clash === 'overlap') return { clash, otherLength: other.length };
    if (clash) fault = { clash, otherLength: other.length };
  }
  return fault;
}
