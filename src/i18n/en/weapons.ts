import { grammarOf } from '../grammar.ts';
import { topic } from '../topic.ts';

const { count } = grammarOf('en');

export const weaponsText = topic('weapons', {
  weapon: 'Weapon',
  inRules: 'Weapons: sonar, torpedoes and air strikes',
  does: {
    shell: 'The ordinary shot. It is free.',
    sonar: 'Counts the ship squares in a 3×3. Your turn goes on.',
    torpedo: 'Runs in from an edge until it meets a ship or an island.',
    strike: 'Fires at five squares in an X.',
  },
  charging:
    'An attack that strikes nothing gives you a charge, and so does losing a ship. A weapon costs three, and you can hold six.',
  firstReady: 'Choose a weapon: sonar counts a 3×3, a torpedo runs a line, an air strike covers an X.',
  yourCharge: 'Your charge',
  theirCharge: (player: string): string => `${player}: charge`,
  chargeOf: (charge: number, most: number): string => `${charge} of ${most}`,
  tapAgain: (move: string): string => `${move}. Tap again to confirm.`,

  heading: 'Weapons',
  byTouch: 'Choose a weapon, tap the board to see its reach, and tap there again to use it.',
  byMouse: 'Choose a weapon, point at the board to see its reach, and click to use it.',
  keys: {
    next: 'Take the next weapon that is ready',
    turn: 'Turn a torpedo',
    cancel: 'Go back to the shell',
  },
  island: 'Island: no ship and no shot',
  reading: 'Sonar reading: ship squares in its outline',
});

export const islandsText = topic('islands', {
  islands: 'Islands',
  kinds: { none: 'None', drawn: 'Drawn', random: 'New each game' },
  howToDraw: 'Choose a square to make it land, and again to make it water.',
  map: 'Map of the islands',
  scatter: 'Scatter',
  clear: 'Clear',
  land: (squares: number): string => count(squares, { one: '# square of land', other: '# squares of land' }),
  redraw: 'Other islands',
});
