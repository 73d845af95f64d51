import type { Translation } from '../translation.ts';
import { number } from './words.ts';

export const wardroom: Translation['wardroom'] = {
  welcome: 'Hora da folga. Suas batalhas esperam do jeito que você as deixou.',
  tiles: 'Deslize as peças, junte os pares e chegue ao 2048.',
  pongball: 'Mistura de Pong com Breakout, contra o computador ou um amigo ao seu lado.',
  highScore: (score) => `Recorde: ${number(score)}`,
  record: (level) => `Recorde: fase ${level}`,
};
