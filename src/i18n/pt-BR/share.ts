import type { Translation } from '../translation.ts';

export const share: Translation['share'] = {
  copy: 'Copiar',
  share: 'Compartilhar',
  copied: 'Copiado.',
  copyByHand: 'O navegador não permitiu copiar. O texto está selecionado: copie-o você.',
};
