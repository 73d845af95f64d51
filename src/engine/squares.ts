/** A square's index, row by row from the top left: A1 is 0. */
export type Square = number;

export function columnOf(square: Square, size: number): number {
  return square % size;
}

export function rowOf(square: Square, size: number): number {
  return Math.floor(square / size);
}

export function isOnBoard(square: Square, size: number): boolean {
  return Number.isInteger(square) && square >= 0 && square < size * size;
}

/** The square so many columns and rows away, or null off the board. Nothing wraps. */
export function stepFrom(square: Square, columns: number, rows: number, size: number): Square | null {
  const column = columnOf(square, size) + columns;
  const row = rowOf(square, size) + rows;
  return column < 0 || row < 0 || column >= size || row >= size ? null : row * size + column;
}

/** The squares that share a side with this one. Random islands depend on their order. */
export function sidesOf(square: Square, size: number): Square[] {
  return [-1, 1]
    .flatMap((step) => [stepFrom(square, step, 0, size), stepFrom(square, 0, step, size)])
    .filter((side) => side !== null);
}

export function allSquares(size: number): Square[] {
  return Array.from({ length: size * size }, (_, square) => square);
}

export function formatColumn(column: number): string {
  return String.fromCharCode(65 + column);
}

export function formatSquare(square: Square, size: number): string {
  return `${formatColumn(columnOf(square, size))}${rowOf(square, size) + 1}`;
}
