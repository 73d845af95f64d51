/** Turns a square of the board into a torpedo's lane. */
import { columnOf, HEADINGS, rowOf, type Heading, type Move, type Square } from '../../../engine/internal.ts';

/** The way in from the nearest edge. A row wins a tie. */
export function nearestHeading(square: Square, size: number): Heading {
  const [column, row] = [columnOf(square, size), rowOf(square, size)];
  const across = Math.min(column, size - 1 - column) <= Math.min(row, size - 1 - row);
  if (across) return 2 * column < size ? 'east' : 'west';
  return 2 * row < size ? 'south' : 'north';
}

/** A quarter turn clockwise. */
export function turned(heading: Heading): Heading {
  return HEADINGS[HEADINGS.indexOf(heading) + 1] ?? HEADINGS[0];
}

/** The torpedo that runs towards this square on this heading. */
export function torpedoThrough(square: Square, heading: Heading, size: number): Move {
  const column = columnOf(square, size);
  const entries = {
    east: square - column,
    west: square - column + size - 1,
    south: column,
    north: size * (size - 1) + column,
  };
  return { weapon: 'torpedo', at: entries[heading], heading };
}
