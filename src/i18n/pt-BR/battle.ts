import type { Translation } from '../translation.ts';
import { count, list, lower, percent, shots } from './words.ts';

export const battle: Translation['battle'] = {
  heading: 'Batalha',
  enemyWaters: 'Águas inimigas',
  watersOf: (player) => `Águas de ${player}`,
  hiddenFleet: 'Frota oculta',
  you: 'Você',
  afloat: (ships) => count(ships, { one: 'Resta # navio', other: 'Restam # navios' }),
  fleetOf: (player) => `${player}: frota`,
  shipAfloat: (ship) => `${ship}, flutuando`,
  shipSunk: (ship) => `${ship}, afundado`,
  squares: {
    unknown: 'desconhecida',
    water: 'água',
    miss: 'tiro na água',
    hit: 'acerto',
    marked: 'marcada',
    best: 'melhor tiro',
    sunk: (ship) => `${lower(ship)} afundado`,
    chance: (share) => `${percent(share)} de chance`,
  },

  yours: {
    miss: (square) => `Água em ${square}.`,
    hit: (square) => `Acerto em ${square}.`,
    sunk: (square, ship) => `${ship} afundado em ${square}!`,
  },
  theirs: {
    miss: (player, square) => `${player} errou em ${square}.`,
    hit: (player, square) => `${player} acertou ${square}.`,
    sunk: (player, square, ship) => `${player} afundou um ${lower(ship)} em ${square}.`,
    hitYours: (player, square, ship) => `${player} atingiu seu ${lower(ship)} em ${square}.`,
    sunkYours: (player, square, ship) => `${player} afundou seu ${lower(ship)} em ${square}.`,
  },
  salvo: (player, hits, fired, sunk) =>
    `${player ?? 'Você'} acertou ${hits} de ${fired}${sunk.length > 0 ? ` e afundou: ${list(sunk.map(lower))}` : ''}.`,
  prompts: {
    open: 'Sua vez: atire nas águas inimigas.',
    fire: 'Sua vez.',
    again: 'Atire de novo.',
    next: 'Fogo à vontade.',
    mark: (squares) => count(squares, { one: 'Marque # casa.', other: 'Marque # casas.' }),
    markMore: (squares) => `Marque mais ${squares}.`,
    salvoReady: 'Salva pronta.',
    turnOf: (player) => `${player} atira.`,
    waiting: (player) => `Aguardando ${player}.`,
    paused: 'Em pausa.',
  },
  timeRanOut: 'O tempo acabou, e o tiro foi dado automaticamente.',
  timeRanOutFor: (player) => `O tempo de ${player} acabou, e o tiro foi dado automaticamente.`,
  placedForYou: (ships) =>
    count(ships, {
      one: 'Seu último navio foi posicionado ao acaso.',
      other: '# navios seus foram posicionados ao acaso.',
    }),
  score: (own, other, target) => `Placar: ${own} a ${other}, vence quem fizer ${target}`,
  soloScore: (fired, hits, target) => `${shots(fired)}, ${hits} de ${target} acertos`,
  elapsed: 'Tempo de jogo',
  practice: 'Treino',
  series: (own, other) => `Partidas ${own}–${other}`,
  rematchNote: (own, other, opener) =>
    `Revanche. A série está em ${own}–${other}, e ${opener} atira primeiro.`,
  secondsLeft: (seconds) => count(seconds, { one: 'Resta # segundo', other: 'Restam # segundos' }),
  refusals: {
    'already-fired': 'Você já atirou aí. Escolha outra casa.',
    'known-water': 'Ao lado de um navio afundado só há água. Escolha outra casa.',
    'repeated-square': 'Uma salva não pode repetir a mesma casa.',
    'off-board': 'Essa casa fica fora do tabuleiro.',
    'out-of-turn': 'Espere a sua vez.',
    'game-over': 'A batalha acabou.',
  },
  wrongCount: (due) =>
    count(due, {
      one: 'Você tem # tiro nesta rodada.',
      other: 'Você tem # tiros nesta rodada, nem mais nem menos.',
    }),
  stalled: 'O computador não conseguiu jogar. Sua partida está salva.',
  retry: 'Tentar de novo',
  reload: 'Recarregar',

  typeSquare: 'Digite: H6',
  fire: 'Fogo',
  fireSalvo: (marked, due) => `Fogo ${marked}/${due}`,
  undo: 'Desfazer',
  undone: 'Tiro desfeito. Esta partida agora conta como treino.',
  nothingToUndo: 'Não há tiro para desfazer.',
  practiceQuestions: { hint: 'Pedir uma dica?', undo: 'Desfazer seu tiro?' },
  practiceDetail:
    'Depois de Dica ou Desfazer, a partida vira treino e não conta no Histórico. Esta pergunta não será repetida.',
  hint: 'Dica',
  hinted: (square, share, exact) =>
    `Melhor tiro: ${square}, com ${exact ? '' : 'cerca de '}${percent(share)} de chance.`,
  oddsFailed: 'Não foi possível calcular as chances. Recarregue para tentar de novo.',
  log: 'Tiros',
  logHeading: 'Lista de tiros',
  logEmpty: 'Ninguém atirou ainda.',
  resign: 'Desistir',
  resignQuestion: 'Desistir desta batalha?',
  resignFor: (player) => `${player}, desistir desta batalha?`,
  resignHunt: 'A caçada termina agora e a frota é revelada.',
  resignDetail: 'Ela termina agora e conta como derrota.',
  keepPlaying: 'Continuar jogando',
  loss: {
    question: 'Começar um novo jogo?',
    online: 'Você desiste desta batalha e precisará de um novo convite para jogar de novo com seu amigo.',
    battle: 'A batalha em andamento será descartada.',
    fleet: 'A frota já posicionada será descartada.',
    series: (own, other) => `A série, que está em ${own}–${other}, será encerrada.`,
    yes: 'Recomeçar',
  },

  vocabulary: {
    last: ['último', 'última', 'últimos', 'tiros'],
    ships: ['navios', 'frota', 'placar'],
    row: ['linha'],
    column: ['coluna'],
    mine: ['minha', 'minhas', 'meu', 'meus'],
    help: ['ajuda'],
  },
  answers: {
    help: 'Digite uma casa para atirar. Pergunte “último”, “navios”, “linha 5” ou “coluna C”; para as suas águas, “minha linha 5”.',
    ships: (player, ships) => `${player} ainda tem: ${ships.length > 0 ? list(ships.map(lower)) : 'nada'}.`,
  },

  curtain: {
    heading: (player) => `Passe para ${player}`,
    toPlace: 'Quando ninguém mais puder ver a tela, aperte Pronto para posicionar sua frota.',
    toFire: 'Aperte Pronto quando ninguém mais puder ver a tela.',
    ready: 'Pronto',
    keys: 'Pelo teclado: Tab e depois Enter.',
  },

  victory: 'Vitória!',
  victoryFor: (player) => `${player} venceu`,
  defeat: 'Derrota',
  endings: {
    youSank: 'Você afundou a frota inteira.',
    sank: (winner) => `${winner} afundou a frota inteira.`,
    youResigned: 'Você desistiu.',
    resigned: (loser) => `${loser} desistiu.`,
    youLeft: 'Você ficou fora por tempo demais.',
    absent: (loser) => `${loser} não voltou.`,
  },
  tally: (player, fired, hitRate) => `${player}: ${shots(fired)}, ${percent(hitRate)} de acerto`,
  audit: {
    explained:
      'A frota revelada é conferida com o compromisso feito antes do primeiro tiro e com cada resposta dada.',
    verified: (player) => `${player}: frota verificada`,
    notRevealed: (player) => `${player}: frota não revelada`,
    commitment: (player) => `${player} trapaceou: esta não é a frota do início da partida`,
    fleet: (player) => `${player} trapaceou: a frota viola as regras`,
    report: (player, square, said, truth) =>
      `${player} trapaceou: respondeu “${said}” em ${square}, mas a verdade era “${truth}”`,
  },
  rematch: 'Revanche',
  review: 'Análise',
};
