import { grammarOf } from '../grammar.ts';
import { topic } from '../topic.ts';

const { count, number, percent } = grammarOf('en');

const games = (total: number): string => count(total, { one: '# game', other: '# games' });
const shots = (total: number): string => count(total, { one: '# shot', other: '# shots' });

export const recordsText = topic('records', {
  onRecord: (total: number): string => `${games(total)} on record in this browser.`,
  empty: {
    heading: 'A clean logbook',
    detail:
      'Finish a game against the computer or a friend and it is written here. Missions, practice games, watched games and solo hunts stay out.',
    play: 'Play a game',
  },
  troubles: {
    blocked:
      'This browser is blocking the storage that holds the records, so earlier games cannot be shown. New results wait beside your saves. Export them to keep them safe.',
    full: 'Browser storage is too full to file your latest results. They wait beside your saves. Export them to keep them safe.',
  },
  damaged: (total: number): string =>
    count(total, {
      one: '# stored game cannot be read and is left out. It has not been deleted.',
      other: '# stored games cannot be read and are left out. They have not been deleted.',
    }),

  player: 'Player',
  unnamed: 'Unnamed player',
  guest: 'Unnamed guest',
  allRules: 'All rules',
  customExtras: {
    weapons: 'weapons',
    random: 'new islands each game',
    drawn: (land: number): string => `islands (${land})`,
  },
  customRules: (size: number, lengths: readonly number[], touching: boolean, turns: string): string =>
    `${size}×${size}, ships ${lengths.join('-')}${touching ? '' : ' apart'}, ${turns.toLowerCase()}`,

  wins: 'Wins',
  winsOutOf: (total: number, share: number): string => `${percent(share)} of ${games(total)}`,
  currentStreak: 'Current streak',
  longestStreak: 'Longest streak',
  winsInARow: (total: number): string => count(total, { one: '# win', other: '# wins' }),
  lossesInARow: (total: number): string => count(total, { one: '# loss', other: '# losses' }),
  highestLevel: 'Highest level beaten',
  noneYet: 'None yet',

  byOpponent: 'By opponent',
  byRules: 'By rule set',
  opponent: 'Opponent',
  people: { human: 'On this device', remote: 'Online' },
  won: 'Won',
  lost: 'Lost',
  fewest: 'Fewest shots',
  none: 'None',

  bests: 'Fewest shots to win',
  bestsNote: 'Among everyone who plays here. Only a win that sinks the whole fleet counts.',
  shots: 'Shots',
  holder: 'Holder',
  date: 'Date',

  trend: 'Shots over time',
  trendNote: (gamesPerPoint: number): string =>
    gamesPerPoint === 1
      ? 'The shots fired in each game that was fought to the end. Fewer in a win is better.'
      : `The mean shots fired in each run of ${games(gamesPerPoint)} fought to the end. Fewer in a win is better.`,
  trendEmpty: 'The chart begins with the first game that is fought to the last ship.',
  trendPicture: (total: number, from: string, to: string): string =>
    `Chart of the shots fired in ${games(total)}, from ${from} to ${to}.`,
  trendWins: (first: number, last: number): string =>
    `Wins took ${shots(first)} at first and ${shots(last)} most recently.`,
  trendTable: 'The chart as a table',
  shotsInWins: 'Shots in a win',
  shotsInLosses: 'Shots in a loss',
  period: (from: string, to: string): string => (from === to ? from : `${from} to ${to}`),

  skill: {
    heading: 'Skill over time',
    note: (gamesPerPoint: number): string =>
      `From 0 to 100: how near the shots came to the best on offer, ${gamesPerPoint === 1 ? 'in each game' : `in each run of ${games(gamesPerPoint)}`}.`,
    empty: 'The chart begins with the first game of ten shots or more.',
    column: 'Skill',
    picture: (from: string, to: string, first: number, last: number): string =>
      `Chart of skill from ${from} to ${to}: ${first} at first and ${last} most recently.`,
    grading: (total: number): string => `Grading ${games(total)}…`,
    failed: (total: number): string => `${games(total)} could not be graded. Reload to try again.`,
  },

  admiral: {
    heading: 'What the Admiral knows about you',
    nothing: 'Nothing yet. It studies each fleet that you hide from it, or in the campaign.',
    map: 'Where you hide',
    square: (used: number, fleets: number): string => `a ship in ${used} of ${games(fleets)}`,
    note: (fleets: number): string =>
      `The larger the light, the more often a ship lay there in the ${games(fleets)} that it has studied.`,
    studying: 'Looking for a habit…',
    none: 'It is not sure of any habit so far.',
    failed: 'The search for a habit failed. Reload to try again.',
    habits: {
      repeats: 'You use the same layouts again.',
      rim: 'You tend to hide along the edges.',
      inland: 'You tend to keep away from the edges.',
      left: 'You favour the left side.',
      right: 'You favour the right side.',
      top: 'You favour the top half.',
      bottom: 'You favour the bottom half.',
      flat: 'You tend to lay your ships across.',
      upright: 'You tend to stand your ships upright.',
      apart: 'You tend to keep your ships from touching.',
      huddled: 'You tend to huddle your ships together.',
    },
  },

  pastGames: 'Past games',
  wonAgainst: (opponent: string): string => `Won against ${opponent}`,
  lostTo: (opponent: string): string => `Lost to ${opponent}`,
  onlineOpponent: (name: string): string => (name ? `${name}, online` : 'a friend online'),
  shotsFired: shots,
  tooNested: (depth: number, parts: number): string =>
    `This file is nested more than ${depth} deep or has more than ${number(parts)} lists and objects, which no backup has.`,
  causes: { resigned: 'by resignation', absent: 'by forfeit' },
  review: 'Review',
  reviewDamaged: 'That game’s log is damaged, so it cannot be reviewed. It has not been deleted.',
  pages: 'Pages of past games',
  newest: 'Newest',
  newer: 'Newer',
  older: 'Older',
  oldest: 'Oldest',
  range: (first: number, last: number, total: number): string =>
    `${number(first)} to ${number(last)} of ${number(total)}`,
});

