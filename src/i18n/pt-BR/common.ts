import type { Translation } from '../translation.ts';
import { list } from './words.ts';

const SHIPS = ['Submarino', 'Destróier', 'Cruzador', 'Encouraçado', 'Porta-aviões', 'Superporta-aviões'];

const TURNS = {
  again: 'Quem acerta atira de novo.',
  alternate: 'Um tiro para cada um, alternadamente.',
  salvo: 'Um tiro para cada navio seu que resta.',
  solo: 'Afunde todos com o mínimo de tiros.',
};

export const common: Translation['common'] = {
  appName: 'Batalha Naval',
  pages: {
    computer: 'Contra o computador',
    campaign: 'Campanha',
    local: 'Dois jogadores',
    online: 'Online',
    watch: 'Assistir',
    daily: 'Desafio do dia',
    challenge: 'Afunde minha frota',
    table: 'Ajudante de mesa',
    review: 'Análise',
    records: 'Histórico',
    wardroom: 'Sala de jogos',
    tiles: '2048',
    pongball: 'Pongball',
    menu: 'Menu',
  },
  navigation: 'Principal',
  mute: 'Mudo',
  loading: 'Carregando…',
  close: 'Fechar',
  cancel: 'Cancelar',
  dismiss: 'Dispensar',
  newGame: 'Novo jogo',
  yourWaters: 'Suas águas',
  ship: (length) => SHIPS[length - 1] ?? 'Navio',
  levels: { easy: 'Fácil', normal: 'Normal', hard: 'Difícil', admiral: 'Almirante' },
  presets: {
    standard: 'Padrão',
    batalhaNaval: 'Batalha Naval',
    classic: 'Clássico',
    salvo: 'Salva',
    seaBattle: 'Guerra no Mar',
    arsenal: 'Arsenal',
    archipelago: 'Arquipélago',
    junior: 'Júnior',
    custom: 'Personalizado',
  },
  rules: 'Regras',
  describeRules: ({ size, lengths, touching, turns, weapons, islands }) =>
    `${size}×${size}. ${lengths.length > 1 ? `Navios de ${list(lengths)}, que ${touching ? 'podem' : 'não podem'} se tocar` : `Um navio de ${list(lengths)}`}. ${TURNS[turns]}${weapons ? ' Erros carregam armas.' : ''}${islands ? ' Nenhum navio pode ficar em uma ilha.' : ''}`,
  notices: {
    damaged: 'Alguns dados salvos estavam danificados e foram postos de lado. Você pode jogar normalmente.',
    newer:
      'Alguns dados salvos vêm de uma versão mais nova do jogo e foram postos de lado. Você pode jogar normalmente.',
    unsaved:
      'O armazenamento do navegador está cheio ou bloqueado. Dá para continuar, mas esta partida se perde se você recarregar.',
    'load-failed': 'Parte do jogo não carregou. Verifique a conexão e recarregue a página.',
  },
  update: { ready: 'Há uma nova versão. Suas partidas ficam salvas.', now: 'Atualizar', later: 'Depois' },
  elsewhere: {
    heading: 'Aberto em outra aba',
    detail: 'Esta partida está sendo jogada em outra aba ou janela. Nada se perde se você a trouxer para cá.',
    takeOver: 'Jogar aqui',
  },
  crash: {
    heading: 'Algo deu errado',
    detail: 'Esta parte do jogo não carregou ou parou de funcionar. Suas partidas estão salvas.',
    reload: 'Recarregar',
    menu: 'Ir para o menu',
  },
  notFound: { heading: 'Águas desconhecidas', detail: 'Não há nada neste endereço.' },
};

export const typing: Translation['typing'] = {
  command: 'Comando',
  open: 'Digitar um comando',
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
