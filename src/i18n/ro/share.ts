import type { Translation } from '../translation.ts';

export const share: Translation['share'] = {
  copy: 'Copiază',
  share: 'Trimite',
  copied: 'Copiat.',
  copyByHand: 'Browserul nu a permis copierea. Textul e selectat, așa că îl poți copia tu.',
};
