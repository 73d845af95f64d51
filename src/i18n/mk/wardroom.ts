import type { Translation } from '../translation.ts';
import { number } from './words.ts';

export const wardroom: Translation['wardroom'] = {
  welcome: 'Време е за одмор. Твоите битки ќе те чекаат каде што застанаа.',
  tiles: 'Лизгај ги плочките, спојувај парови и стигни до 2048.',
  pongball: 'Спој на Pong и Breakout, против компјутерот или пријател до тебе.',
  highScore: (score) => `Рекорд: ${number(score)}`,
  record: (level) => `Рекорд: ниво ${level}`,
};
