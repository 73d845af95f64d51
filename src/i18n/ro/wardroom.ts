import type { Translation } from '../translation.ts';
import { number } from './words.ts';

export const wardroom: Translation['wardroom'] = {
  welcome: 'Ai liber. Bătăliile tale te așteaptă așa cum le-ai lăsat.',
  tiles: 'Glisează piesele, unește perechile și ajungi la 2048.',
  pongball: 'Pong combinat cu Breakout, contra calculatorului sau a unui prieten de lângă tine.',
  highScore: (score) => `Record: ${number(score)}`,
  record: (level) => `Record: nivelul ${level}`,
};
