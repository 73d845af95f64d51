import { withArticle } from '../english-grammar.ts';
import { grammarOf } from '../grammar.ts';
import { topic } from '../topic.ts';

const { count, list, number, percent } = grammarOf('en');

const shots = (fired: number): string => count(fired, { one: '# shot', other: '# shots' });

/** Rounding never makes a chance look like none, or like a certainty. */
function chance(share: number): string {
  if (share > 0 && share < 0.005) return 'under 1%';
  return share >= 0.995 && share < 1 - 1e-9 ? 'over 99%' : percent(share);
}

function aChance(share: number): string {
  const figure = chance(share);
  return /^[a-z]/.test(figure) ? `a chance of ${figure}` : `${withArticle(figure)} chance`;
}

/** A shot beside the one that it is measured against. */
export interface Comparison {
  readonly square: string;
  readonly chance: number;
  readonly best: string;
  readonly bestChance: number;
}

const compare = (shot: Comparison): string =>
  `${shot.square} had ${aChance(shot.chance)}; ${shot.best} had ${chance(shot.bestChance)}.`;

const fits = (ways: number): string => `A ship could lie ${count(ways, { one: '# way', other: '# ways' })}`;
const openSquares = (open: number): string => count(open, { one: '# open square', other: '# open squares' });

export const reviewText = topic('review', {
  heading: 'Review',
  nothing: {
    heading: 'No game to review',
    detail: 'Finish a game and press Review, or choose a past game in Records.',
  },
  endings: {
    sunk: (winner: string, fired: number): string => `${winner} sank the fleet in ${shots(fired)}.`,
    resigned: (loser: string): string => `${loser} resigned.`,
    absent: (loser: string): string => `${loser} did not come back.`,
    shells: (loser: string): string => `${loser} ran out of shells.`,
    flagship: (loser: string): string => `${loser} lost the ship that mattered.`,
    unfinished: 'The game broke off.',
  },
  /** In place of the sentences that name a player, where that player is the reader. */
  yours: {
    sunk: (fired: number): string => `You sank the fleet in ${shots(fired)}.`,
    resigned: 'You resigned.',
    absent: 'You were away too long.',
    shots: 'Your shots',
    noShots: 'You fired no shots.',
    hiding: 'Your hiding',
    'not-revealed': 'Your fleet was never revealed, so its answers are unchecked.',
    cheated: 'Your fleet failed its check. Grades go by the answers given, and luck means little.',
  },
  back: 'Back',
  share: 'Share replay',
  shareNote: 'The whole game is in this link, with the names and fleets. Nothing is stored anywhere else.',
  link: 'Replay link',
  spoiler: {
    warning: 'This replay gives away today’s Daily fleet. Send it only to those who have played.',
    heading: 'Spoiler ahead',
    detail: 'This replay shows the fleet of a Daily that you have not finished yet.',
    play: 'Play the Daily first',
    show: 'Show it anyway',
  },

  verdict: {
    aims: {
      superb: 'Superb shooting',
      sound: 'Sound shooting',
      uneven: 'Uneven shooting',
      guesswork: 'Mostly guesswork',
    },
    lucky: (aim: string): string => `${aim}, good luck`,
    unlucky: (aim: string): string => `${aim}, bad luck`,
    tooFew: 'Too few shots to judge',
    habit: (habit: string, times: number): string => `Costliest habit: ${habit} (${shots(times)}).`,
    noHabit: 'No mistake became a habit.',
    lesson: 'Take the lesson',
  },
  habits: {
    'follow-up': { name: 'not finishing a ship', advice: 'After a hit, fire beside it and follow the line.' },
    lattice: { name: 'firing beside misses', advice: 'Space the shots out, as on a chessboard.' },
    room: { name: 'firing into tight spots', advice: 'Look where the ships that are left have room.' },
    weapons: {
      name: 'poor use of weapons',
      advice: 'Use a loaded weapon, where it covers the most open water.',
    },
  },
  costliest: (place: string): string => `Costliest · ${place}`,
  mistakes: {
    'no-room': 'No ship fits here',
    'left-wounded': 'Left a wounded ship',
    'left-line': 'Left the line of hits',
    'beside-misses': 'Beside a miss',
    cramped: 'Little room',
    'wrong-side': 'The tighter side',
    'weapon-ready': 'A weapon was ready',
    'weapon-misspent': 'Charge poorly spent',
  },
  why: {
    gap: ({ square }: Comparison, gap: number, shortest: number): string =>
      `The gap at ${square} is ${count(gap, { one: '# square', other: '# squares' })} long, and the shortest ship that is left needs ${shortest}.`,
    ruledOut: (shot: Comparison): string =>
      `The answers so far leave no ship that could be at ${shot.square}. ${shot.best} had ${aChance(shot.bestChance)}.`,
    'left-wounded': (shot: Comparison, hits: readonly string[]): string =>
      `The ship hit at ${list(hits)} was still afloat. ${shot.best}, beside it, had ${aChance(shot.bestChance)}; ${shot.square} had ${chance(shot.chance)}.`,
    'left-line': (shot: Comparison, hits: readonly string[]): string =>
      `The hits at ${list(hits)} were in line, so the ship most likely ran on to ${shot.best}. ${shot.square} had ${aChance(shot.chance)}.`,
    'beside-misses': (shot: Comparison, ways: number, bestWays: number): string =>
      `${shot.square} is beside a miss, so it rules out little. ${fits(ways)} there, and ${bestWays} at ${shot.best}.`,
    'wrong-side': (shot: Comparison, ways: number, bestWays: number): string =>
      `The wounded ship could run through ${shot.square} in ${count(ways, { one: '# way', other: '# ways' })}, and through ${shot.best} in ${bestWays}. Try the side with more room first.`,
    cramped: (shot: Comparison, ways: number, bestWays: number): string =>
      `The ships that are left had little room at ${shot.square}. ${fits(ways)} there, and ${bestWays} at ${shot.best}.`,
  },
  weapons: {
    moveOf: (move: number, total: number): string => `Move ${move} of ${total}`,
    prospects: {
      shell: (move: string, share: number): string => `${move}: ${chance(share)} to hit.`,
      attack: (move: string, share: number, open: number): string =>
        `${move}: ${chance(share)} to hit, across ${openSquares(open)}.`,
      sonar: (move: string, open: number): string => `${move} looked at ${openSquares(open)}.`,
    },
    best: 'No move made better use of the charge.',
    better: {
      chance: (move: string, share: number): string => `${move} was better, with ${aChance(share)} to hit.`,
      hits: (move: string, hits: number, own: number): string =>
        `${move} was better: it would make ${number(hits, 1)} hits on average, against ${number(own, 1)}.`,
      clears: (move: string, cleared: number, own: number): string =>
        `${move} was better: it would try ${number(cleared, 1)} squares on average, against ${number(own, 1)}.`,
      search: (move: string): string => `${move} was better: it does more for the rest of the search.`,
      save: (move: string, share: number): string =>
        `${move} was better: it had ${aChance(share)} to hit, and saves the charge.`,
      survey: (move: string, open: number): string =>
        `${move} was better: it looks at ${openSquares(open)} and keeps the turn.`,
      reading: (move: string): string =>
        `${move} was better: its reading was harder to guess, so it tells more.`,
    },
    read: (reading: number): string => `It read ${reading}.`,
    hit: (hits: number): string => `The attack made ${count(hits, { one: '# hit', other: '# hits' })}.`,
    missed: 'The attack missed.',
  },

  sides: 'Whose shots',
  skill: 'Skill',
  luck: 'Luck',
  working: 'Analysing',
  failed: 'The analysis stopped before it was done. Your game is safe.',
  resume: 'Resume analysis',
  reload: 'Reload',

  shotsOf: (player: string): string => `${player}’s shots`,
  showShips: 'Ships',
  bestShot: 'Best shot',
  showOdds: 'Odds',
  showEstimates: 'Rough odds',
  position: 'Position',
  shotOf: (shot: number, total: number): string => `Shot ${shot} of ${total}`,
  salvoShot: (salvo: number, shot: number, total: number): string =>
    `Salvo ${salvo}, shot ${shot} of ${total}`,
  finalPosition: 'Final position',
  steps: { first: 'First shot', previous: 'Previous shot', next: 'Next shot', last: 'Final position' },
  nextMistake: 'Next slip',
  keys: { step: 'step', ends: 'first, last', mistake: 'next slip', side: 'other side' },

  grades: { best: 'Best', good: 'Good', loose: 'Loose', wasted: 'Wasted' },
  reasons: {
    certain: ({ square }: Comparison): string => `${square} was sure to hit.`,
    likeliest: (shot: Comparison): string =>
      `${shot.square} had ${aChance(shot.chance)}, and no square had more.`,
    salvo: (shot: Comparison): string =>
      `${shot.square} had ${aChance(shot.chance)}, as good as the Admiral’s choice for this salvo.`,
    spare: ({ square }: Comparison): string =>
      `No ship could be at ${square}, but the salvo had a shot to spare.`,
    asGood: (shot: Comparison): string => `${shot.square} had ${aChance(shot.chance)}, about as good as any.`,
    pattern: (shot: Comparison): string =>
      `${compare(shot)} Even so, the Admiral rates it well for the search.`,
    good: (shot: Comparison): string => `A sound shot. ${compare(shot)}`,
    loose: compare,
    inSalvo: (shot: Comparison): string =>
      `${shot.square} had ${aChance(shot.chance)}; the Admiral’s salvo has ${shot.best} instead, with ${chance(shot.bestChance)}.`,
    wasted: (shot: Comparison): string =>
      `No ship could have been at ${shot.square}; ${shot.best} had ${aChance(shot.bestChance)}.`,
  },
  outcomes: {
    miss: 'The shot missed.',
    unlucky: 'The shot missed, which was bad luck.',
    hit: 'The shot hit.',
    lucky: 'The shot hit, against the odds.',
    sunk: (ship: string): string => `The shot sank the ${ship}.`,
  },
  weighing: (square: string): string => `Weighing up ${square}…`,
  ungraded: (square: string): string =>
    `No fleet fits the answers given before ${square}, so it has no grade.`,
  noShots: (player: string): string => `${player} fired no shots.`,
  summary: (fired: number, hits: number, expected: number): string =>
    `${shots(fired)} made ${count(hits, { one: '# hit', other: '# hits' })}. With even luck they would have made ${number(expected, 1)}.`,
  fired: (fired: number): string => `${shots(fired)} fired.`,
  ignoresHabit:
    'Grades assume a fleet hidden at random, so they give no credit for using the commander’s habit.',
  unverified: {
    'not-revealed': (player: string): string =>
      `${player}’s fleet was never revealed, so its answers are unchecked.`,
    cheated: (player: string): string =>
      `${player}’s fleet failed its check. Grades go by the answers given, and luck means little.`,
  },

  graph: 'The worth of each shot',
  shotList: 'Every shot',
  listedShot: (shot: number, square: string, facts: readonly string[]): string =>
    `${shot}. ${[square, ...facts].join(', ')}`,
  explain: 'What the scores mean',
  explanations: [
    'On the board, a frame marks the shot taken and a ring a better one, each with its chance of a ship.',
    'Each shot is graded on what was known when it was fired, never on whether it hit.',
    'Skill runs from 0 to 100: how near the shots came to the best one on offer, on average.',
    'Luck is in hits: those made, less those that the chosen squares would bring on average.',
    'The odds take every fleet that fits the board so far as equally likely.',
  ],

  hiding: {
    heading: (player: string): string => `${player}’s hiding`,
    soloHeading: 'The fleet’s hiding',
    fleet: 'This fleet',
    random: 'A random fleet',
    shots,
    note: 'What the Admiral, with no memory, needs on average.',
    noteUnarmed: 'What the Admiral, with no memory and no weapons, needs on average.',
    verdicts: {
      harder: 'Well hidden: harder to sink than a random fleet.',
      alike: 'About as hard to sink as a random fleet.',
      easier: 'Easier to sink than a random fleet.',
    },
    waiting: 'The Admiral is hunting this fleet…',
    unknown: 'There is no verified fleet to rate.',
  },

  retry: {
    start: 'Try again',
    offer: (total: number): string =>
      count(total, { one: 'Retry the costliest shot.', other: 'Retry the # costliest shots.' }),
    waiting: 'Grading the shots…',
    flawless: 'Every shot was among the best.',
    offerGood: 'No shot was loose or wasted, but even a good one can be bettered.',
    heading: (current: number, total: number): string => `Try again: ${current} of ${total}`,
    prompt: (shot: number, square: string): string => `Shot ${shot} went to ${square}. Find a better square.`,
    promptArmed: (number: number, move: string): string =>
      `Move ${number}: ${move}. Find a better move, with any weapon that is ready.`,
    betterMove: (move: string): string => `${move}: there is a better move. Have another go.`,
    restOfSalvo: (squares: readonly string[]): string => `The rest of the salvo goes to ${list(squares)}.`,
    same: (square: string): string => `${square} was the shot in the game. Look for a better one.`,
    closed: (square: string): string => `${square} is not open. Choose another square.`,
    warmer: (square: string, share: number): string =>
      `${square} had ${aChance(share)}. There is a better square: have another go.`,
    empty: (square: string): string => `No ship could be at ${square}. Have another go.`,
    yourShot: 'Your shot',
    solved: 'Found it!',
    answer: (shot: Comparison): string =>
      `${shot.best} had ${aChance(shot.bestChance)}; ${shot.square} had ${chance(shot.chance)}.`,
    reveal: 'Show answer',
    next: 'Next',
    finish: 'Finish',
    leave: 'Back to review',
  },
});
