import type { Translation } from '../translation.ts';
import { list, number } from './words.ts';

const TOWARDS = { left: 'la stânga', right: 'la dreapta', up: 'în sus', down: 'în jos' };

export const tiles: Translation['tiles'] = {
  board: 'Tabla de 2048',
  resume: 'Continuă',
  quit: 'Închide',
  undo: 'Înapoi',
  leave: 'Ieși',
  goOn: 'Mergi mai departe',
  score: 'Scor',
  highScore: 'Record',
  lastMove: 'Mutare',
  directions: { left: 'Stânga', right: 'Dreapta', up: 'Sus', down: 'Jos' },
  noMove: 'Niciuna',
  auto: 'Automat',
  autoIn: (seconds) => `în ${seconds} s`,
  autoWaits: 'așteaptă',
  autoOff: 'oprit',
  keys: { slide: 'Glisează', undo: 'Înapoi', read: 'Citește tabla', leave: 'Ieși, păstrând jocul' },
  swipe: 'Glisează ca să muți piesele.',
  aim: 'Unește piesele egale ca să ajungi la 2048.',
  kept: 'Jocul tău se păstrează.',
  moved: (direction, made) =>
    `Ai mutat ${TOWARDS[direction]}${made.length > 0 ? ` și ai format ${list(made)}` : ''}.`,
  movedItself: (direction) => `Timpul a expirat, așa că jocul a mutat ${TOWARDS[direction]}.`,
  added: (tile, row, column, score) =>
    `Un ${tile} nou pe rândul ${row}, coloana ${column}. Scor ${number(score)}.`,
  blocked: (direction) => `Nimic nu se poate muta ${TOWARDS[direction]}.`,
  undone: 'Mutare anulată.',
  nothingToUndo: 'Nu e nicio mutare de anulat.',
  row: (row, values) => `Rândul ${row}: ${values.map((tile) => tile || 'gol').join(', ')}.`,
  victory: 'Victorie: ai făcut 2048',
  defeat: 'Înfrângere: nu mai ai mutări',
  scored: (score) => `Scorul tău: ${number(score)}.`,
  replace: {
    question: 'Începi un joc nou?',
    detail: 'Jocul în curs se va pierde. Recordul rămâne.',
    yes: 'Ia-o de la capăt',
    no: 'Păstrează jocul',
  },
};
