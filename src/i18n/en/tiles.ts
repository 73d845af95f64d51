import { grammarOf } from '../grammar.ts';
import { topic } from '../topic.ts';

const { list, number } = grammarOf('en');

type Direction = 'left' | 'right' | 'up' | 'down';

export const tilesText = topic('tiles', {
  board: '2048 board',
  resume: 'Resume',
  quit: 'Quit',
  undo: 'Undo',
  leave: 'Leave',
  goOn: 'Keep going',
  score: 'Score',
  highScore: 'High score',
  lastMove: 'Last move',
  directions: { left: 'Left', right: 'Right', up: 'Up', down: 'Down' },
  noMove: 'None',
  auto: 'Auto move',
  autoIn: (seconds: number): string => `in ${seconds} s`,
  autoWaits: 'waiting',
  autoOff: 'off',
  keys: {
    slide: 'Slide',
    undo: 'Undo',
    read: 'Read the board',
    leave: 'Leave, keeping the game',
  },
  swipe: 'Swipe to slide the tiles.',
  aim: 'Merge equal tiles to reach 2048.',
  kept: 'Your game is kept.',
  moved: (direction: Direction, made: readonly number[]): string =>
    `Moved ${direction}${made.length > 0 ? ` and made ${list(made)}` : ''}.`,
  movedItself: (direction: Direction): string => `Time ran out, so the game moved ${direction}.`,
  added: (tile: number, row: number, column: number, score: number): string =>
    `New ${tile} in row ${row}, column ${column}. Score ${number(score)}.`,
  blocked: (direction: Direction): string => `Nothing can move ${direction}.`,
  undone: 'Move undone.',
  nothingToUndo: 'There is no move to undo.',
  row: (row: number, tiles: readonly number[]): string =>
    `Row ${row}: ${tiles.map((tile) => tile || 'empty').join(', ')}.`,
  victory: 'Victory: you made 2048',
  defeat: 'Defeat: no move is left',
  scored: (score: number): string => `You scored ${number(score)}.`,
  replace: {
    question: 'Start a new game?',
    detail: 'The game in progress will be lost. Your high score stays.',
    yes: 'Start again',
    no: 'Keep this game',
  },
});
