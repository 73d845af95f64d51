import { grammarOf } from '../grammar.ts';
import { topic } from '../topic.ts';

const { number } = grammarOf('en');

export const wardroomText = topic('wardroom', {
  welcome: 'Off duty. Any battle of yours will wait as you left it.',
  tiles: 'Slide the tiles, merge the pairs and build your way to 2048.',
  pongball: 'Pong crossed with Breakout, against the computer or a friend beside you.',
  highScore: (score: number): string => `High score: ${number(score)}`,
  record: (level: number): string => `Record: level ${level}`,
});
