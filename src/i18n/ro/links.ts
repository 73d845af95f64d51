import type { Translation } from '../translation.ts';

export const links: Translation['links'] = {
  refusals: {
    truncated: {
      heading: 'Linkul e incomplet',
      detail: 'Lipsește o parte din el. Copiază tot linkul sau cere să-ți fie trimis din nou.',
    },
    altered: {
      heading: 'Linkul e deteriorat',
      detail: 'A fost modificat după ce a fost creat. Cere să-ți fie trimis din nou.',
    },
    oversized: {
      heading: 'Linkul e prea lung',
      detail: 'E mai lung decât orice link creat de joc. Cere să-ți fie trimis din nou.',
    },
    'wrong-kind': {
      heading: 'Linkul e pentru altă pagină',
      detail: 'Începutul lui nu se potrivește cu conținutul. Cere să-ți fie trimis din nou.',
    },
    newer: {
      heading: 'Linkul e dintr-o versiune mai nouă',
      detail: 'Actualizează jocul ca să-l deschizi.',
    },
  },
  unharmed: 'Partidele și palmaresul tău sunt neatinse.',
  play: 'Joacă o partidă',
  menu: 'Mergi la meniu',
};

export const share: Translation['share'] = {
  copy: 'Copiază',
  share: 'Trimite',
  copied: 'Copiat.',
  notShared: 'Nu s-a trimis.',
  copiedInstead: 'Browserul nu a permis trimiterea, așa că textul a fost copiat.',
  copyByHand: 'Browserul nu a permis copierea. Textul e selectat, așa că îl poți copia tu.',
};
