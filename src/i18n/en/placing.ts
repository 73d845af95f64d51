import { grammarOf } from '../grammar.ts';
import { topic } from '../topic.ts';

const { count } = grammarOf('en');

export const placingText = topic('placing', {
  heading: 'Place your fleet',
  headingFor: (player: string): string => `${player}, place your fleet`,
  byMouse: 'Drag a ship onto the sea. Right-click it, or press R, to turn it.',
  byTouch: 'Drag a ship onto the sea. Tap it to turn it.',
  keys: 'Enter picks a ship up and drops it, the arrow keys move it, R turns it and Delete sends it back to the dock.',
  dock: 'Dock',
  toPlace: (ships: number): string => (ships === 0 ? 'All placed' : `${ships} to place`),
  shuffle: 'Shuffle',
  clear: 'Clear',
  turn: 'Turn',
  start: 'Start battle',
  restAtRandom: 'Ships left in the dock are placed at random.',
  typeEnds: 'Or type the ends: D3,F3',
  water: 'water',
  margin: 'water, next to a ship',
  inDock: (ship: string): string => `${ship}, in dock`,
  lying: (ship: string, from: string, to: string): string =>
    `${ship}, ${from === to ? from : `${from} to ${to}`}`,
  notAllowed: (lying: string, reason: string): string => `${lying}, not allowed: ${reason}`,
  clashes: {
    overlap: (ship: string, other: string): string => `${ship} overlaps ${other}`,
    touch: (ship: string, other: string): string => `${ship} touches ${other}`,
  },
  picked: (ship: string, upright: boolean): string =>
    `${ship} picked up, ${upright ? 'upright' : 'across'}. Choose a square for it.`,
  carrying: (lying: string): string => `${lying}. Arrows move, R turns, Enter drops.`,
  placed: (lying: string): string => `${lying}.`,
  docked: (ship: string): string => `${ship} is back in the dock.`,
  pickFirst: 'Pick a ship first.',
  shuffled: 'Fleet shuffled.',
  cleared: 'Every ship is back in the dock.',
  noRoom: 'No room was found for the ships in the dock. Move a ship, or Shuffle.',

  yourName: 'Your name',
  secondName: 'Second player’s name',
  optional: 'Optional',
  level: 'Opponent',
  levelNotes: {
    easy: 'Fires at random. It never sees your ships.',
    normal: 'Closes in after a hit. It never sees your ships.',
    hard: 'Sweeps the sea in a pattern and follows lines of hits.',
    admiral: 'Plays the odds, and remembers how you place your ships.',
  },
  remembers: (fleets: number): string =>
    count(fleets, { one: 'It remembers # fleet of yours.', other: 'It remembers # fleets of yours.' }),
  seenLayout: 'The Admiral has seen your last layout and may try it first.',
  restore: 'Bring it back',
  restored: 'Your last layout is back.',
  reuse: {
    question: 'Use a layout that the Admiral has seen?',
    detail: 'It remembers this layout and may try it first. You could lose without firing a shot.',
    yes: 'Use it anyway',
    no: 'Change it',
  },
  forget: 'Make it forget',
  forgotten: 'It has forgotten your fleets.',
  editRules: 'Edit',
  compareRules: 'Compare the rule sets',
  presetNotes: {
    standard: 'Four ships, and a hit earns another shot.',
    batalhaNaval: 'A one-square Submarine hides among five ships.',
    classic: 'Five ships, and one shot each in turn.',
    salvo: 'Fire a shot for each of your ships afloat.',
    seaBattle: 'Ten small ships that may not touch.',
  },
  levelAndRules: 'Level and rules',
  nameAndRules: 'Name and rules',
  toBoard: 'Board',

  modes: 'Modes',
  tabs: { computer: 'Computer', local: 'Two players', online: 'Online', daily: 'Daily', menu: 'More' },
  resume: 'Resume',
  underway: 'In progress',
  dailyStreak: (days: number): string => `${days}-day streak`,
  winStreak: (wins: number): string => `${wins} wins in a row`,
});
