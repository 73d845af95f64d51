import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, roomiestMove, slide } from '../../../src/side-games/2048/board.ts';
import { goOn, newGame, outcomeOf, play, replay, undo } from '../../../src/side-games/2048/game.ts';
import { tilesLog, WIN_THAT_LOCKS } from '../support.ts';

const gameOf = (rows) => replay(tilesLog(rows));
const sum = (tiles) => tiles.reduce((total, tile) => total + tile, 0);
const empties = (board) => board.filter((tile) => tile === 0).length;
const boards = fc.array(fc.constantFrom(0, 2, 2, 4, 8, 16), { minLength: 16, maxLength: 16 });
const directions = fc.constantFrom(...DIRECTIONS);

test.each([
  [[8, 8, 16, 0], 'left', [16, 16, 0, 0], 16],
  [[2, 2, 2, 2], 'right', [0, 0, 4, 4], 8],
  [[0, 4, 4, 4], 'right', [0, 0, 4, 8], 8],
  [[2, 0, 0, 2], 'left', [4, 0, 0, 0], 4],
  [[0, 2, 4, 2], 'left', [2, 4, 2, 0], 0],
])('%j moved %s gives %j, in a row or a column', (line, direction, expected, score) => {
  const { move, game } = play(gameOf([line]), direction);
  expect(move.board.slice(0, 4)).toEqual(expected);
  expect(game.now).toMatchObject({ score, last: direction });
  const column = play(gameOf(line.map((tile) => [tile, 0, 0, 0])), direction === 'left' ? 'up' : 'down');
  expect(column.move.board.filter((_, square) => square % 4 === 0)).toEqual(expected);
});

test('a blocked move is no move', () => {
  expect(play(gameOf([[2, 4, 0, 0]]), 'left')).toBeNull();
});

test('a full board plays on while a merge is left, and is lost when none is', () => {
  const rows = [
    [2, 4, 2, 4],
    [4, 2, 4, 2],
    [2, 4, 2, 4],
  ];
  expect(outcomeOf(gameOf([...rows, [4, 2, 8, 8]]))).toBe('playing');
  expect(outcomeOf(gameOf([...rows, [4, 2, 4, 2]]))).toBe('lost');
});

test('making 2048 with the move that locks the board is a win', () => {
  const { game } = play(gameOf(WIN_THAT_LOCKS), 'left');
  expect(outcomeOf(game)).toBe('won');
  expect(outcomeOf(goOn(game))).toBe('lost');
});

test('a win that is undone can be won again', () => {
  const won = goOn(play(gameOf([[1024, 1024]]), 'left').game);
  expect(outcomeOf(won)).toBe('playing');
  expect(outcomeOf(play(undo(won), 'left').game)).toBe('won');
});

test('a game starts with two tiles, and new tiles are 2 or 4 equally often, on any empty square', () => {
  const games = Array.from({ length: 2000 }, (_, seed) => newGame(seed));
  expect(new Set(games.map(({ now }) => empties(now.board)))).toEqual(new Set([14]));
  const moves = games.map((_, seed) => play(replay({ ...tilesLog([[0, 8]]), seed }), 'left').move);
  const added = moves.map(({ position, added }) => position.board[added]);
  expect(new Set(added)).toEqual(new Set([2, 4]));
  expect(sum(added) / added.length).toBeCloseTo(3, 1);
  expect(new Set(moves.map((move) => move.added)).size).toBe(15);
});

test('a move accounts for every tile once, and adds one on an empty square', () => {
  fc.assert(
    fc.property(boards, directions, (board, direction) => {
      const move = play(gameOf([board]), direction)?.move;
      fc.pre(move !== undefined);
      expect(move.sources.map((from) => sum(from.map((square) => board[square])))).toEqual(move.board);
      expect(new Set(move.sources.flat()).size).toBe(16 - empties(board));
      expect(move.board[move.added]).toBe(0);
      expect(move.position.board.with(move.added, 0)).toEqual(move.board);
    }),
  );
});

test('the automatic move frees the most squares', () => {
  fc.assert(
    fc.property(boards, (board) => {
      const room = (direction) => (slide(board, direction) ? empties(slide(board, direction).board) : -1);
      expect(room(roomiestMove(board))).toBe(Math.max(...DIRECTIONS.map(room)));
    }),
  );
});

test('undo goes back through the last 500 moves, score included, and no further', () => {
  // Two moves of foresight are enough to last that long.
  const prospects = (game, depth) =>
    depth === 0
      ? empties(game.now.board)
      : Math.max(
          -1,
          ...DIRECTIONS.flatMap((way) => play(game, way) ?? []).map((next) =>
            prospects(next.game, depth - 1),
          ),
        );
  let game = newGame(3);
  const seen = [game.now];
  while (game.now.turn < 510) {
    const options = DIRECTIONS.flatMap((way) => play(game, way)?.game ?? []);
    game = options.map((next) => [prospects(next, 2), next]).sort(([one], [other]) => other - one)[0][1];
    seen.push(game.now);
  }
  expect(game.log.moves).toHaveLength(500);
  for (let turn = 509; turn >= 10; turn--) {
    game = undo(game);
    expect(game.now).toEqual(seen[turn]);
  }
  expect(undo(game)).toBeNull();
});
