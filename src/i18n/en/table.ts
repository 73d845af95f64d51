import { grammarOf } from '../grammar.ts';
import { topic } from '../topic.ts';

const { count, list, percent } = grammarOf('en');

const squares = (length: number): string => count(length, { one: '# square', other: '# squares' });

export const tableText = topic('table', {
  thinking: 'The Admiral is thinking…',
  failed: 'The advice could not be worked out. Reload to try again: your entries are saved.',
  shot: (square: string, share: number, exact: boolean): string =>
    `The Admiral would fire at ${square}: ${exact ? '' : 'about '}${percent(share)}.`,
  salvo: (shots: readonly string[]): string => `The Admiral’s salvo: ${list(shots)}.`,
  restOfSalvo: (shots: readonly string[]): string => `Left in this salvo: ${list(shots)}.`,
  allSunk: (shots: number): string =>
    count(shots, {
      one: 'You sank the whole fleet in # shot.',
      other: 'You sank the whole fleet in # shots.',
    }),
  exact: (layouts: number): string =>
    count(layouts, {
      one: 'Each number is the chance of a ship, in per cent. Only # layout fits your entries.',
      other: 'Each number is the chance of a ship, in per cent. They are exact: # layouts fit your entries.',
    }),
  estimated:
    'Each number is the chance of a ship, in per cent. They are estimates: there are too many layouts to count.',
  ringed: 'The Admiral’s shots are ringed. It plans ahead, so they are not always the likeliest squares.',
  fleet: 'The fleet that you are hunting',
  howTo:
    'For a game on paper or plastic. Call your shot, then enter what you are told. Fired somewhere else? Choose that square first.',

  resultAt: (square: string): string => `Result at ${square}`,
  result: 'Result',
  outcomes: { miss: 'Miss', hit: 'Hit', sunk: 'Sunk' },
  keys: 'Type M for miss, H for hit, S for sunk or U for undo, then Enter.',
  selected: (square: string): string => `${square} chosen. Miss, hit or sunk?`,
  chooseFirst: 'Choose the square that you fired at first.',
  whichShip: 'Which ship sank?',
  whichShipDetail: 'More than one ship fits these hits. Ask your opponent which it was.',
  wreck: (ship: string, from: string, to: string): string =>
    from === to ? `${ship}, ${from}` : `${ship}, ${from} to ${to}`,
  undone: (square: string): string => `${square} taken back.`,
  howToCorrect: 'To correct an entry, choose its square.',
  selectedEntry: (square: string, result: string): string =>
    `${square}: ${result}. Choose another result, or take it back.`,
  takeBack: 'Take back',
  noEntry: (square: string): string => `${square} has no result to take back.`,
  corrected: (square: string, was: string, now: string): string => `${square} changed from ${was} to ${now}.`,
  correctionUndone: 'Correction undone.',
  correctQuestion: (square: string): string => `Change ${square}?`,
  correctDetail: (entries: readonly string[]): string =>
    `These later entries would no longer fit, and would be taken back: ${list(entries)}.`,
  correct: 'Change it',
  enterAgain: (entries: readonly string[]): string => `Enter again: ${list(entries)}.`,
  volleySize: 'Your ships afloat',
  volleyNote: 'You have a shot for each.',

  newGameQuestion: 'Start a new game?',
  newGameDetail: 'All your entries will be cleared.',
  clear: 'Clear the board',
  keep: 'Keep them',

  typeResult: 'B7 miss, or “help”',
  help: 'Type a square and its result: “B7 miss”, “B7 hit” or “B7 sunk”. Add a wreck’s ends where needed: “B7 sunk B5 B7”. A result alone is for the chosen square. “Undo” takes one back. A new result corrects an entry, and “undo B7” takes it back.',
  notThatShip: (ship: string, square: string): string => `No ${ship} can have sunk at ${square}.`,
  noSuchResult: (text: string): string => `“${text}” is not a result. Type miss, hit or sunk.`,
  /** Extra words for the Command box. The English ones always work too. */
  vocabulary: { miss: ['miss'], hit: ['hit'], sunk: ['sunk'], undo: ['undo'], help: ['help'] },

  weapons: {
    advice: (move: string): string => `The Admiral’s move: ${move}.`,
    call: (move: string): string => `Call it: ${move}`,
    awaited: {
      sonar: 'How many ship squares did the sonar count?',
      torpedo: 'Choose where the torpedo struck, or enter a miss.',
      strike: 'Enter the air strike’s results, square by square.',
    },
    readingAt: (square: string): string => `Sonar reading at ${square}`,
    whereStruck: 'Choose the square where the torpedo struck first.',
    lost: 'I lost a ship',
    lossNoted: 'A lost ship gives you a charge.',
    undone: 'Last move taken back.',
    help: 'For weapons, type “sonar E5 2”, “torpedo A5 east” or “strike E5”, and then the results. Type “lost” when you lose a ship.',
    vocabulary: { lost: ['lost'] },
  },

  refusals: {
    'against-sonar': 'That result does not fit the sonar readings. Check it, or correct a reading.',
    'weapon-open': 'Enter the weapon’s results first, or undo it.',
    island: (square: string): string => `${square} is an island.`,
    'all-sunk': 'The whole fleet is sunk already.',
    'no-fleet-fits':
      'With that result, the ships afloat cannot all fit. Check it, or correct an earlier slip.',
    'already-entered': (square: string): string => `${square} has that result already.`,
    'beside-wreck': (square: string): string => `${square} is next to a wreck, and ships may not touch.`,
    'corner-to-corner': (square: string): string =>
      `That square is corner to corner with the hit at ${square}, and ships may not touch.`,
    'must-sink': (square: string): string => `A hit at ${square} would sink a ship. Enter it as sunk.`,
    'must-hit': (square: string): string => `Every fleet that fits your entries has a ship on ${square}.`,
    'no-ship-there': (square: string): string => `No ship still afloat has room to lie on ${square}.`,
    'strands-hit': (square: string): string =>
      `That would leave no ship that could explain the hit at ${square}.`,
    'wreck-touches-hit': (square: string): string =>
      `That wreck would touch the hit at ${square}, and ships may not touch.`,
    'wreck-elsewhere': (square: string): string => `The wreck must include the shot at ${square}.`,
    'wreck-not-hit': (square: string): string => `That ship cannot have sunk: ${square} is not an open hit.`,
    'no-wreck': (square: string, lengths: readonly number[]): string =>
      `Nothing can sink at ${square}: too few hits are in line with it. Lengths afloat: ${list(lengths)}.`,
    'no-room': (length: number): string => `That would leave no room for the ship of ${squares(length)}.`,
    'not-afloat': (length: number): string => `No ship of ${squares(length)} is still afloat.`,
  },
});
