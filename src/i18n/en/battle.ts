import { withArticle } from '../english-grammar.ts';
import { grammarOf } from '../grammar.ts';
import { topic } from '../topic.ts';

const { count, list, percent } = grammarOf('en');

const shots = (number: number): string => count(number, { one: '# shot', other: '# shots' });

export const battleText = topic('battle', {
  heading: 'Battle',
  enemyWaters: 'Enemy waters',
  watersOf: (player: string): string => `${player}’s waters`,
  hiddenFleet: 'Hidden fleet',
  you: 'You',
  player: (number: number): string => `Player ${number}`,
  /** A level as the subject of a sentence. */
  computers: { easy: 'Easy', normal: 'Normal', hard: 'Hard', admiral: 'Admiral' },
  commanders: {
    bosun: 'Bosun',
    shepherd: 'Shepherd',
    smuggler: 'Smuggler',
    hermit: 'Hermit',
    duchess: 'Duchess',
    surveyor: 'Surveyor',
    admiral: 'Admiral',
  },
  titles: {
    captain: 'Captain',
    commodore: 'Commodore',
    commander: 'Commander',
    lieutenant: 'Lieutenant',
    skipper: 'Skipper',
    navigator: 'Navigator',
    ensign: 'Ensign',
    admiral: 'Admiral',
  },
  afloat: (ships: number): string => `${ships} afloat`,
  allSunk: 'All sunk',
  hits: (hits: number): string => count(hits, { one: '# hit', other: '# hits' }),
  yourFleet: 'Your fleet',
  fleetOf: (player: string): string => `${player}: fleet`,
  shipAfloat: (ship: string): string => `${ship}, afloat`,
  shipDamaged: (ship: string, hits: number, length: number): string =>
    `${ship}, afloat, ${hits} of ${length} hit`,
  shipSunk: (ship: string): string => `${ship}, sunk`,
  squares: {
    unknown: 'unknown',
    water: 'water',
    island: 'island',
    miss: 'miss',
    hit: 'hit',
    marked: 'marked',
    best: 'best shot',
    sunk: (ship: string): string => `sunk ${ship}`,
    reading: (reading: number): string => `sonar ${reading}`,
    chance: (share: number): string => `${percent(share)} chance`,
  },

  /** The viewer's own shot. */
  yours: {
    miss: (square: string): string => `Miss at ${square}.`,
    hit: (square: string): string => `Hit at ${square}.`,
    sunk: (square: string, ship: string): string => `${ship} sunk at ${square}!`,
  },
  theirs: {
    miss: (player: string, square: string): string => `${player} missed at ${square}.`,
    hit: (player: string, square: string): string => `${player} hit ${square}.`,
    sunk: (player: string, square: string, ship: string): string => `${player} sank a ${ship} at ${square}.`,
    hitYours: (player: string, square: string, ship: string): string =>
      `${player} hit your ${ship} at ${square}.`,
    sunkYours: (player: string, square: string, ship: string): string =>
      `${player} sank your ${ship} at ${square}.`,
  },
  /** `player` is null for the viewer's own salvo. */
  salvo: (player: string | null, hits: number, fired: number, sunk: readonly string[]): string =>
    `${player ?? 'You'} hit ${hits} of ${fired}${sunk.length > 0 ? ` and sank: ${list(sunk)}` : ''}.`,
  weapons: { shell: 'Shell', sonar: 'Sonar', torpedo: 'Torpedo', strike: 'Air strike' },
  headings: { east: 'east', south: 'south', west: 'west', north: 'north' },
  moves: {
    shell: (square: string): string => `Shell at ${square}`,
    sonar: (square: string): string => `Sonar at ${square}`,
    torpedo: (square: string, heading: string): string => `Torpedo from ${square} heading ${heading}`,
    strike: (square: string): string => `Air strike on ${square}`,
  },
  /** In these, too, `player` is null for the viewer. */
  pinged: (player: string | null, square: string, found: number): string =>
    `${player ? `${player}’s sonar` : 'Sonar'} at ${square} finds ${found === 0 ? 'no ship' : count(found, { one: '# ship square', other: '# ship squares' })}.`,
  struckNothing: {
    torpedo: (player: string | null, square: string): string =>
      `${player ? `${player}’s torpedo` : 'Torpedo'} from ${square} struck nothing.`,
    strike: (player: string | null, square: string): string =>
      `${player ? `${player}’s air strike` : 'Air strike'} on ${square} missed.`,
  },
  missesAt: (squares: readonly string[]): string => `Only water at ${list(squares)}.`,
  weaponReady: 'A weapon is ready.',
  prompts: {
    open: 'Your turn: fire at the enemy’s waters.',
    fire: 'Your turn.',
    again: 'Fire again.',
    next: 'Fire at will.',
    mark: (squares: number): string => count(squares, { one: 'Mark # square.', other: 'Mark # squares.' }),
    markMore: (squares: number): string => `Mark ${squares} more.`,
    attack: 'Now attack.',
    aim: {
      sonar: 'Sonar: choose the middle of a 3×3.',
      torpedo: 'Torpedo: choose an edge arrow.',
      strike: 'Air strike: choose the middle of an X.',
    },
    salvoReady: 'Salvo ready.',
    turnOf: (player: string): string => `${player}’s turn.`,
    unanswered: 'Waiting for the answer.',
    waiting: (player: string): string => `Waiting for ${player}.`,
    paused: 'Paused.',
  },
  timeRanOut: 'Time ran out, so the clock took the shot.',
  timeRanOutFor: (player: string): string => `Time ran out for ${player}, so the clock took the shot.`,
  placedForYou: (ships: number): string =>
    count(ships, {
      one: 'Your last ship was placed at random.',
      other: '# of your ships were placed at random.',
    }),
  soloScore: (fired: number, hits: number, target: number): string =>
    `${shots(fired)}, ${hits} of ${target} hits`,
  elapsed: 'Time played',
  practice: 'Practice',
  series: (own: number, other: number): string => `Games ${own}–${other}`,
  /** `opener` is null where that is the reader. */
  rematchNote: (own: number, other: number, opener: string | null): string =>
    `Rematch. Games stand at ${own}–${other}, and ${opener ? `${opener} fires` : 'you fire'} first.`,
  secondsLeft: (seconds: number): string => count(seconds, { one: '# second left', other: '# seconds left' }),
  refusals: {
    'already-fired': 'You have already fired there. Choose another square.',
    'known-water': 'That square is next to a wreck, so it is water. Choose another.',
    'repeated-square': 'A salvo cannot fire at one square twice.',
    'off-board': 'That square is off the board.',
    island: 'That square is an island. Choose another.',
    'no-weapons': 'These rules have no weapons.',
    'not-charged': 'That weapon is not loaded yet. It takes three charges.',
    'just-pinged': 'Attack before you use sonar again.',
    'not-from-edge': 'A torpedo starts at an edge and heads across the board, such as “torpedo A5 east”.',
    'no-heading': 'From a corner, add the heading, such as “torpedo A1 south”.',
    'nothing-in-reach': 'That would reach no square that is still unknown. Aim somewhere else.',
    'out-of-turn': 'Wait for your turn.',
    'game-over': 'The battle is over.',
  },
  wrongCount: (due: number): string =>
    count(due, {
      one: 'You have # shot this turn.',
      other: 'You have # shots this turn, no more and no fewer.',
    }),
  stalled: 'The computer could not take its turn. Your game is saved.',
  retry: 'Try again',
  reload: 'Reload',

  typeSquare: 'Type: D5',
  fire: 'Fire',
  fireSalvo: (marked: number, due: number): string => `Fire ${marked}/${due}`,
  undo: 'Undo',
  undone: 'Shot taken back.',
  nothingToUndo: 'There is no shot to take back.',
  practiceQuestions: { hint: 'Take a hint?', undo: 'Take your shot back?' },
  practiceDetail:
    'After Hint or Undo a game is practice, and does not count in Records. You will not be asked again.',
  hint: 'Hint',
  hinted: (square: string, share: number, exact: boolean): string =>
    `Best shot: ${square}, ${exact ? withArticle(percent(share)) : `an estimated ${percent(share)}`} chance.`,
  hintedMove: (move: string): string => `Best move: ${move}.`,
  oddsFailed: 'The odds could not be worked out. Reload to try again.',
  log: 'Log',
  logHeading: 'Shot log',
  logEmpty: 'No shots have been fired yet.',
  resign: 'Resign',
  resignQuestion: 'Resign this battle?',
  resignFor: (player: string): string => `${player}, resign this battle?`,
  resignHunt: 'The hunt ends now, and the fleet is shown.',
  resignDetail: 'It ends now and counts as a defeat.',
  keepPlaying: 'Keep playing',
  loss: {
    question: 'Start a new game?',
    online: 'You will resign this battle, and need a new invite to play your friend again.',
    battle: 'The battle in progress will be thrown away.',
    fleet: 'The fleet that is already placed will be thrown away.',
    series: (own: number, other: number): string => `The series, which stands at ${own}–${other}, will end.`,
    yes: 'Start over',
  },

  /** Extra words for the Command box. The English ones always work too. */
  vocabulary: {
    last: ['last'],
    ships: ['ships'],
    row: ['row'],
    column: ['column'],
    mine: ['my'],
    help: ['help'],
  },
  moveVocabulary: {
    shell: ['shell'],
    sonar: ['sonar'],
    torpedo: ['torpedo'],
    strike: ['strike'],
    east: ['east'],
    south: ['south'],
    west: ['west'],
    north: ['north'],
    charge: ['charge'],
    filler: ['at'],
  },
  answers: {
    help: 'Type a square to fire. Ask “last”, “ships”, “row 5” or “column C”; put “my” first for your own waters.',
    weaponsHelp: 'For weapons, type “sonar E5”, “torpedo A5 east” or “strike E5”, and ask “charge”.',
    charge: (player: string, charge: number): string => `${player}: charge ${charge}.`,
    yourShips: (ships: readonly string[]): string =>
      `You have afloat: ${ships.length > 0 ? list(ships) : 'nothing'}.`,
    ships: (player: string, ships: readonly string[]): string =>
      `${player} has afloat: ${ships.length > 0 ? list(ships) : 'nothing'}.`,
  },

  curtain: {
    heading: (player: string): string => `Pass to ${player}`,
    toPlace: 'Press Ready to place your fleet when nobody else can see the screen.',
    toFire: 'Press Ready when nobody else can see the screen.',
    ready: 'Ready',
    keys: 'By keyboard: Tab, then Enter.',
  },

  endings: {
    youSank: 'You sank the whole fleet.',
    sank: (winner: string): string => `${winner} sank the whole fleet.`,
    youResigned: 'You resigned.',
    resigned: (loser: string): string => `${loser} resigned.`,
    youLeft: 'You were away too long.',
    absent: (loser: string): string => `${loser} did not come back.`,
  },
  /** The end of a mission that was decided by one side's limit. */
  limits: {
    yours: { shells: 'You ran out of shells.', flagship: 'The ship that you had to save was sunk.' },
    theirs: { shells: 'The enemy ran out of shells.', flagship: 'You sank the ship that mattered.' },
  },
  hideResult: 'Hide result',
  showResult: 'Show result',
});