export const backupText = topic('backup', {
  heading: 'Backup',
  detail:
    'One file holds your games, settings, saves and scores. Importing it adds to what is here, never counts a game twice and brings a game in progress up to date.',
  export: 'Export',
  import: 'Import',
  file: 'Backup file',
  exporting: 'Writing the backup…',
  exported: (total: number): string => `Exported ${games(total)}, with your settings and saves.`,
  exportedInParts: (total: number, files: number): string =>
    `Exported ${games(total)} in ${number(files)} files, so that each is small enough to import.`,
  exportedWithoutRecords: (total: number): string =>
    `Exported your settings, your saves and ${games(total)} not yet filed. Earlier games could not be read, because storage is blocked.`,
  checking: 'Checking the file…',
  progress: 'Games checked',
  nothingNew: 'Nothing new was found in this file.',
  conflicts: (total: number): string =>
    count(total, {
      one: '# game ended differently here, and keeps that result.',
      other: '# games ended differently here, and keep those results.',
    }),
  skipped: (pages: string): string =>
    `Skipped, because what is saved here is different and was kept: ${pages}.`,
  erasure:
    'Your games live only in this browser. The game asks the browser to keep them, but Safari may erase them after a week without a visit unless the game is on your Home Screen. Export now and then.',
  imported: (added: number, known: number, items: number): string =>
    [
      added > 0 ? `Imported ${games(added)}.` : '',
      known > 0 ? count(known, { one: '# game was here already.', other: '# games were here already.' }) : '',
      items > 0 ? 'Settings and saves were merged.' : '',
    ]
      .filter(Boolean)
      .join(' '),

  refused: (cause: string): string => `${cause} Nothing was imported.`,
  tooLarge: (megabytes: number, limit: number): string =>
    `This file is ${number(megabytes, 1)} MB, and the most that can be imported is ${limit} MB.`,
  tooNested: (depth: number, parts: number): string =>
    `This file is nested more than ${depth} deep or has more than ${number(parts)} lists and objects, which no backup has.`,
  causes: {
    unreadable: 'The browser could not read this file.',
    empty: 'This file is empty.',
    'not-a-backup': 'This file is not a Battleship backup. Choose the .json file that Export made.',
    encoding: 'This backup’s text cannot be decoded. Save it again as UTF-8.',
    truncated: 'This backup is cut short: its end is missing. Copy or export it again.',
    damaged: 'This backup is damaged: it is not valid JSON, or one of its parts is missing.',
    newer: 'This backup comes from a newer version of the game. Update, then try again.',
    storage: 'Browser storage is full or blocked.',
    cancelled: 'The import was cancelled.',
  },
  gameCauses: {
    'damaged-game': (position: number): string => `Game ${number(position)} in this backup is damaged.`,
    'illegal-game': (position: number): string => `Game ${number(position)} in this backup breaks the rules.`,
    'not-a-result': (position: number): string =>
      `Game ${number(position)} in this backup is unfinished, or of a kind that stays out of the records.`,
  },
  itemCauses: {
    'damaged-item': (name: string): string => `The item “${name}” in this backup is damaged.`,
    'unknown-item': (name: string): string =>
      `This backup holds an item, “${name}”, that this version of the game does not know.`,
  },
});
