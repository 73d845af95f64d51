import type { Translation } from '../translation.ts';
import { list, number } from './words.ts';

const TOWARDS = { left: 'para a esquerda', right: 'para a direita', up: 'para cima', down: 'para baixo' };

export const tiles: Translation['tiles'] = {
  board: 'Tabuleiro do 2048',
  resume: 'Continuar',
  quit: 'Encerrar',
  undo: 'Desfazer',
  leave: 'Sair',
  goOn: 'Seguir jogando',
  score: 'Pontos',
  highScore: 'Recorde',
  lastMove: 'Jogada',
  directions: { left: 'Esquerda', right: 'Direita', up: 'Cima', down: 'Baixo' },
  noMove: 'Nenhuma',
  auto: 'Automático',
  autoIn: (seconds) => `em ${seconds} s`,
  autoWaits: 'em espera',
  autoOff: 'desligado',
  keys: { slide: 'Deslizar', undo: 'Desfazer', read: 'Ler o tabuleiro', leave: 'Sair, salvando o jogo' },
  swipe: 'Deslize o dedo para mover as peças.',
  aim: 'Junte peças iguais para chegar a 2048.',
  kept: 'Seu jogo fica salvo.',
  moved: (direction, made) =>
    `Moveu ${TOWARDS[direction]}${made.length > 0 ? ` e formou ${list(made)}` : ''}.`,
  movedItself: (direction) => `O tempo acabou, e o jogo moveu ${TOWARDS[direction]}.`,
  added: (tile, row, column, score) =>
    `Novo ${tile} na linha ${row}, coluna ${column}. Pontos: ${number(score)}.`,
  blocked: (direction) => `Nada se move ${TOWARDS[direction]}.`,
  undone: 'Jogada desfeita.',
  nothingToUndo: 'Não há jogada para desfazer.',
  row: (row, values) => `Linha ${row}: ${values.map((tile) => tile || 'vazio').join(', ')}.`,
  victory: 'Vitória: você fez 2048',
  defeat: 'Derrota: não há mais jogadas',
  scored: (score) => `Sua pontuação: ${number(score)}.`,
  replace: {
    question: 'Começar um novo jogo?',
    detail: 'O jogo em andamento será perdido. Seu recorde fica.',
    yes: 'Recomeçar',
    no: 'Manter este jogo',
  },
};
