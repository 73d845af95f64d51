export const SIDE = 4;

/** The order also settles a tie between automatic moves. */
export const DIRECTIONS = ['left', 'down', 'right', 'up'] as const;

export type Direction = (typeof DIRECTIONS)[number];

/** The tiles row by row, with 0 for an empty square. */
export type Board = readonly number[];

export interface Slide {
  readonly board: Board;
  /** For each square, where its tile came from: two squares for a merge, none if it is empty. */
  readonly sources: readonly (readonly number[])[];
  /** The tiles that merging made. */
  readonly made: readonly number[];
}

export const LANES: readonly number[] = Array.from({ length: SIDE }, (_, lane) => lane);

/** A row or column, starting at the edge that the tiles move towards. */
function squaresOf(lane: number, direction: Direction): number[] {
  const isRow = direction === 'left' || direction === 'right';
  const squares = LANES.map((place) => (isRow ? lane * SIDE + place : place * SIDE + lane));
  return direction === 'left' || direction === 'up' ? squares : squares.toReversed();
}

/** Null if no tile would move. */
export function slide(before: Board, direction: Direction): Slide | null {
  const board = before.map(() => 0);
  const sources = before.map((): number[] => []);
  const made: number[] = [];
  for (const lane of LANES) {
    const squares = squaresOf(lane, direction);
    const waiting = squares.filter((square) => before[square]);
    for (const square of squares) {
      const [tile = 0, next] = waiting.map((source) => before[source]);
      const merges = tile === next;
      sources[square] = waiting.splice(0, merges ? 2 : 1);
      board[square] = merges ? 2 * tile : tile;
      if (merges) made.push(2 * tile);
    }
  }
  return board.some((tile, square) => tile !== before[square]) ? { board, sources, made } : null;
}

export function pointsOf({ made }: Slide): number {
  return made.reduce((sum, tile) => sum + tile, 0);
}

/** The move that frees the most squares and, of those, scores most. Null if no move is left. */
export function roomiestMove(board: Board): Direction | null {
  const moves = DIRECTIONS.flatMap((direction) => {
    const slid = slide(board, direction);
    return slid ? { direction, freed: slid.made.length, points: pointsOf(slid) } : [];
  });
  return (
    moves.sort((one, other) => other.freed - one.freed || other.points - one.points)[0]?.direction ?? null
  );
}
