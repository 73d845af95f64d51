import { pick, seededRandom, type Random } from '../../engine/internal.ts';
import { pointsOf, roomiestMove, SIDE, slide, type Board, type Direction, type Slide } from './board.ts';

export const GOAL = 2048;
export const MAX_UNDO = 500;

export interface Position {
  readonly board: Board;
  readonly score: number;
  /** How many moves have been made. */
  readonly turn: number;
  readonly last: Direction | null;
}

/** All that is saved: the oldest position that undo can reach, and the moves since. */
export interface Log {
  readonly seed: number;
  readonly start: Position;
  readonly moves: readonly Direction[];
  /** The player has won and chosen to go on. */
  readonly goingOn: boolean;
}

export interface Game {
  readonly log: Log;
  readonly now: Position;
}

export interface Move extends Slide {
  readonly position: Position;
  /** The square of the new tile. */
  readonly added: number;
}

export type Outcome = 'playing' | 'won' | 'lost';

function addTile(board: Board, random: Random): { readonly board: Board; readonly added: number } {
  const empty = board.flatMap((tile, square) => (tile ? [] : square));
  const added = pick(empty, random);
  return { board: board.with(added, pick([2, 4], random)), added };
}

/** The new tile depends only on the seed and the turn, so undoing a move does not draw it again. */
function moveFrom(from: Position, direction: Direction, seed: number): Move | null {
  const slid = slide(from.board, direction);
  if (!slid) return null;
  const turn = from.turn + 1;
  const { board, added } = addTile(slid.board, seededRandom(seed, turn));
  return { ...slid, added, position: { board, score: from.score + pointsOf(slid), turn, last: direction } };
}

export function newGame(seed: number): Game {
  const random = seededRandom(seed, 0);
  const empty = Array.from({ length: SIDE * SIDE }, () => 0);
  const start = { board: addTile(addTile(empty, random).board, random).board, score: 0, turn: 0, last: null };
  return { log: { seed, start, moves: [], goingOn: false }, now: start };
}

/** Null if the log holds a move that changes nothing. */
export function replay(log: Log): Game | null {
  let now = log.start;
  for (const direction of log.moves) {
    const move = moveFrom(now, direction, log.seed);
    if (!move) return null;
    now = move.position;
  }
  return { log, now };
}

/** Null if the move changes nothing. */
export function play(
  { log, now }: Game,
  direction: Direction,
): { readonly game: Game; readonly move: Move } | null {
  const move = moveFrom(now, direction, log.seed);
  if (!move) return null;
  const moves = [...log.moves, direction];
  const forgotten = moves.length > MAX_UNDO ? moves.shift() : undefined;
  const start = (forgotten && moveFrom(log.start, forgotten, log.seed)?.position) ?? log.start;
  return { game: { log: { ...log, start, moves }, now: move.position }, move };
}

function hasGoal({ board }: Position): boolean {
  return board.some((tile) => tile >= GOAL);
}

/** Null if there is nothing left to undo. */
export function undo({ log }: Game): Game | null {
  const game = log.moves.length > 0 ? replay({ ...log, moves: log.moves.slice(0, -1) }) : null;
  return game && { ...game, log: { ...game.log, goingOn: log.goingOn && hasGoal(game.now) } };
}

export function goOn({ log, now }: Game): Game {
  return { log: { ...log, goingOn: hasGoal(now) }, now };
}

export function canMove({ now }: Game): boolean {
  return roomiestMove(now.board) !== null;
}

export function outcomeOf(game: Game): Outcome {
  if (hasGoal(game.now) && !game.log.goingOn) return 'won';
  return canMove(game) ? 'playing' : 'lost';
}
