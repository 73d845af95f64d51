import { withArticle } from '../english-grammar.ts';
import { grammarOf } from '../grammar.ts';
import { topic } from '../topic.ts';

export const menuText = topic('menu', {
  resume: 'Resume',
  heading: 'Ways to play',
  lesserHeading: 'More to do',
  descriptions: {
    computer: 'Four honest levels, up to an Admiral that learns you.',
    campaign: 'Eighteen missions, from your first shot to the Admiral.',
    local: 'Take turns on this device.',
    online: 'A friend, a stranger or a whole tournament.',
    daily: 'One fleet a day, the same for everybody.',
    challenge: 'Hide a fleet and dare a friend to find it.',
    watch: 'Set two computer levels against each other.',
    table: 'Odds and advice for a game on paper.',
    records: 'Wins, streaks, past games and backups.',
    tiles: 'Slide the tiles and merge the pairs.',
    pongball: 'Pong crossed with Breakout, for one or two.',
  },
  keepPlaying: 'Keep playing',

  settings: 'Settings',
  sound: 'Sound',
  volume: 'Volume',
  vibration: 'Vibration',
  speed: 'Computer’s speed',
  speeds: { slow: 'Slow', normal: 'Steady', fast: 'Fast', instant: 'Instant' },
  theme: 'Theme',
  themes: { system: 'System', day: 'Day', night: 'Night' },
  shotClock: 'Shot clock',
  shotClockOf: (seconds: number): string => (seconds === 0 ? 'Off' : `${seconds} s`),
  shotClockNote: 'When time runs out, the likeliest square is fired for you.',
  language: 'Language',
  browserLanguage: 'Same as the browser',

  help: 'Help',
  howToPlay:
    'Hide your fleet, then take turns to fire at the other side’s waters. A hit does not tell which ship it struck; a sinking does. Each hit scores a point, and whoever sinks the whole fleet wins.',
  gesturesHeading: 'Gestures',
  gestures: {
    drag: { name: 'Drag', does: 'Move a ship onto the sea, or back to the dock' },
    turn: { name: 'Tap a ship', does: 'Turn it. While you drag, a second finger does too' },
    pick: { name: 'Tap, then tap', does: 'Pick a ship from the dock, then its square' },
    fire: { name: 'Tap a square', does: 'Fire, or mark it for a salvo' },
  },
  mouseHeading: 'Mouse',
  mouse: {
    drag: { name: 'Drag', does: 'Move a ship onto the sea, or back to the dock' },
    turn: { name: 'Right-click', does: 'Turn a ship, even while you drag it' },
    fire: { name: 'Click a square', does: 'Fire, or mark it for a salvo' },
  },
  marksHeading: 'Marks',
  marks: {
    miss: 'Miss',
    hit: 'Hit',
    wreck: 'Sunk ship',
    water: 'Water next to a wreck',
    latest: 'Latest shot',
    marked: 'Marked for the salvo',
  },
  keysHeading: 'Keys',
  keyNames: { arrows: 'Arrows', enter: 'Enter', remove: 'Delete', escape: 'Esc' },
  keys: {
    arrows: 'Move across a grid, or move the ship in hand',
    enter: 'Fire, or pick up and drop a ship',
    square: 'Fire at the square that you type',
    turn: 'Turn a ship',
    remove: 'Send a ship back to the dock',
    salvo: 'Fire the salvo',
    undo: 'Undo, against the computer',
    hint: 'Hint, against the computer',
    escape: 'Open the menu',
    help: 'Open this help',
  },
  typingHeading: 'The Command box',
  typing:
    'Place a ship by its ends (D3,F3) and fire by naming a square (A10). In battle, ask “last”, “ships”, “row 5” or “column C”, with “my” first for your own waters.',
});

export const customRulesText = topic('customRules', {
  ruleSets: 'Rule sets',
  note: 'Your own board, fleet, turns, weapons and islands.',
  heading: 'Custom rules',
  size: 'Board size',
  lengths: 'Ship lengths',
  lengthsNote: (ships: number, longest: number): string =>
    `Up to ${ships} ships of 1 to ${longest} squares, such as 5, 4, 3, 3, 2.`,
  touching: 'Ships may touch',
  turns: 'Turns',
  turnRules: { again: 'Again after a hit', alternate: 'Alternate', salvo: 'Salvo' },
  use: 'Use these rules',
  noShips: 'The fleet needs at least one ship.',
  tooManyShips: (ships: number, limit: number): string => `That is ${ships} ships, and the most is ${limit}.`,
  badLength: (text: string, longest: number): string =>
    `“${text}” is not a length from 1 to ${longest}. Use whole numbers, with commas between them.`,
  noWeaponsInSalvo:
    'Weapons do not go with a salvo: a weapon is a whole move, and a salvo is many shots at once. Turn one of them off.',
  noRoomForIslands:
    'No islands were found that leave room for this fleet. Choose a larger board or fewer ships.',
  aground: {
    'no-berth': (length: number): string =>
      `This fleet cannot fit: the islands leave no line of water ${length} long.`,
    'too-many-squares': 'This fleet cannot fit: it needs more squares than the islands leave.',
    'no-arrangement': 'This fleet cannot fit: no arrangement among these islands holds every ship.',
    'too-tight':
      'The islands leave so little room that no place was found for every ship. Take some land away.',
  },
  tooManySquares: (size: number, touching: boolean): string =>
    `This fleet cannot fit: its ships${touching ? '' : ' and the water between them'} need more squares than ${withArticle(`${size}×${size}`)} board has.`,
  noArrangement: (size: number, touching: boolean): string =>
    `This fleet cannot fit: no arrangement on ${withArticle(`${size}×${size}`)} board holds every ship${touching ? '' : ' without two touching'}.`,
});

export const modesText = topic('modes', {
  firstPlaces: 'First player, place your fleet',
  sameName: 'The two players need different names. Capital letters make no difference.',
  screenStyle: 'During the battle',
  styles: { curtain: 'Pass the device', sideBySide: 'Side by side' },
  styleNotes: {
    curtain: 'Each sees their own fleet, with a curtain between turns.',
    sideBySide: 'Only the two target grids show, so no curtain is needed.',
  },
  watchHeading: 'Computer against computer',
  watchDetail: 'Choose a level for each side and see how they hunt.',
  sides: { first: 'First side', second: 'Second side' },
  play: 'Play',
  pause: 'Pause',
  step: 'Step',
  showOdds: 'Odds',
  repeat: 'Repeat',
});

const { number } = grammarOf('en');

export const wardroomText = topic('wardroom', {
  welcome: 'Off duty. Any battle of yours will wait as you left it.',
  highScore: (score: number): string => `High score: ${number(score)}`,
  record: (level: number): string => `Record: level ${level}`,
});
