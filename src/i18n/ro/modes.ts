import type { Translation } from '../translation.ts';

export const modes: Translation['modes'] = {
  firstPlaces: 'Primul jucător își așază flota',
  screenStyle: 'În timpul bătăliei',
  styles: { curtain: 'Din mână în mână', sideBySide: 'Alături' },
  styleNotes: {
    curtain: 'Fiecare își vede flota, cu o cortină între ture.',
    sideBySide: 'Se văd doar cele două grile de tragere, deci nu e nevoie de cortină.',
  },
  watchHeading: 'Calculator contra calculator',
  watchDetail: 'Alege un nivel pentru fiecare tabără și vezi cum vânează.',
  sides: { first: 'Prima tabără', second: 'A doua tabără' },
  play: 'Start',
  pause: 'Pauză',
  step: 'Pas',
  showOdds: 'Șanse',
  repeat: 'Repetă',
};
