import type { Translation } from '../translation.ts';
import { count, number, percent, shots } from './words.ts';

const games = (total: number): string => count(total, { one: '# partida', other: '# partidas' });

export const records: Translation['records'] = {
  onRecord: (total) => `${games(total)} no histórico deste navegador.`,
  empty: {
    heading: 'Diário de bordo em branco',
    detail:
      'Termine uma partida contra o computador ou um amigo e ela será anotada aqui. Missões, treinos, partidas assistidas e caçadas solo ficam de fora.',
    play: 'Jogar uma partida',
  },
  troubles: {
    blocked:
      'Este navegador está bloqueando o armazenamento do histórico, então as partidas anteriores não aparecem. Os novos resultados aguardam junto com seus jogos salvos. Exporte-os por segurança.',
    full: 'O armazenamento do navegador está cheio demais para registrar seus últimos resultados. Eles aguardam junto com seus jogos salvos. Exporte-os por segurança.',
  },
  damaged: (total) =>
    count(total, {
      one: '# partida salva está ilegível e ficou de fora. Ela não foi apagada.',
      other: '# partidas salvas estão ilegíveis e ficaram de fora. Elas não foram apagadas.',
    }),

  player: 'Jogador',
  unnamed: 'Jogador sem nome',
  guest: 'Convidado sem nome',
  allRules: 'Todas as regras',
  customExtras: { weapons: 'armas', random: 'ilhas novas a cada jogo', drawn: (land) => `ilhas (${land})` },
  customRules: (size, lengths, touching, turns) =>
    `${size}×${size}, navios ${lengths.join('-')}${touching ? '' : ' separados'}, ${turns.toLowerCase()}`,

  wins: 'Vitórias',
  winsOutOf: (total, share) => `${percent(share)} de ${games(total)}`,
  currentStreak: 'Sequência atual',
  longestStreak: 'Maior sequência',
  winsInARow: (total) => count(total, { one: '# vitória', other: '# vitórias' }),
  lossesInARow: (total) => count(total, { one: '# derrota', other: '# derrotas' }),
  highestLevel: 'Maior nível vencido',
  noneYet: 'Nada ainda',

  byOpponent: 'Por adversário',
  byRules: 'Por regras',
  opponent: 'Adversário',
  people: { human: 'Neste aparelho', remote: 'Online' },
  won: 'Venceu',
  lost: 'Perdeu',
  fewest: 'Menos tiros',
  none: 'Nenhum',

  bests: 'Vitórias com menos tiros',
  bestsNote: 'Entre todos que jogam aqui. Só vale a vitória que afunda a frota inteira.',
  shots: 'Tiros',
  holder: 'Quem',
  date: 'Data',

  trend: 'Tiros ao longo do tempo',
  trendNote: (gamesPerPoint) =>
    gamesPerPoint === 1
      ? 'Os tiros dados em cada partida disputada até o fim. Numa vitória, quanto menos, melhor.'
      : `A média de tiros a cada ${games(gamesPerPoint)} disputadas até o fim. Numa vitória, quanto menos, melhor.`,
  trendEmpty: 'O gráfico começa na primeira partida disputada até o último navio.',
  trendPicture: (total, from, to) => `Gráfico dos tiros dados em ${games(total)}, de ${from} a ${to}.`,
  trendWins: (first, last) =>
    `As vitórias levavam ${shots(first)} no início e ${shots(last)} mais recentemente.`,
  trendTable: 'O gráfico em tabela',
  shotsInWins: 'Tiros na vitória',
  shotsInLosses: 'Tiros na derrota',
  period: (from, to) => (from === to ? from : `${from} a ${to}`),

  skill: {
    heading: 'Técnica ao longo do tempo',
    note: (gamesPerPoint) =>
      `De 0 a 100: o quanto os tiros chegaram perto dos melhores possíveis, ${gamesPerPoint === 1 ? 'em cada partida' : `em cada série de ${games(gamesPerPoint)}`}.`,
    empty: 'O gráfico começa com a primeira partida de dez tiros ou mais.',
    column: 'Técnica',
    picture: (from, to, first, last) =>
      `Gráfico da técnica de ${from} a ${to}: ${first} no início e ${last} mais recentemente.`,
    grading: (total) => `Avaliando ${games(total)}…`,
    failed: (total) => `Não foi possível avaliar ${games(total)}. Recarregue para tentar de novo.`,
  },

  admiral: {
    heading: 'O que o Almirante sabe sobre você',
    nothing: 'Nada ainda. Ele estuda cada frota que você esconde dele ou na campanha.',
    map: 'Onde você se esconde',
    square: (used, fleets) => `navio em ${used} de ${games(fleets)}`,
    note: (fleets) => `Quanto maior a luz, mais vezes houve navio ali em ${games(fleets)} que ele estudou.`,
    studying: 'Procurando um hábito…',
    none: 'Até agora, ele não tem certeza de nenhum hábito.',
    failed: 'A busca por um hábito falhou. Recarregue para tentar de novo.',
    habits: {
      repeats: 'Você repete as mesmas formações.',
      rim: 'Você costuma se esconder nas bordas.',
      inland: 'Você costuma evitar as bordas.',
      left: 'Você prefere o lado esquerdo.',
      right: 'Você prefere o lado direito.',
      top: 'Você prefere a metade de cima.',
      bottom: 'Você prefere a metade de baixo.',
      flat: 'Você costuma pôr os navios na horizontal.',
      upright: 'Você costuma pôr os navios na vertical.',
      apart: 'Você costuma evitar que os navios se toquem.',
      huddled: 'Você costuma amontoar os navios.',
    },
  },

  pastGames: 'Partidas anteriores',
  wonAgainst: (opponent) => `Vitória contra ${opponent}`,
  lostTo: (opponent) => `Derrota contra ${opponent}`,
  onlineOpponent: (name) => (name ? `${name}, online` : 'um amigo online'),
  shotsFired: shots,
  tooNested: (depth, parts) =>
    `Este arquivo tem mais de ${depth} níveis ou mais de ${number(parts)} listas e objetos, o que nenhum backup tem.`,
  causes: { resigned: 'por desistência', absent: 'por W.O.' },
  review: 'Análise',
  reviewDamaged: 'O registro dessa partida está danificado e não pode ser analisado. Ele não foi apagado.',
  pages: 'Páginas de partidas anteriores',
  newest: 'Início',
  newer: 'Anterior',
  older: 'Próxima',
  oldest: 'Fim',
  range: (first, last, total) => `${number(first)} a ${number(last)} de ${number(total)}`,
};

