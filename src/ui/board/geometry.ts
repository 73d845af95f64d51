import type { CSSProperties } from 'react';
import { columnOf, endsOf, isUpright, rowOf, type Ship, type Square } from '../../engine/internal.ts';

/** Custom properties, which React's own style type does not allow. */
export function cssVariables(values: Readonly<Record<`--${string}`, string | number>>): CSSProperties {
  return values;
}

/** Where a ship lies, as shares of the sea, so that it fits a board of any size. */
export function boxOf(ship: Ship, size: number): CSSProperties {
  const [first] = endsOf(ship);
  const share = (squares: number): string => `${(100 * squares) / size}%`;
  const upright = isUpright(ship);
  return {
    left: share(columnOf(first, size)),
    top: share(rowOf(first, size)),
    width: share(upright ? 1 : ship.length),
    height: share(upright ? ship.length : 1),
  };
}

/** The square of a board that an event's target is part of. */
export function squareUnder(target: EventTarget | null): Square | null {
  const name = target instanceof Element && target.closest('[data-square]')?.getAttribute('data-square');
  return name ? Number(name) : null;
}

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function arrowStep(key: string): readonly [columns: number, rows: number] | null {
  return ARROWS[key] ?? null;
}

/** Where a navigation key takes the cursor, or null for any other key. It stops at the edges. */
export function cursorAfter(key: string, square: Square, size: number): Square | null {
  const jumps: typeof ARROWS = { Home: [-size, 0], End: [size, 0], PageUp: [0, -size], PageDown: [0, size] };
  const step = ARROWS[key] ?? jumps[key];
  if (!step) return null;
  const inside = (line: number): number => Math.max(0, Math.min(size - 1, line));
  return inside(rowOf(square, size) + step[1]) * size + inside(columnOf(square, size) + step[0]);
}
