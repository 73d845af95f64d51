import type { Translation } from '../translation.ts';
import { list, number } from './words.ts';

const TOWARDS = { left: 'налево', right: 'надесно', up: 'нагоре', down: 'надолу' };

export const tiles: Translation['tiles'] = {
  board: 'Табла за 2048',
  resume: 'Продолжи',
  quit: 'Затвори',
  undo: 'Врати',
  leave: 'Излези',
  goOn: 'Играј понатаму',
  score: 'Поени',
  highScore: 'Рекорд',
  lastMove: 'Потег',
  directions: { left: 'Лево', right: 'Десно', up: 'Горе', down: 'Долу' },
  noMove: 'Нема',
  auto: 'Автопотег',
  autoIn: (seconds) => `за ${seconds} с`,
  autoWaits: 'чека',
  autoOff: 'исклучен',
  keys: { slide: 'Лизгај', undo: 'Врати', read: 'Прочитај ја таблата', leave: 'Излези и зачувај' },
  swipe: 'Повлечи за да ги лизнеш плочките.',
  aim: 'Спојувај исти плочки за да стигнеш до 2048.',
  kept: 'Играта останува зачувана.',
  moved: (direction, made) =>
    `Потег ${TOWARDS[direction]}${made.length > 0 ? `, добиено ${list(made)}` : ''}.`,
  movedItself: (direction) => `Времето истече, па играта повлече ${TOWARDS[direction]}.`,
  added: (tile, row, column, score) =>
    `Нова плочка ${tile} во ред ${row}, колона ${column}. Поени: ${number(score)}.`,
  blocked: (direction) => `Ништо не може да оди ${TOWARDS[direction]}.`,
  undone: 'Потегот е вратен.',
  nothingToUndo: 'Нема потег за враќање.',
  row: (row, values) => `Ред ${row}: ${values.map((tile) => tile || 'празно').join(', ')}.`,
  victory: 'Победа: стигна до 2048',
  defeat: 'Пораз: нема повеќе потези',
  scored: (score) => `Твои поени: ${number(score)}.`,
  replace: {
    question: 'Почнуваш нова игра?',
    detail: 'Играта во тек ќе се изгуби. Рекордот останува.',
    yes: 'Почни одново',
    no: 'Задржи ја играта',
  },
};
