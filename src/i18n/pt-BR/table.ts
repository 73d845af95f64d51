import type { Translation } from '../translation.ts';
import { count, list, percent, shots } from './words.ts';

const squares = (length: number): string => count(length, { one: '# casa', other: '# casas' });

export const table: Translation['table'] = {
  thinking: 'O Almirante está pensando…',
  failed:
    'Não foi possível calcular o conselho. Recarregue para tentar de novo: suas anotações estão salvas.',
  shot: (square, share, exact) =>
    `O Almirante atiraria em ${square}: ${exact ? '' : 'cerca de '}${percent(share)}.`,
  salvo: (aimed) => `A salva do Almirante: ${list(aimed)}.`,
  restOfSalvo: (aimed) => `Ainda nesta salva: ${list(aimed)}.`,
  allSunk: (fired) => `Você afundou a frota inteira com ${shots(fired)}.`,
  exact: (layouts) =>
    count(layouts, {
      one: 'Cada número é a chance de haver navio, em porcentagem. Só # formação condiz com suas anotações.',
      other:
        'Cada número é a chance de haver navio, em porcentagem. São exatos: # formações condizem com suas anotações.',
    }),
  estimated:
    'Cada número é a chance de haver navio, em porcentagem. São estimativas: há formações demais para contar.',
  ringed:
    'Os tiros do Almirante estão circulados. Ele pensa adiante, então nem sempre são as casas mais prováveis.',
  fleet: 'A frota que você está caçando',
  howTo:
    'Para jogos de papel ou tabuleiro. Cante seu tiro e anote a resposta. Atirou em outro lugar? Escolha essa casa antes.',

  resultAt: (square) => `Resultado em ${square}`,
  result: 'Resultado',
  outcomes: { miss: 'Água', hit: 'Acerto', sunk: 'Afundou' },
  keys: 'Digite M para água, H para acerto, S para afundou ou U para desfazer, e depois Enter.',
  selected: (square) => `Casa ${square}. Água, acerto ou afundou?`,
  chooseFirst: 'Escolha primeiro a casa em que você atirou.',
  whichShip: 'Qual navio afundou?',
  whichShipDetail: 'Mais de um navio condiz com estes acertos. Pergunte ao adversário qual foi.',
  wreck: (ship, from, to) => (from === to ? `${ship}, ${from}` : `${ship}, de ${from} a ${to}`),
  undone: (square) => `Tiro em ${square} desfeito.`,
  howToCorrect: 'Para corrigir uma anotação, escolha a casa dela.',
  selectedEntry: (square, result) => `${square}: ${result}. Escolha outro resultado ou apague.`,
  takeBack: 'Apagar',
  noEntry: (square) => `${square} não tem resultado para apagar.`,
  corrected: (square, was, now) => `${square} mudou de ${was} para ${now}.`,
  correctionUndone: 'Correção desfeita.',
  correctQuestion: (square) => `Mudar ${square}?`,
  correctDetail: (entries) =>
    `Estas anotações posteriores deixariam de caber e seriam apagadas: ${list(entries)}.`,
  correct: 'Mudar',
  enterAgain: (entries) => `Anote de novo: ${list(entries)}.`,
  volleySize: 'Navios que você tem',
  volleyNote: 'Cada um dá direito a um tiro.',

  newGameQuestion: 'Começar um novo jogo?',
  newGameDetail: 'Todas as suas anotações serão apagadas.',
  clear: 'Limpar o tabuleiro',
  keep: 'Manter',

  typeResult: 'B7 água, ou “ajuda”',
  help: 'Digite uma casa e o resultado: “B7 água”, “B7 acerto” ou “B7 afundou”. Se preciso, inclua as pontas do navio: “B7 afundou B5 B7”. Só o resultado vale para a casa escolhida. “Desfazer” apaga o último. Um novo resultado corrige a anotação, e “desfazer B7” a apaga.',
  notThatShip: (ship, square) => `Nenhum ${ship} pode ter afundado em ${square}.`,
  noSuchResult: (text) => `“${text}” não é um resultado. Digite água, acerto ou afundou.`,
  vocabulary: {
    miss: ['água', 'errou', 'errei', 'erro'],
    hit: ['acerto', 'acertou', 'acertei', 'fogo'],
    sunk: ['afundou', 'afundado', 'afundei'],
    undo: ['desfazer', 'voltar'],
    help: ['ajuda'],
  },

  weapons: {
    advice: (move) => `Jogada do Almirante: ${move}.`,
    call: (move) => `Anunciar: ${move}`,
    awaited: {
      sonar: 'Quantas casas com navio o sonar contou?',
      torpedo: 'Escolha onde o torpedo acertou, ou marque água.',
      strike: 'Informe os resultados dos aviões, casa por casa.',
    },
    readingAt: (square) => `Leitura do sonar em ${square}`,
    whereStruck: 'Escolha primeiro a casa onde o torpedo acertou.',
    lost: 'Perdi um navio',
    lossNoted: 'Um navio perdido dá uma carga.',
    undone: 'Última jogada desfeita.',
    help: 'Para as armas, digite “sonar E5 2”, “torpedo A5 leste” ou “aviões E5”, e depois os resultados. Digite “perdi” ao perder um navio.',
    vocabulary: { lost: ['perdi'] },
  },

  refusals: {
    'against-sonar': 'Esse resultado não bate com as leituras do sonar. Confira, ou corrija uma leitura.',
    'weapon-open': 'Informe primeiro os resultados da arma, ou desfaça a jogada.',
    island: (square) => `${square} é uma ilha.`,
    'all-sunk': 'A frota inteira já afundou.',
    'no-fleet-fits':
      'Com esse resultado, os navios restantes não cabem. Confira-o ou corrija um engano anterior.',
    'already-entered': (square) => `${square} já tem esse resultado.`,
    'beside-wreck': (square) =>
      `${square} fica ao lado de um navio afundado, e os navios não podem se tocar.`,
    'corner-to-corner': (square) =>
      `Essa casa fica na diagonal do acerto em ${square}, e os navios não podem se tocar.`,
    'must-sink': (square) => `Um acerto em ${square} afundaria um navio. Anote como afundou.`,
    'must-hit': (square) => `Toda frota que condiz com suas anotações tem um navio em ${square}.`,
    'no-ship-there': (square) => `Nenhum navio restante cabe em ${square}.`,
    'strands-hit': (square) => `Assim nenhum navio explicaria o acerto em ${square}.`,
    'wreck-touches-hit': (square) =>
      `Esse navio encostaria no acerto em ${square}, e os navios não podem se tocar.`,
    'wreck-elsewhere': (square) => `O navio afundado precisa incluir o tiro em ${square}.`,
    'wreck-not-hit': (square) => `Esse navio não pode ter afundado: ${square} não é um acerto em aberto.`,
    'no-wreck': (square, lengths) =>
      `Nada pode afundar em ${square}: há poucos acertos alinhados com essa casa. Tamanhos restantes: ${list(lengths)}.`,
    'no-room': (length) => `Assim não sobraria espaço para o navio de ${squares(length)}.`,
    'not-afloat': (length) => `Não resta nenhum navio de ${squares(length)}.`,
  },
};
