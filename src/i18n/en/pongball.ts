import { grammarOf } from '../grammar.ts';
import { topic } from '../topic.ts';

const { count } = grammarOf('en');

type Player = 'you' | 'computer' | 'bottom' | 'top';

const OWNERS = { you: 'You', computer: 'The computer', bottom: 'The bottom player', top: 'The top player' };

export const pongballText = topic('pongball', {
  field: 'The field, with a paddle and a row of life blocks at each end',
  aim: 'Break all the other side’s blocks.',
  solo: 'Player against computer',
  duel: 'Two players',
  record: 'Record',
  resume: 'Resume',
  resumeLevel: (level: number): string => `Resume level ${level}`,
  quit: 'Quit',
  back: 'Back',
  leave: 'Leave',
  pause: 'Pause',
  paused: 'Paused',
  resumed: 'Play goes on.',
  nextLevel: 'Next level',
  again: 'Play again',
  chooseMap: 'Choose a map',
  maps: {
    openWater: 'Open water',
    convoy: 'Convoy',
    skerries: 'Skerries',
    strait: 'The strait',
    atoll: 'Atoll',
    harbour: 'Harbour',
    packIce: 'Pack ice',
    maelstrom: 'Maelstrom',
    own: 'Your own map',
  },
  players: { you: 'You', computer: 'Computer', bottom: 'Bottom', top: 'Top' },
  level: 'Level',
  balls: 'Balls',
  nextBall: 'Next ball',
  outOf: (part: number, whole: number): string => `${part} of ${whole}`,
  seconds: (seconds: number): string => `${seconds} s`,
  noNextBall: 'None',
  blocks: (blocks: number): string => count(blocks, { one: '# block', other: '# blocks' }),
  keys: { bottom: 'Bottom paddle', top: 'Top paddle' },
  drag: 'Drag to move your paddle.',
  begins: (level: number, map: string): string => `Level ${level}: ${map}.`,
  duelBegins: (map: string): string => `Two players: ${map}.`,
  lostBlock: (player: Player, left: number): string => `${OWNERS[player]} lost a block: ${left} left.`,
  served: (balls: number): string => count(balls, { one: '# ball in play.', other: '# balls in play.' }),
  sunk: 'A stray ball sank.',
  victory: (level: number): string => `Victory at level ${level}`,
  defeat: (level: number): string => `Defeat at level ${level}`,
  duelWon: { bottom: 'Victory for the bottom player', top: 'Victory for the top player' },
  comingUp: (map: string): string => `Next: ${map}.`,
  noRecord: 'No record yet. Play the computer to set one.',
  recordHeld: (level: number, name: string): string =>
    name ? `Level ${level}, reached by ${name}.` : `Level ${level}.`,
  newRecord: (level: number): string => `New record: level ${level}`,
  yourName: 'Your name',
  save: 'Save',
  abandon: {
    question: 'Start another game?',
    detail: 'The game in progress will be lost.',
    yes: 'Start another',
    no: 'Keep this game',
  },
  replace: {
    question: 'Start again from level 1?',
    detail: 'Your run so far will end. The record stays.',
    yes: 'Start again',
    no: 'Keep this run',
  },
});
