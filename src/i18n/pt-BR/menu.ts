import type { Translation } from '../translation.ts';
import { number } from './words.ts';

export const menu: Translation['menu'] = {
  resume: 'Continuar',
  heading: 'Modos de jogo',
  lesserHeading: 'Mais opções',
  descriptions: {
    computer: 'Quatro níveis honestos, até um Almirante que aprende com você.',
    campaign: 'Dezoito missões, do primeiro tiro até o Almirante.',
    local: 'Revezem-se neste aparelho.',
    online: 'Um amigo, um desconhecido ou um torneio.',
    daily: 'Uma frota por dia, igual para todos.',
    challenge: 'Esconda uma frota e desafie um amigo a achá-la.',
    watch: 'Ponha dois níveis do computador frente a frente.',
    table: 'Chances e conselhos para um jogo no papel.',
    records: 'Vitórias, sequências, partidas antigas e backups.',
    tiles: 'Deslize as peças e junte os pares.',
    pongball: 'Mistura de Pong com Breakout, para um ou dois.',
  },
  keepPlaying: 'Continuar jogando',

  settings: 'Configurações',
  sound: 'Som',
  volume: 'Volume',
  vibration: 'Vibração',
  speed: 'Ritmo do computador',
  speeds: { slow: 'Lento', normal: 'Normal', fast: 'Rápido', instant: 'Na hora' },
  theme: 'Tema',
  themes: { system: 'Sistema', day: 'Dia', night: 'Noite' },
  shotClock: 'Tempo por tiro',
  shotClockOf: (seconds) => (seconds === 0 ? 'Livre' : `${seconds} s`),
  shotClockNote: 'Se o tempo acabar, o jogo atira por você na casa mais provável.',
  language: 'Idioma',
  browserLanguage: 'O mesmo do navegador',

  help: 'Ajuda',
  howToPlay:
    'Esconda sua frota e, na sua vez, atire nas águas do adversário. Um acerto não revela qual navio foi atingido; só se descobre quando ele afunda. Cada acerto vale um ponto, e vence quem afundar a frota inteira.',
  gesturesHeading: 'Gestos',
  gestures: {
    drag: { name: 'Arrastar', does: 'Levar um navio ao mar, ou de volta à doca' },
    turn: { name: 'Tocar num navio', does: 'Girá-lo. Ao arrastar, um segundo dedo também gira' },
    pick: { name: 'Um toque e outro', does: 'Escolher um navio na doca e depois a casa' },
    fire: { name: 'Tocar numa casa', does: 'Atirar, ou marcá-la para a salva' },
  },
  mouseHeading: 'Mouse',
  mouse: {
    drag: { name: 'Arrastar', does: 'Levar um navio ao mar, ou de volta à doca' },
    turn: { name: 'Botão direito', does: 'Girar um navio, mesmo ao arrastá-lo' },
    fire: { name: 'Clicar numa casa', does: 'Atirar, ou marcá-la para a salva' },
  },
  marksHeading: 'Marcas',
  marks: {
    miss: 'Tiro na água',
    hit: 'Acerto',
    wreck: 'Navio afundado',
    water: 'Água junto a um navio afundado',
    latest: 'Último tiro',
    marked: 'Marcada para a salva',
  },
  keysHeading: 'Teclas',
  keyNames: { arrows: 'Setas', enter: 'Enter', remove: 'Delete', escape: 'Esc' },
  keys: {
    arrows: 'Percorrer a grade ou mover o navio na mão',
    enter: 'Atirar, ou pegar e soltar um navio',
    square: 'Atirar na casa que você digitar',
    turn: 'Girar um navio',
    remove: 'Devolver um navio à doca',
    salvo: 'Disparar a salva',
    undo: 'Desfazer, contra o computador',
    hint: 'Dica, contra o computador',
    escape: 'Abrir o menu',
    help: 'Abrir esta ajuda',
  },
  typingHeading: 'A caixa de comando',
  typing:
    'Posicione um navio pelas pontas (D3,F3) e atire digitando uma casa (A10). Na batalha, pergunte “último”, “navios”, “linha 5” ou “coluna C”; para as suas águas, “minha linha 5”.',
};

export const customRules: Translation['customRules'] = {
  ruleSets: 'Tipos de jogo',
  note: 'Tabuleiro, frota, turnos, armas e ilhas do seu jeito.',
  heading: 'Regras personalizadas',
  size: 'Tamanho do tabuleiro',
  lengths: 'Tamanhos dos navios',
  lengthsNote: (ships, longest) => `Até ${ships} navios de 1 a ${longest} casas, como 5, 4, 3, 3, 2.`,
  touching: 'Navios podem se tocar',
  turns: 'Turnos',
  turnRules: { again: 'Repete se acertar', alternate: 'Alternados', salvo: 'Salva' },
  use: 'Usar estas regras',
  noShips: 'A frota precisa de pelo menos um navio.',
  tooManyShips: (ships, limit) => `São ${ships} navios, e o máximo é ${limit}.`,
  badLength: (text, longest) =>
    `“${text}” não é um tamanho de 1 a ${longest}. Use números inteiros, separados por vírgulas.`,
  noWeaponsInSalvo:
    'Armas não combinam com salva: uma arma é uma jogada inteira, e a salva são vários tiros de uma vez. Desligue uma das duas.',
  noRoomForIslands:
    'Não foi possível criar ilhas que deixem espaço para esta frota. Escolha um tabuleiro maior ou menos navios.',
  aground: {
    'no-berth': (length) =>
      `Esta frota não cabe: as ilhas não deixam nenhuma linha de água de comprimento ${length}.`,
    'too-many-squares': 'Esta frota não cabe: ela precisa de mais casas do que as ilhas deixam.',
    'no-arrangement': 'Esta frota não cabe: nenhum arranjo entre estas ilhas comporta todos os navios.',
    'too-tight':
      'As ilhas deixam tão pouco espaço que não se achou lugar para todos os navios. Tire um pouco de terra.',
  },
  tooManySquares: (size, touching) =>
    `Esta frota não cabe: os navios${touching ? '' : ' e a água entre eles'} ocupam mais casas do que há num tabuleiro ${size}×${size}.`,
  noArrangement: (size, touching) =>
    `Esta frota não cabe: nenhuma formação num tabuleiro ${size}×${size} acomoda todos os navios${touching ? '' : ' sem que dois se toquem'}.`,
};

export const modes: Translation['modes'] = {
  firstPlaces: 'Jogador 1, posicione sua frota',
  sameName: 'Os dois jogadores precisam de nomes diferentes. Maiúsculas não fazem diferença.',
  screenStyle: 'Durante a batalha',
  styles: { curtain: 'Passar o aparelho', sideBySide: 'Lado a lado' },
  styleNotes: {
    curtain: 'Cada um vê a própria frota, com uma cortina entre os turnos.',
    sideBySide: 'Só aparecem as duas grades de tiro, sem precisar de cortina.',
  },
  watchHeading: 'Computador contra computador',
  watchDetail: 'Escolha um nível para cada lado e veja como eles caçam.',
  sides: { first: 'Primeiro lado', second: 'Segundo lado' },
  play: 'Seguir',
  pause: 'Pausar',
  step: 'Passo',
  showOdds: 'Chances',
  repeat: 'Repetir',
};

export const wardroom: Translation['wardroom'] = {
  welcome: 'Hora da folga. Suas batalhas esperam do jeito que você as deixou.',
  highScore: (score) => `Recorde: ${number(score)}`,
  record: (level) => `Recorde: fase ${level}`,
};
