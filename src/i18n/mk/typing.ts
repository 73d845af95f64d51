import type { Translation } from '../translation.ts';
import { characters, squares } from './words.ts';

export const typing: Translation['typing'] = {
  command: 'Команда',
  empty: 'Внеси поле, на пример B7.',
  tooLong: (limit) => `Предолго е: командата има најмногу ${characters(limit)}.`,
  unreadable: (text) => `„${text}“ не е поле. Внеси буква и број, на пример B7.`,
  foreignLetter: (text, last) => `„${text}“ не е латинична буква. Колоните се од A до ${last}.`,
  noSuchColumn: (text, last) => `Нема колона ${text}. Колоните се од A до ${last}.`,
  noSuchRow: (text, last) => `Нема ред ${text}. Редовите се од 1 до ${last}.`,
  notInLine: 'Двата краја мора да се во ист ред или во иста колона.',
  tooManyEnds: 'Внеси ги само двата краја на бродот, на пример D3,F3.',
  oneSquareOnly: 'Внеси само едно поле.',
  noSuchLength: (length) =>
    length === 1
      ? 'Во флотата нема брод од едно поле. Внеси ги двата краја, на пример D3,F3.'
      : `Во флотата нема брод од ${squares(length)}.`,
};
