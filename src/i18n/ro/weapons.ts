import type { Translation } from '../translation.ts';
import { squares } from './words.ts';

export const weapons: Translation['weapons'] = {
  weapon: 'Armă',
  inRules: 'Arme: sonar, torpile și raiduri aeriene',
  does: {
    shell: 'Focul obișnuit. Nu costă nimic.',
    sonar: 'Numără căsuțele cu nave dintr-un 3×3. Rămâi la rând.',
    torpedo: 'Intră de la margine și merge până la o navă sau o insulă.',
    strike: 'Trage în cinci căsuțe, în X.',
  },
  charging:
    'Un atac care nu lovește nimic îți dă o încărcătură, la fel și o navă pierdută. O armă costă trei, iar tu poți ține șase.',
  firstReady: 'Alege o armă: sonarul numără un 3×3, torpila străbate o linie, raidul acoperă un X.',
  yourCharge: 'Încărcătura ta',
  theirCharge: (player) => `${player}: încărcătură`,
  chargeOf: (charge, most) => `${charge} din ${most}`,
  tapAgain: (move) => `${move}. Atinge din nou ca să confirmi.`,

  heading: 'Arme',
  byTouch: 'Alege o armă, atinge tabla ca să vezi unde ajunge și atinge iar acolo ca s-o folosești.',
  byMouse: 'Alege o armă, țintește pe tablă ca să vezi unde ajunge și dă clic ca s-o folosești.',
  keys: { next: 'Ia următoarea armă pregătită', turn: 'Rotește torpila', cancel: 'Revino la tun' },
  island: 'Insulă: fără nave și fără focuri',
  reading: 'Citire de sonar: căsuțele cu nave din contur',
};

export const islands: Translation['islands'] = {
  islands: 'Insule',
  kinds: { none: 'Fără', drawn: 'Desenate', random: 'Noi la fiecare joc' },
  howToDraw: 'Alege o căsuță ca să devină uscat și încă o dată ca să redevină apă.',
  map: 'Harta insulelor',
  scatter: 'Presară',
  clear: 'Șterge',
  land: (total) => `${squares(total)} de uscat`,
  redraw: 'Alte insule',
};
