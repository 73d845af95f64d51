import type { Translation } from '../translation.ts';

export const typing: Translation['typing'] = {
  command: 'Comando',
  empty: 'Digite uma casa, como B7.',
  tooLong: (limit) => `Longo demais: um comando tem no máximo ${limit} caracteres.`,
  unreadable: (text) => `“${text}” não é uma casa. Digite uma letra e um número, como B7.`,
  foreignLetter: (text, last) => `“${text}” não é uma letra de coluna. As colunas vão de A a ${last}.`,
  noSuchColumn: (text, last) => `Não existe a coluna ${text}. As colunas vão de A a ${last}.`,
  noSuchRow: (text, last) => `Não existe a linha ${text}. As linhas vão de 1 a ${last}.`,
  notInLine: 'As duas pontas devem estar na mesma linha ou coluna.',
  tooManyEnds: 'Informe só as duas pontas do navio, como D3,F3.',
  oneSquareOnly: 'Informe só uma casa.',
  noSuchLength: (length) =>
    length === 1
      ? 'Nenhum navio desta frota tem só uma casa. Informe as duas pontas, como D3,F3.'
      : `Nenhum navio desta frota tem ${length} casas.`,
};
