import type { Translation } from '../translation.ts';
import { characters, squares } from './words.ts';

export const typing: Translation['typing'] = {
  command: 'Comandă',
  empty: 'Scrie o căsuță, de exemplu B7.',
  tooLong: (limit) => `E prea lung: o comandă are cel mult ${characters(limit)}.`,
  unreadable: (text) => `„${text}” nu e o căsuță. Scrie o literă și un număr, de exemplu B7.`,
  foreignLetter: (text, last) => `„${text}” nu e o literă de coloană. Coloanele sunt de la A la ${last}.`,
  noSuchColumn: (text, last) => `Nu există coloana ${text}. Coloanele sunt de la A la ${last}.`,
  noSuchRow: (text, last) => `Nu există rândul ${text}. Rândurile sunt de la 1 la ${last}.`,
  notInLine: 'Capetele trebuie să fie pe același rând sau pe aceeași coloană.',
  tooManyEnds: 'Scrie doar cele două capete ale navei, de exemplu D3,F3.',
  oneSquareOnly: 'Scrie o singură căsuță.',
  noSuchLength: (length) =>
    length === 1
      ? 'Nicio navă din flotă nu are o singură căsuță. Scrie ambele capete, de exemplu D3,F3.'
      : `Nicio navă din flotă nu are ${squares(length)}.`,
};
