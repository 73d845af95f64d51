import { topic } from '../topic.ts';

export const typingText = topic('typing', {
  command: 'Command',
  empty: 'Type a square, such as B7.',
  tooLong: (limit: number): string => `That is too long: a command has at most ${limit} characters.`,
  unreadable: (text: string): string => `“${text}” is not a square. Type a letter and a number, such as B7.`,
  foreignLetter: (text: string, last: string): string =>
    `“${text}” is not a Latin letter. Columns run from A to ${last}.`,
  noSuchColumn: (text: string, last: string): string =>
    `There is no column ${text}. Columns run from A to ${last}.`,
  noSuchRow: (text: string, last: number): string => `There is no row ${text}. Rows run from 1 to ${last}.`,
  notInLine: 'The two ends must be in one row or one column.',
  tooManyEnds: 'Give only the ship’s two ends, such as D3,F3.',
  oneSquareOnly: 'Give one square only.',
  noSuchLength: (length: number): string =>
    length === 1
      ? 'No ship in this fleet is one square long. Give both ends, such as D3,F3.'
      : `No ship in this fleet is ${length} squares long.`,
});
