import type { Comparison } from '../en/review.ts';
import type { Translation } from '../translation.ts';
import { count, list, lower, number, percent, shots } from './words.ts';

function chance(share: number): string {
  if (share > 0 && share < 0.005) return 'menos de 1%';
  return share >= 0.995 && share < 1 - 1e-9 ? 'mais de 99%' : percent(share);
}

const had = (square: string, share: number): string => `${square} tinha ${chance(share)} de chance`;

const compare = (shot: Comparison): string =>
  `${had(shot.square, shot.chance)}; ${shot.best} tinha ${chance(shot.bestChance)}.`;

const ways = (total: number): string => count(total, { one: '# jeito', other: '# jeitos' });
const squares = (total: number): string => count(total, { one: '# casa', other: '# casas' });

export const review: Translation['review'] = {
  heading: 'Análise',
  nothing: {
    heading: 'Nenhuma partida para analisar',
    detail: 'Termine uma partida e aperte Análise, ou escolha uma partida no Histórico.',
  },
  endings: {
    sunk: (winner, fired) => `${winner} afundou a frota com ${shots(fired)}.`,
    resigned: (loser) => `${loser} desistiu.`,
    absent: (loser) => `${loser} não voltou.`,
    shells: (loser) => `${loser} ficou sem munição.`,
    flagship: (loser) => `${loser} perdeu o navio que importava.`,
    unfinished: 'A partida foi interrompida.',
  },
  yours: {
    sunk: (fired) => `Você afundou a frota com ${shots(fired)}.`,
    resigned: 'Você desistiu.',
    absent: 'Você ficou fora por tempo demais.',
    shots: 'Seus tiros',
    noShots: 'Você não deu nenhum tiro.',
    hiding: 'Como você se escondeu',
    'not-revealed': 'Você não revelou a frota, então as respostas não foram conferidas.',
    cheated: 'Sua frota não passou na verificação. As notas seguem as respostas dadas, e a sorte diz pouco.',
  },
  back: 'Voltar',
  share: 'Enviar replay',
  shareNote:
    'A partida inteira está neste link, com os nomes e as frotas. Nada fica guardado em outro lugar.',
  link: 'Link do replay',
  spoiler: {
    warning: 'Este replay revela a frota do desafio de hoje. Envie só para quem já jogou.',
    heading: 'Alerta de spoiler',
    detail: 'Este replay mostra a frota de um desafio do dia que você ainda não terminou.',
    play: 'Jogar primeiro',
    show: 'Mostrar mesmo assim',
  },

  verdict: {
    aims: {
      superb: 'Pontaria excelente',
      sound: 'Boa pontaria',
      uneven: 'Pontaria irregular',
      guesswork: 'Quase tudo no chute',
    },
    lucky: (aim) => `${aim}, com sorte`,
    unlucky: (aim) => `${aim}, com azar`,
    tooFew: 'Poucos tiros para avaliar',
    habit: (habit, times) => `Hábito mais caro: ${habit} (${shots(times)}).`,
    noHabit: 'Nenhum erro virou hábito.',
    lesson: 'Fazer a lição',
  },
  habits: {
    'follow-up': { name: 'não terminar o navio', advice: 'Após um acerto, atire ao lado e siga a linha.' },
    lattice: { name: 'atirar ao lado de erros', advice: 'Espace os tiros, como num tabuleiro de xadrez.' },
    room: { name: 'atirar em lugar apertado', advice: 'Procure onde os navios que restam têm espaço.' },
    weapons: {
      name: 'aproveitar mal as armas',
      advice: 'Use a arma carregada onde ela cobre mais água livre.',
    },
  },
  costliest: (place) => `O mais caro · ${place}`,
  mistakes: {
    'no-room': 'Aqui não cabe navio',
    'left-wounded': 'Largou um navio atingido',
    'left-line': 'Saiu da linha de acertos',
    'beside-misses': 'Ao lado de um erro',
    cramped: 'Pouco espaço',
    'wrong-side': 'O lado mais apertado',
    'weapon-ready': 'Havia uma arma pronta',
    'weapon-misspent': 'Carga mal gasta',
  },
  why: {
    gap: ({ square }, gap, shortest) =>
      `O vão em ${square} tem ${count(gap, { one: '# casa', other: '# casas' })}, e o menor navio que resta precisa de ${shortest}.`,
    ruledOut: (shot) =>
      `Pelas respostas até ali, nenhum navio podia estar em ${shot.square}. ${had(shot.best, shot.bestChance)}.`,
    'left-wounded': (shot, hits) =>
      `O navio atingido em ${list(hits)} ainda flutuava. ${shot.best}, ao lado, tinha ${chance(shot.bestChance)} de chance; ${shot.square} tinha ${chance(shot.chance)}.`,
    'left-line': (shot, hits) =>
      `Os acertos em ${list(hits)} estavam em linha, então o navio devia seguir até ${shot.best}. ${had(shot.square, shot.chance)}.`,
    'beside-misses': (shot, here, there) =>
      `${shot.square} fica ao lado de um erro e descarta pouco. Ali um navio cabia de ${ways(here)}, e em ${shot.best}, de ${there}.`,
    'wrong-side': (shot, here, there) =>
      `O navio atingido podia passar por ${shot.square} de ${ways(here)}, e por ${shot.best}, de ${there}. Tente antes o lado mais livre.`,
    cramped: (shot, here, there) =>
      `Os navios que restam tinham pouco espaço em ${shot.square}. Ali um navio cabia de ${ways(here)}, e em ${shot.best}, de ${there}.`,
  },
  weapons: {
    moveOf: (move, total) => `Jogada ${move} de ${total}`,
    prospects: {
      shell: (move, share) => `${move}: ${chance(share)} de acerto.`,
      attack: (move, share, open) => `${move}: ${chance(share)} de acerto, em ${squares(open)}.`,
      sonar: (move, open) => `${move} examinou ${squares(open)}.`,
    },
    best: 'Nenhuma jogada usava melhor a carga.',
    better: {
      chance: (move, share) => `Melhor: ${move}, com ${chance(share)} de acerto.`,
      hits: (move, made, own) =>
        `Melhor: ${move}, com média de ${number(made, 1)} acertos, contra ${number(own, 1)}.`,
      clears: (move, cleared, own) =>
        `Melhor: ${move}, com média de ${number(cleared, 1)} casas testadas, contra ${number(own, 1)}.`,
      search: (move) => `Melhor: ${move}, o que ajuda mais no resto da busca.`,
      save: (move, share) => `Melhor: ${move}, que tem ${chance(share)} de acerto e guarda a carga.`,
      survey: (move, open) => `Melhor: ${move}, que examina ${squares(open)} e mantém a vez.`,
      reading: (move) => `Melhor: ${move}, cuja leitura era menos previsível e por isso revela mais.`,
    },
    read: (reading) => `A leitura foi ${reading}.`,
    hit: (hits) => `O ataque teve ${count(hits, { one: '# acerto', other: '# acertos' })}.`,
    missed: 'O ataque errou.',
  },

  sides: 'Tiros de quem',
  skill: 'Técnica',
  luck: 'Sorte',
  working: 'Analisando',
  failed: 'A análise parou antes do fim. Sua partida está a salvo.',
  resume: 'Retomar a análise',
  reload: 'Recarregar',

  shotsOf: (player) => `Tiros de ${player}`,
  showShips: 'Navios',
  bestShot: 'Melhor tiro',
  showOdds: 'Chances',
  showEstimates: 'Estimativa',
  position: 'Posição',
  shotOf: (shot, total) => `Tiro ${shot} de ${total}`,
  salvoShot: (salvo, shot, total) => `Salva ${salvo}, tiro ${shot} de ${total}`,
  finalPosition: 'Posição final',
  steps: { first: 'Primeiro tiro', previous: 'Tiro anterior', next: 'Próximo tiro', last: 'Posição final' },
  nextMistake: 'Próximo erro',
  keys: { step: 'passo', ends: 'primeiro, último', mistake: 'próximo erro', side: 'outro lado' },

  grades: { best: 'Ótimo', good: 'Bom', loose: 'Fraco', wasted: 'Perdido' },
  reasons: {
    certain: ({ square }) => `${square} era acerto garantido.`,
    likeliest: (shot) => `${had(shot.square, shot.chance)}, e nenhuma casa tinha mais.`,
    salvo: (shot) =>
      `${had(shot.square, shot.chance)}, tão boa quanto a escolha do Almirante para esta salva.`,
    spare: ({ square }) => `Não podia haver navio em ${square}, mas sobrava um tiro na salva.`,
    asGood: (shot) => `${had(shot.square, shot.chance)}, praticamente o mesmo que as melhores.`,
    pattern: (shot) => `${compare(shot)} Ainda assim, o Almirante considera o tiro bom para a busca.`,
    good: (shot) => `Um tiro sensato. ${compare(shot)}`,
    loose: compare,
    inSalvo: (shot) =>
      `${had(shot.square, shot.chance)}; a salva do Almirante prefere ${shot.best}, com ${chance(shot.bestChance)}.`,
    wasted: (shot) => `Não podia haver navio em ${shot.square}; ${had(shot.best, shot.bestChance)}.`,
  },
  outcomes: {
    miss: 'O tiro caiu na água.',
    unlucky: 'O tiro caiu na água, por azar.',
    hit: 'O tiro acertou.',
    lucky: 'O tiro acertou, contra as probabilidades.',
    sunk: (ship) => `O tiro afundou o ${lower(ship)}.`,
  },
  weighing: (square) => `Avaliando ${square}…`,
  ungraded: (square) =>
    `Nenhuma frota condiz com as respostas dadas antes de ${square}, então o tiro fica sem nota.`,
  noShots: (player) => `${player} não deu nenhum tiro.`,
  summary: (fired, hits, expected) =>
    `${count(hits, { one: '# acerto', other: '# acertos' })} em ${shots(fired)}. Com sorte média, o esperado seria ${number(expected, 1)}.`,
  fired: (fired) => count(fired, { one: '# tiro dado.', other: '# tiros dados.' }),
  ignoresHabit:
    'As notas supõem uma frota escondida ao acaso, então não premiam quem explora o hábito do inimigo.',
  unverified: {
    'not-revealed': (player) => `${player} não revelou a frota, então as respostas não foram conferidas.`,
    cheated: (player) =>
      `A frota de ${player} não passou na verificação. As notas seguem as respostas dadas, e a sorte diz pouco.`,
  },

  graph: 'O valor de cada tiro',
  shotList: 'Todos os tiros',
  listedShot: (shot, square, facts) => `${shot}. ${[square, ...facts].join(', ')}`,
  explain: 'O que as notas significam',
  explanations: [
    'No tabuleiro, a moldura marca o tiro dado e o círculo marca um melhor, cada um com sua chance de navio.',
    'Cada tiro é avaliado pelo que se sabia na hora, nunca por ter acertado ou não.',
    'A técnica vai de 0 a 100: o quanto os tiros chegaram perto do melhor possível, em média.',
    'A sorte é medida em acertos: os obtidos, menos os que as casas escolhidas dariam em média.',
    'As chances tratam como igualmente prováveis todas as frotas que condizem com o tabuleiro até ali.',
  ],

  hiding: {
    heading: (player) => `Como ${player} se escondeu`,
    soloHeading: 'Como a frota se escondeu',
    fleet: 'Esta frota',
    random: 'Uma frota ao acaso',
    shots,
    note: 'A média de que o Almirante precisa, sem usar a memória.',
    noteUnarmed: 'A média de que o Almirante precisa, sem memória e sem armas.',
    verdicts: {
      harder: 'Bem escondida: mais difícil de afundar que uma frota ao acaso.',
      alike: 'Tão difícil de afundar quanto uma frota ao acaso.',
      easier: 'Mais fácil de afundar que uma frota ao acaso.',
    },
    waiting: 'O Almirante está caçando esta frota…',
    unknown: 'Não há frota verificada para avaliar.',
  },

  retry: {
    start: 'Tentar de novo',
    offer: (total) =>
      count(total, { one: 'Refaça o tiro que mais custou.', other: 'Refaça os # tiros que mais custaram.' }),
    waiting: 'Avaliando os tiros…',
    flawless: 'Todos os tiros ficaram entre os melhores.',
    offerGood: 'Nenhum tiro foi fraco ou perdido, mas até um bom pode melhorar.',
    heading: (current, total) => `Tente de novo: ${current} de ${total}`,
    prompt: (shot, square) => `O tiro ${shot} foi em ${square}. Ache uma casa melhor.`,
    promptArmed: (number, move) => `Jogada ${number}: ${move}. Ache uma melhor, com qualquer arma pronta.`,
    betterMove: (move) => `${move}: há uma jogada melhor. Tente outra vez.`,
    restOfSalvo: (squares) => `O resto da salva vai para ${list(squares)}.`,
    same: (square) => `${square} foi o tiro da partida. Procure um melhor.`,
    closed: (square) => `${square} não está livre. Escolha outra casa.`,
    warmer: (square, share) => `${had(square, share)}. Há uma casa melhor: tente outra vez.`,
    empty: (square) => `Não podia haver navio em ${square}. Tente outra vez.`,
    yourShot: 'Seu tiro',
    solved: 'Achou!',
    answer: (shot) => `${had(shot.best, shot.bestChance)}; ${shot.square} tinha ${chance(shot.chance)}.`,
    reveal: 'Ver resposta',
    next: 'Próximo',
    finish: 'Concluir',
    leave: 'Voltar à análise',
  },
};
