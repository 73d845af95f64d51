import type { Rules } from '../../engine/internal.ts';
import { topic } from '../topic.ts';

/** The first screen does without `Intl`, whose first use takes a tenth of the start-up. */
const list = (lengths: readonly number[]): string => lengths.join(', ').replace(/, (?=\d+$)/, ' and ');

const SHIPS = ['Submarine', 'Destroyer', 'Cruiser', 'Battleship', 'Carrier', 'Supercarrier'];

const TURNS = {
  again: 'A hit earns another shot.',
  alternate: 'One shot each, in turn.',
  salvo: 'A shot for each of your ships afloat.',
  solo: 'Sink them in as few shots as you can.',
};

export const commonText = topic('common', {
  appName: 'Battleship',
  pages: {
    computer: 'Against the computer',
    campaign: 'Campaign',
    local: 'Two players',
    online: 'Online',
    watch: 'Watch',
    daily: 'Daily',
    challenge: 'Sink my fleet',
    table: 'Table helper',
    review: 'Review',
    records: 'Records',
    wardroom: 'Wardroom',
    tiles: '2048',
    pongball: 'Pongball',
    menu: 'Menu',
  },
  navigation: 'Main',
  mute: 'Mute',
  loading: 'Loading…',
  close: 'Close',
  cancel: 'Cancel',
  dismiss: 'Dismiss',
  newGame: 'New game',
  yourWaters: 'Your waters',
  ship: (length: number): string => SHIPS[length - 1] ?? 'Ship',
  levels: { easy: 'Easy', normal: 'Normal', hard: 'Hard', admiral: 'Admiral' },
  presets: {
    standard: 'Standard',
    batalhaNaval: 'Batalha Naval',
    classic: 'Classic',
    salvo: 'Salvo',
    seaBattle: 'Sea Battle',
    arsenal: 'Arsenal',
    archipelago: 'Archipelago',
    junior: 'Junior',
    custom: 'Custom',
  },
  rules: 'Rules',
  describeRules: ({ size, lengths, touching, turns, weapons, islands }: Rules): string =>
    `${size}×${size}. ${lengths.length > 1 ? `Ships of ${list(lengths)}, which may ${touching ? 'touch' : 'not touch'}` : `One ship of ${list(lengths)}`}. ${TURNS[turns]}${weapons ? ' Misses load weapons.' : ''}${islands ? ' No ship may lie on an island.' : ''}`,
  notices: {
    damaged: 'Some saved data was damaged, so it has been set aside. You can play as usual.',
    newer:
      'Some saved data comes from a newer version of the game, so it has been set aside. You can play as usual.',
    unsaved: 'Browser storage is full or blocked. You can play on, but a reload will lose this game.',
    'load-failed': 'Part of the game could not be loaded. Check your connection and reload the page.',
  },
  update: { ready: 'A new version is ready. Your games are kept.', now: 'Update', later: 'Later' },
  elsewhere: {
    heading: 'Open in another tab',
    detail: 'This game is being played in another tab or window. Nothing is lost if you move it here.',
    takeOver: 'Play here',
  },
  crash: {
    heading: 'Something went wrong',
    detail: 'This part of the game failed to load or to run. Your games are saved.',
    reload: 'Reload',
    menu: 'Go to the menu',
  },
  notFound: { heading: 'Uncharted waters', detail: 'There is nothing at this address.' },
});

export const typingText = topic('typing', {
  command: 'Command',
  open: 'Type a command',
  empty: 'Type a square, such as B7.',
  tooLong: (limit: number): string => `That is too long: a command has at most ${limit} characters.`,
  unreadable: (text: string): string => `“${text}” is not a square. Type a letter and a number, such as B7.`,
  foreignLetter: (text: string, last: string): string =>
    `“${text}” is not a Latin letter. Columns run from A to ${last}.`,
  noSuchColumn: (text: string, last: string): string =>
    `There is no column ${text}. Columns run from A to ${last}.`,
  noSuchRow: (text: string, last: number): string => `There is no row ${text}. Rows run from 1 to ${last}.`,
  notInLine: 'The two ends must be in one row or one column.',
  tooManyEnds: 'Give only the ship’s two ends, such as D3,F3.',
  oneSquareOnly: 'Give one square only.',
  noSuchLength: (length: number): string =>
    length === 1
      ? 'No ship in this fleet is one square long. Give both ends, such as D3,F3.'
      : `No ship in this fleet is ${length} squares long.`,
});
