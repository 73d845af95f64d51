import type { Translation } from '../translation.ts';
import { count, lower, shots } from './words.ts';

const times = (total: number): string => (total === 1 ? '' : ` ${total} vezes`);

export const campaign: Translation['campaign'] = {
  chart: 'Missões',
  chapters: ['Águas de casa', 'As ilhas partidas', 'O mar do Almirante'],
  stars: (won, all) => `${won} de ${all} estrelas`,
  mission: (number) => `Missão ${number}`,
  lesson: 'Lição',
  locked: 'bloqueada',
  underway: 'em andamento',
  lockedNote: (before) => `Vença a missão ${before} para abrir esta.`,
  goTo: (number) => `Ir para a missão ${number}`,
  noSuchMission: (last) => `Essa missão não existe. Elas vão de 1 a ${last}.`,
  setSail: 'Zarpar',
  resume: 'Continuar',
  skipLessons: 'Pular as lições',
  best: (fired) => `Seu recorde: ${shots(fired)}`,

  missions: {
    firstShot: {
      title: 'Primeiro tiro',
      story: 'Dois cascos velhos, sem ninguém a bordo para revidar. Encontre e afunde os dois.',
    },
    net: {
      title: 'Lance a rede',
      story: 'Dois barcos pequenos e pouca munição. Basta vasculhar metade do mar.',
    },
    shoals: { title: 'Espaço para boiar', story: 'Navios compridos entre as pedras. Onde eles ainda cabem?' },
    hideAndSeek: {
      title: 'Esconde-esconde',
      story: 'Agora o Mestre revida. Esconda-se bem e resista até a munição dele acabar.',
    },
    armoury: {
      title: 'O paiol',
      story: 'A cada três erros, uma arma se carrega. Experimente o sonar, o torpedo e os aviões.',
    },
    flock: {
      title: 'O rebanho',
      story: 'O Almirante fechou o mar e mandou cinco comandantes guardá-lo. Este é o primeiro.',
    },
    coast: {
      title: 'A costa da muamba',
      story: 'O caminho para o norte passa entre ilhas, e há alguém esperando ali.',
    },
    lastShells: { title: 'Os últimos tiros', story: 'O navio de suprimentos atrasou. Faça cada tiro valer.' },
    broadsides: {
      title: 'Bordadas',
      story: 'Salvas inteiras, um tiro por navio que resta. Cada navio perdido é um canhão a menos.',
    },
    lagoon: {
      title: 'A laguna',
      story: 'Um comboio se abriga atrás de um recife que barra torpedos. É serviço para os aviões.',
    },
    escort: {
      title: 'O emissário',
      story: 'Um dos seus navios leva um emissário. Se ele afundar, tudo está perdido.',
    },
    treasure: {
      title: 'O navio do soldo',
      story: 'O ouro do Almirante está junto ao atol. Afunde só esse navio e esqueça as iscas.',
    },
    fog: { title: 'Nevoeiro', story: 'Muito mais mar do que munição. Escute antes de atirar.' },
    torpedoes: {
      title: 'Beco dos torpedos',
      story: 'Três navios enormes de cada lado, em mar aberto. É difícil um torpedo errar.',
    },
    ambush: {
      title: 'Emboscada ao amanhecer',
      story: 'Eles atiraram primeiro. Dois navios seus estão em chamas, e o inimigo sabe onde.',
    },
    skerries: {
      title: 'Os rochedos',
      story: 'Um enxame de barcos que não se tocam. Cada naufrágio revela a água ao redor.',
    },
    odds: {
      title: 'Em desvantagem',
      story: 'Uma salva noturna afundou um navio seu. O inimigo tem mais navios e mais canhões.',
    },
    admiral: {
      title: 'O Almirante',
      story: 'Sem comandantes e sem truques. Frota contra frota, valendo o mar inteiro.',
    },
  },

  commanders: {
    bosun: {
      motto: 'Já ensinou a frota inteira',
      about:
        'Ele esconde os cascos em qualquer lugar. Quando atira, começa pelo meio, como quase todo mundo.',
      look: 'O Mestre se esconde ao acaso. Atire onde os navios que restam têm mais espaço.',
      hide: 'O Mestre procura do meio para fora. Esconda-se junto às bordas.',
    },
    shepherd: {
      motto: 'Não deixa navio se desgarrar',
      about:
        'Ele conta os navios toda noite e quer todos ao alcance da voz. Nem imagina que você espalharia os seus.',
      look: 'Os navios do Pastor se tocam. Depois de afundar um, atire em volta dele.',
      hide: 'O Pastor procura em volta de cada naufrágio. Afaste bem os seus navios.',
    },
    smuggler: {
      motto: 'Nunca longe da terra',
      about:
        'Ela conhece cada enseada pelo cheiro, e o mar aberto a deixa inquieta. Procura você onde ela se esconderia.',
      look: 'Os navios da Muambeira ficam rente às ilhas. Procure nas casas junto à terra.',
      hide: 'A Muambeira procura primeiro nas margens. Esconda-se em mar aberto.',
    },
    hermit: {
      motto: 'Não suporta companhia',
      about:
        'Os capitães dele não se falam há anos e mantêm água entre si. Quando afunda um navio, ele procura o próximo bem longe.',
      look: 'Os navios do Eremita nunca se tocam, nem nos cantos. Não atire ao lado de um naufrágio.',
      hide: 'O Eremita procura longe de cada naufrágio. Mantenha seus navios juntos.',
    },
    duchess: {
      motto: 'Sempre o centro das atenções',
      about:
        'Ela prefere afundar a ser vista à margem de qualquer coisa. É lá que espera achar gente como você.',
      look: 'Nenhum navio da Duquesa toca a borda. Deixe o anel externo em paz.',
      hide: 'A Duquesa procura da borda para dentro. Esconda-se no meio.',
    },
    surveyor: {
      motto: 'Faz tudo com régua',
      about:
        'Os navios dele sobem em raias: B, depois D, e assim por diante. Ele lê a carta como um livro, de cima para baixo.',
      look: 'Os navios do Cartógrafo ficam na vertical, coluna sim, coluna não: B, D, F, H e J.',
      hide: 'O Cartógrafo procura de cima para baixo. Esconda-se nas últimas linhas.',
    },
    admiral: {
      motto: 'Vem estudando você',
      about:
        'Cada comandante relatou como você escondeu a frota, e o Almirante leu tudo. Resta um velho hábito: nenhum navio perde o contato com a borda da carta.',
      look: 'Todo navio do Almirante toca a borda. Procure no anel externo.',
      hide: 'O Almirante procura primeiro onde você já se escondeu. Esconda-se de um jeito novo.',
    },
  },

  terms: {
    shells: (total) => `Você tem ${shots(total)}.`,
    enemyShells: (total) => `O inimigo tem ${shots(total)}.`,
    flagship: (ship) => `Proteja seu ${lower(ship)}.`,
    enemyFlagship: (ship) => `Só o ${lower(ship)} conta.`,
    ambush: 'A emboscada acerta onde quer que você se esconda.',
    unarmed: 'O inimigo não atira.',
    shellsLeft: (total) => count(total, { one: 'Resta # tiro', other: 'Restam # tiros' }),
  },

  goalsHeading: 'Metas',
  wins: {
    fleet: 'Afunde a frota',
    flagship: (ship) => `Afunde o ${lower(ship)}`,
    escort: (ship) => `Afunde a frota e salve seu ${lower(ship)}`,
    outlast: 'Resista à munição do inimigo',
  },
  goals: {
    shots: (most) => `Vença em até ${shots(most)}`,
    salvos: (most) => `Vença em até ${most} salvas`,
    firstHit: (most) => `Acerte em até ${shots(most)}`,
    missesInARow: (most) => `Não erre mais de ${most} vezes seguidas`,
    losses: (most) =>
      most === 0
        ? 'Não perca nenhum navio'
        : `Perca no máximo ${count(most, { one: '# navio', other: '# navios' })}`,
    damage: (most) => `Sofra no máximo ${count(most, { one: '# acerto', other: '# acertos' })}`,
    woundsLeft: 'Siga cada acerto',
    besideMisses: 'Nunca procure ao lado de um erro',
    noRoom: 'Nunca atire onde não cabe navio',
    hitsInARow: (least) => `Acerte ${least} vezes seguidas`,
    hitsAtOnce: (least) => `Acerte ${least} casas de uma vez`,
    weapons: (least) => `Use uma arma${times(least)}`,
    sonar: (least) => `Ouça um navio com o sonar${times(least)}`,
    torpedo: (least) => `Acerte com um torpedo${times(least)}`,
    strike: (least) => `Acerte com os aviões${times(least)}`,
  },
  goalStates: { won: 'estrela ganha', open: 'ainda não ganha', lost: 'perdida' },
  soFar: (total) => `até agora: ${total}`,

  guidance: {
    fire: (square) => `Há dois navios escondidos. Escolha uma casa para atirar. Tente ${square}.`,
    search: (square) => `Só água ali. Espalhe os tiros: tente ${square}.`,
    nextShip: (square) => `Afundou! Agora ache o outro navio. Tente ${square}.`,
    around: (square) => `O navio é reto, então o resto está ao lado do acerto. Tente ${square}.`,
    line: (square) => `Os acertos mostram a linha. Siga até o fim: ${square}.`,
    strayed: (square) => `Aquele navio ainda flutua. Termine com ele primeiro: ${square}.`,
    lattice: (square) => `Todo navio cobre uma casa acesa, então pule as outras. Tente ${square}.`,
    offLattice: (square) => `Volte às casas acesas: nenhum navio passa entre elas. Tente ${square}.`,
    room: (square, length) =>
      `Aqui um navio precisa de ${length} casas em linha. Há mais espaço em ${square}.`,
    noRoom: (square, length) => `Nenhum navio de ${length} cabe numa casa riscada. Tente ${square}.`,
    heard: (square) => `O sonar conta as casas com navio no quadro. Atire dentro dele: ${square}.`,
    charging: (square, misses) =>
      `Os erros carregam uma arma: só mais ${misses}. Procure com o canhão em ${square}.`,
    loaded: 'Carregada! Escolha sonar, torpedo ou aviões e mire em mar aberto.',
    place: 'O Mestre começa pelo meio. Esconda-se nas bordas, com os navios separados.',
    hold: (left) => `Revide e veja onde ele procura primeiro. Ele ainda tem ${shots(left)}.`,
  },

  tip: 'Dica',
  tips: {
    'follow-up': 'Você largou navios atingidos. Depois de um acerto, atire ao lado até afundar.',
    lattice: 'Muitos tiros caíram ao lado de erros. Espace-os como num tabuleiro de xadrez.',
    room: 'Vários tiros caíram onde não cabia navio. Conte antes as casas livres.',
    weapons: 'Você procurou com o canhão de carga cheia. Use uma arma assim que ela carregar.',
  },
  retry: 'Repetir',
  moveShips: 'Mover navios',
  nextMission: 'Próxima missão',
  toChart: 'Carta',
  epilogue: 'O mar está aberto de novo, das águas de casa até o gelo.',

  locker: {
    heading: 'Bandeiras e cores',
    note: 'As estrelas liberam todas. Elas aparecem em todos os modos e não mudam nenhuma regra.',
    flag: 'Sua bandeira',
    paint: 'Seus cascos',
    needs: (stars) => `precisa de ${stars} estrelas`,
    unlocked: { flag: 'Nova bandeira', paint: 'Nova cor' },
    use: 'Usar',
    inUse: 'Em uso',
    paints: {
      steel: 'Aço',
      ivory: 'Marfim',
      jade: 'Jade',
      dazzle: 'Zebrado',
      violet: 'Violeta',
      gold: 'Ouro',
    },
  },
};
