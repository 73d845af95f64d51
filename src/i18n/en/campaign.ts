import { grammarOf } from '../grammar.ts';
import { topic } from '../topic.ts';

const { count } = grammarOf('en');

const shots = (number: number): string => count(number, { one: '# shot', other: '# shots' });
const shells = (number: number): string => count(number, { one: '# shell', other: '# shells' });
const times = (number: number): string => (number === 1 ? '' : number === 2 ? ' twice' : ` ${number} times`);

export const campaignText = topic('campaign', {
  chart: 'Missions',
  chapters: ['Home waters', 'The broken isles', 'The Admiral’s sea'],
  stars: (won: number, all: number): string => `${won} of ${all} stars`,
  mission: (number: number): string => `Mission ${number}`,
  lesson: 'Lesson',
  locked: 'locked',
  underway: 'under way',
  lockedNote: (before: number): string => `Win mission ${before} to open this one.`,
  goTo: (number: number): string => `Go to mission ${number}`,
  noSuchMission: (last: number): string => `There is no such mission. They run from 1 to ${last}.`,
  setSail: 'Set sail',
  resume: 'Resume',
  skipLessons: 'Skip the lessons',
  best: (fired: number): string => `Your best: ${shots(fired)}`,

  missions: {
    firstShot: {
      title: 'First shot',
      story: 'Two old hulks, and nobody aboard to fire back. Find them and sink them.',
    },
    net: { title: 'Cast a net', story: 'Two small boats and few shells. You need only search half the sea.' },
    shoals: { title: 'Room to float', story: 'Long ships among the rocks. Where could they still fit?' },
    hideAndSeek: {
      title: 'Hide and seek',
      story: 'Now the Bosun fires back. Hide well, and outlast his shells.',
    },
    armoury: {
      title: 'The armoury',
      story: 'Every three misses load a weapon. Try sonar, a torpedo and an air strike.',
    },
    flock: {
      title: 'The flock',
      story: 'The Admiral has closed the sea, and sent five commanders to hold it. Here is the first.',
    },
    coast: {
      title: 'The smuggler’s coast',
      story: 'The way north leads between islands, and somebody is waiting there.',
    },
    lastShells: { title: 'The last shells', story: 'The supply ship is late. Make every shell count.' },
    broadsides: {
      title: 'Broadsides',
      story: 'Whole salvos, one shot for each ship afloat. Every ship that you lose is a gun less.',
    },
    lagoon: {
      title: 'The lagoon',
      story: 'A convoy shelters behind a reef that stops torpedoes. This is work for aircraft.',
    },
    escort: { title: 'The envoy', story: 'One of your ships carries an envoy. If she sinks, all is lost.' },
    treasure: {
      title: 'The pay ship',
      story: 'The Admiral’s gold lies off the atoll. Sink that one ship, and never mind the decoys.',
    },
    fog: { title: 'Fog bank', story: 'Far more sea than shells. Listen before you fire.' },
    torpedoes: {
      title: 'Torpedo alley',
      story: 'Three great ships a side, in open water. A torpedo can hardly miss.',
    },
    ambush: {
      title: 'Ambush at dawn',
      story: 'They fired first. Two of your ships are burning, and the enemy knows where.',
    },
    skerries: {
      title: 'The skerries',
      story: 'A swarm of small craft, none touching another. Each wreck clears the water round it.',
    },
    odds: {
      title: 'Against the odds',
      story: 'A salvo in the night has sunk one of your ships. You are outnumbered and outgunned.',
    },
    admiral: {
      title: 'The Admiral',
      story: 'No more commanders, and no tricks. One fleet against another, for the whole sea.',
    },
  },

  /** `about` hints at both habits. After a defeat, `look` and `hide` spell them out. */
  commanders: {
    bosun: {
      motto: 'Has taught every captain in the fleet',
      about: 'He hides his hulks anywhere at all. When he fires, he starts in the middle, as most people do.',
      look: 'The Bosun hides at random, so fire where the ships that are left have the most room.',
      hide: 'The Bosun searches from the middle outwards. Hide along the edges.',
    },
    shepherd: {
      motto: 'Never lets a ship stray',
      about:
        'He counts his ships every night, and likes them within hailing distance. He cannot believe that you would scatter yours.',
      look: 'The Shepherd’s ships all touch. After a sinking, fire round the wreck.',
      hide: 'The Shepherd searches round each wreck. Put your ships far apart.',
    },
    smuggler: {
      motto: 'Never far from land',
      about:
        'She knows every cove by its smell, and open water makes her uneasy. She looks for you where she would hide.',
      look: 'The Smuggler’s ships lie along the islands. Search the squares next to land.',
      hide: 'The Smuggler searches the shores first. Hide in open water.',
    },
    hermit: {
      motto: 'Cannot abide company',
      about:
        'His captains have not spoken in years, and keep clear water between them. Once he sinks a ship, he looks far away for the next.',
      look: 'The Hermit’s ships never touch, even at a corner. Do not fire next to a wreck.',
      hide: 'The Hermit searches far from each wreck. Keep your ships close together.',
    },
    duchess: {
      motto: 'Always the centre of attention',
      about:
        'She would sooner sink than be seen at the edge of anything. That is where she expects to find the likes of you.',
      look: 'No ship of the Duchess touches the edge. Leave the outer ring alone.',
      hide: 'The Duchess searches from the edge inwards. Hide in the middle.',
    },
    surveyor: {
      motto: 'Does everything with a ruler',
      about:
        'His ships steam north in lanes: B, then D, and so on. He reads a chart as he reads a book, from the top.',
      look: 'The Surveyor’s ships lie upright in every second column: B, D, F, H and J.',
      hide: 'The Surveyor searches from the top down. Hide in the bottom rows.',
    },
    admiral: {
      motto: 'Has been studying you',
      about:
        'Every commander has reported how you hid your fleet, and the Admiral has read it all. One old habit remains: no ship is ever out of touch with the edge of the chart.',
      look: 'Each of the Admiral’s ships touches the edge. Search the outer ring.',
      hide: 'The Admiral looks first where you have hidden before. Hide in a way that is new to you.',
    },
  },

  terms: {
    shells: (number: number): string => `You have ${shells(number)}.`,
    enemyShells: (number: number): string => `The enemy has ${shells(number)}.`,
    flagship: (ship: string): string => `Keep your ${ship} afloat.`,
    enemyFlagship: (ship: string): string => `Only the ${ship} counts.`,
    ambush: 'The ambush strikes wherever you hide.',
    unarmed: 'The enemy does not fire.',
    shellsLeft: (number: number): string => `${shells(number)} left`,
  },

  goalsHeading: 'Goals',
  wins: {
    fleet: 'Sink the fleet',
    flagship: (ship: string): string => `Sink the ${ship}`,
    escort: (ship: string): string => `Sink the fleet and save your ${ship}`,
    outlast: 'Outlast the enemy’s shells',
  },
  goals: {
    shots: (most: number): string => `Win within ${shots(most)}`,
    salvos: (most: number): string => `Win within ${most} salvos`,
    firstHit: (most: number): string => `Hit within your first ${shots(most)}`,
    missesInARow: (most: number): string => `Never miss more than ${most} times in a row`,
    losses: (most: number): string =>
      most === 0 ? 'Lose no ship' : `Lose no more than ${count(most, { one: '# ship', other: '# ships' })}`,
    damage: (most: number): string => `Take no more than ${count(most, { one: '# hit', other: '# hits' })}`,
    woundsLeft: 'Follow up every hit',
    besideMisses: 'Never search beside a miss',
    noRoom: 'Never fire where no ship fits',
    hitsInARow: (least: number): string => `Hit ${least} times in a row`,
    hitsAtOnce: (least: number): string => `Hit ${least} squares at once`,
    weapons: (least: number): string => `Use a weapon${times(least)}`,
    sonar: (least: number): string => `Hear a ship with sonar${times(least)}`,
    torpedo: (least: number): string => `Hit with a torpedo${times(least)}`,
    strike: (least: number): string => `Hit with an air strike${times(least)}`,
  },
  goalStates: { won: 'star won', open: 'not won yet', lost: 'missed' },
  soFar: (number: number): string => `so far: ${number}`,

  /** `square` is the best one to fire at. */
  guidance: {
    fire: (square: string): string =>
      `Two ships are hidden here. Choose any square to fire at it. Try ${square}.`,
    search: (square: string): string => `Only water there. Spread your shots out: try ${square}.`,
    nextShip: (square: string): string => `Sunk! Now find the other ship. Try ${square}.`,
    around: (square: string): string =>
      `A ship lies straight, so the rest is beside your hit. Try ${square}.`,
    line: (square: string): string => `The hits show its line. Follow it to the end: ${square}.`,
    strayed: (square: string): string => `That ship is still afloat. Finish it first: ${square}.`,
    lattice: (square: string): string => `Every ship covers a lit square, so skip the others. Try ${square}.`,
    offLattice: (square: string): string =>
      `Back to the lit squares: no ship can slip between them. Try ${square}.`,
    room: (square: string, length: number): string =>
      `A ship here needs ${length} squares in a line. The most room is at ${square}.`,
    noRoom: (square: string, length: number): string =>
      `No ship of ${length} fits on a crossed square. Try ${square}.`,
    heard: (square: string): string => `Sonar counts the ship squares in its box. Fire inside it: ${square}.`,
    charging: (square: string, misses: number): string =>
      `Misses load a weapon: ${misses} to go. Search with a shell at ${square}.`,
    loaded: 'Loaded! Choose sonar, a torpedo or an air strike, and aim at open water.',
    place: 'The Bosun starts in the middle. Hide along the edges, with your ships apart.',
    hold: (left: number): string => `Fire back, and watch where he looks first. He has ${shells(left)} left.`,
  },

  tip: 'Tip',
  tips: {
    'follow-up': 'You left wounded ships afloat. After a hit, fire beside it until the ship sinks.',
    lattice: 'Many of your shots were beside misses. Space them out, as on a chessboard.',
    room: 'Several shots fell where no ship could fit. Count the open squares first.',
    weapons: 'You searched with shells while your charge was full. Use a weapon as soon as it loads.',
  },
  retry: 'Retry',
  moveShips: 'Move ships',
  nextMission: 'Next mission',
  toChart: 'Chart',
  epilogue: 'The sea is open again, from home waters to the ice.',

  locker: {
    heading: 'Flags and paint',
    note: 'Stars unlock them. They show in every mode, and change no rule.',
    flag: 'Your flag',
    paint: 'Your hulls',
    needs: (stars: number): string => `needs ${stars} stars`,
    unlocked: { flag: 'New flag', paint: 'New paint' },
    use: 'Use it',
    inUse: 'In use',
    paints: {
      steel: 'Steel',
      ivory: 'Ivory',
      jade: 'Jade',
      dazzle: 'Dazzle',
      violet: 'Violet',
      gold: 'Gold',
    },
  },
});
