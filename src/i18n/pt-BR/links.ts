import type { Translation } from '../translation.ts';

export const links: Translation['links'] = {
  refusals: {
    truncated: {
      heading: 'Este link está cortado',
      detail: 'Falta um pedaço. Copie o link inteiro ou peça que o enviem de novo.',
    },
    altered: {
      heading: 'Este link está danificado',
      detail: 'Ele foi alterado depois de criado. Peça que o enviem de novo.',
    },
    oversized: {
      heading: 'Este link é longo demais',
      detail: 'Ele é maior que qualquer link criado pelo jogo. Peça que o enviem de novo.',
    },
    'wrong-kind': {
      heading: 'Este link é de outra página',
      detail: 'O começo dele não combina com o conteúdo. Peça que o enviem de novo.',
    },
    newer: {
      heading: 'Este link é de uma versão mais nova',
      detail: 'Atualize o jogo para abri-lo.',
    },
  },
  unharmed: 'Suas partidas e seu histórico estão intactos.',
  play: 'Jogar uma partida',
  menu: 'Ir para o menu',
};

export const share: Translation['share'] = {
  copy: 'Copiar',
  share: 'Compartilhar',
  copied: 'Copiado.',
  notShared: 'Não compartilhado.',
  copiedInstead: 'O navegador não permitiu compartilhar, então o texto foi copiado.',
  copyByHand: 'O navegador não permitiu copiar. O texto está selecionado: copie-o você.',
};
