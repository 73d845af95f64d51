import type { Translation } from '../translation.ts';
import { count, lower } from './words.ts';

export const placing: Translation['placing'] = {
  heading: 'Posicione sua frota',
  headingFor: (player) => `${player}, posicione sua frota`,
  byMouse: 'Arraste os navios para a grade. Para girar um, use o botão direito ou a tecla R.',
  byTouch: 'Arraste os navios para a grade. Toque em um para girá-lo.',
  keys: 'Enter pega e solta um navio, as setas o movem, R o gira e Delete o devolve à doca.',
  dock: 'Doca',
  toPlace: (ships) =>
    ships === 0 ? 'Tudo pronto' : count(ships, { one: 'Falta # navio', other: 'Faltam # navios' }),
  shuffle: 'Sortear',
  clear: 'Limpar',
  turn: 'Girar',
  start: 'Iniciar batalha',
  restAtRandom: 'Navios que ficarem na doca são posicionados ao acaso.',
  typeEnds: 'Ou digite as pontas: D3,F3',
  water: 'água',
  margin: 'água, ao lado de um navio',
  inDock: (ship) => `${ship}, na doca`,
  lying: (ship, from, to) => `${ship}, ${from === to ? from : `de ${from} a ${to}`}`,
  notAllowed: (lying, reason) => `${lying}, não permitido: ${reason}`,
  clashes: {
    overlap: (ship, other) => `${ship} em cima do ${lower(other)}`,
    touch: (ship, other) => `${ship} encosta no ${lower(other)}`,
  },
  picked: (ship, upright) =>
    `${ship} na mão, na ${upright ? 'vertical' : 'horizontal'}. Escolha uma casa para ele.`,
  carrying: (lying) => `${lying}. As setas movem, R gira, Enter solta.`,
  placed: (lying) => `${lying}.`,
  docked: (ship) => `O ${lower(ship)} voltou para a doca.`,
  pickFirst: 'Escolha um navio primeiro.',
  shuffled: 'Frota sorteada.',
  cleared: 'Todos os navios voltaram para a doca.',
  noRoom: 'Não há espaço para os navios da doca. Mova um navio ou use Sortear.',

  yourName: 'Seu nome',
  secondName: 'Nome do segundo jogador',
  optional: 'Opcional',
  level: 'Adversário',
  levelNotes: {
    easy: 'Atira ao acaso. Nunca vê seus navios.',
    normal: 'Fecha o cerco após um acerto. Nunca vê seus navios.',
    hard: 'Varre o mar com método e segue as linhas de acertos.',
    admiral: 'Calcula as chances e lembra como você posiciona os navios.',
  },
  remembers: (fleets) =>
    count(fleets, { one: 'Ele se lembra de # frota sua.', other: 'Ele se lembra de # frotas suas.' }),
  seenLayout: 'O Almirante viu sua última formação e pode começar por ela.',
  restore: 'Trazer de volta',
  restored: 'Sua última formação está de volta.',
  reuse: {
    question: 'Usar uma formação que o Almirante já viu?',
    detail: 'Ele se lembra desta formação e pode começar por ela. Você pode perder sem dar um tiro.',
    yes: 'Usar mesmo assim',
    no: 'Mudar',
  },
  forget: 'Apagar a memória',
  forgotten: 'Ele esqueceu suas frotas.',
  editRules: 'Editar',
};