export const backup: Translation['backup'] = {
  heading: 'Backup',
  detail:
    'Um só arquivo guarda suas partidas, configurações, jogos salvos e recordes. Importá-lo soma ao que já existe, nunca conta uma partida duas vezes e atualiza a que está em andamento.',
  export: 'Exportar',
  import: 'Importar',
  file: 'Arquivo de backup',
  exporting: 'Gravando o backup…',
  exported: (total) => `Backup exportado com ${games(total)}, suas configurações e seus jogos salvos.`,
  exportedInParts: (total, files) =>
    `Backup exportado com ${games(total)} em ${number(files)} arquivos, para que cada um caiba na importação.`,
  exportedWithoutRecords: (total) =>
    `Backup exportado com suas configurações, seus jogos salvos e ${games(total)} ainda sem registro. As anteriores não puderam ser lidas, pois o armazenamento está bloqueado.`,
  checking: 'Verificando o arquivo…',
  progress: 'Partidas verificadas',
  nothingNew: 'Nada de novo foi encontrado neste arquivo.',
  conflicts: (total) =>
    count(total, {
      one: '# partida terminou de outro jeito aqui e mantém esse resultado.',
      other: '# partidas terminaram de outro jeito aqui e mantêm esses resultados.',
    }),
  skipped: (pages) => `Ignorado, porque o que está salvo aqui é diferente e foi mantido: ${pages}.`,
  erasure:
    'Suas partidas ficam só neste navegador. O jogo pede ao navegador que as guarde, mas o Safari pode apagá-las após uma semana sem visitas, a menos que o jogo esteja na Tela de Início. Exporte de vez em quando.',
  imported: (added, known, items) =>
    [
      added > 0 ? count(added, { one: '# partida importada.', other: '# partidas importadas.' }) : '',
      known > 0
        ? count(known, { one: '# partida já estava aqui.', other: '# partidas já estavam aqui.' })
        : '',
      items > 0 ? 'As configurações e os jogos salvos foram combinados.' : '',
    ]
      .filter(Boolean)
      .join(' '),

  refused: (cause) => `${cause} Nada foi importado.`,
  tooLarge: (megabytes, limit) =>
    `Este arquivo tem ${number(megabytes, 1)} MB, e o máximo para importar é ${limit} MB.`,
  tooNested: (depth, parts) =>
    `Este arquivo tem mais de ${depth} níveis ou mais de ${number(parts)} listas e objetos, o que nenhum backup tem.`,
  causes: {
    unreadable: 'O navegador não conseguiu ler este arquivo.',
    empty: 'Este arquivo está vazio.',
    'not-a-backup': 'Este arquivo não é um backup do jogo. Escolha o arquivo .json criado por Exportar.',
    encoding: 'Não foi possível decodificar o texto deste backup. Salve-o de novo como UTF-8.',
    truncated: 'Este backup está cortado: falta o final. Copie-o ou exporte-o de novo.',
    damaged: 'Este backup está danificado: não é um JSON válido, ou falta uma das partes.',
    newer: 'Este backup vem de uma versão mais nova do jogo. Atualize e tente de novo.',
    storage: 'O armazenamento do navegador está cheio ou bloqueado.',
    cancelled: 'A importação foi cancelada.',
  },
  gameCauses: {
    'damaged-game': (position) => `A partida ${number(position)} deste backup está danificada.`,
    'illegal-game': (position) => `A partida ${number(position)} deste backup viola as regras.`,
    'not-a-result': (position) =>
      `A partida ${number(position)} deste backup não terminou, ou é de um tipo que fica fora do histórico.`,
  },
  itemCauses: {
    'damaged-item': (name) => `O item “${name}” deste backup está danificado.`,
    'unknown-item': (name) => `Este backup tem um item, “${name}”, que esta versão do jogo não conhece.`,
  },
};
