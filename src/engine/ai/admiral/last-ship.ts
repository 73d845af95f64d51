/*
 * Plans the search for the last ship, under rules with weapons. Until it is found every answer is a miss, so a move can
 * be judged by playing out one line: the move, and then each time whatever is likeliest to find the ship for its cost.
 */
import type { FleetRules } from '../../rules.ts';
import { berthsOf, type Ship } from '../../ships.ts';
import { allSquares, type Square } from '../../squares.ts';
import { chargesAfter, WEAPON_COST, type Weapon } from '../../weapons.ts';
import { cached } from '../cache.ts';
import type { Position } from '../inference/position.ts';
import { zeros } from '../inference/workspace.ts';
import { aimsOn } from './prospects.ts';
import { phaseOf } from './weight-sets.ts';

/** The turns that it takes to sink a found ship, for each bit of doubt about its berth. */
const TURNS_A_BIT = { attack: 0.5, sonar: 0.6 };
/** Sonar leaves more doubt, so its find is worth this share of an attack's. */
const SONAR_WORTH = 0.7;
/** To a shell, a berth loses this share of its worth if the next weapon will probably meet it anyway. */
const LEFT_TO_WEAPON = 0.6;
/** A line ends once the ship is this unlikely to be still unfound. */
const NEGLIGIBLE = 0.03;

/** The turns that the search is expected to take, by its first move. */
export interface SearchPlan {
  readonly afterShell: (square: Square) => number;
  /** Takes an index into the moves of `aimsOn`. */
  readonly afterAim: (aim: number) => number;
}

/**
 * How the moves meet the berths of one length. A berth is an index into `ships`, and a move is a number: a shell at
 * each square, then each of sonar's aims, then the other attacks.
 */
interface Meetings {
  readonly ships: readonly Ship[];
  readonly weapons: readonly Weapon[];
  /** By berth. */
  readonly movesMeeting: readonly (readonly number[])[];
  /** By move, the berths that it meets, in groups that give the same answer. */
  readonly answers: readonly (readonly (readonly number[])[])[];
}

const meetingsByBoard = new Map<string, Meetings>();

function meetingsOn(rules: FleetRules, length: number): Meetings {
  return cached(meetingsByBoard, 8, `${length} ${rules.size} ${rules.islands?.join()}`, () => {
    const [squares, ships, aims] = [allSquares(rules.size), berthsOf(length, rules.size), aimsOn(rules)];
    const weapons = [...squares.map(() => 'shell' as const), ...aims.moves.map(({ weapon }) => weapon)];
    const movesMeeting = ships.map((): number[] => []);
    const answers = [...squares.map((square) => [square]), ...aims.shapes].map((shape, move) => {
      const groups: number[][] = [];
      ships.forEach((ship, berth) => {
        const isMet = (square: Square): boolean => ship.includes(square);
        if (!shape.some(isMet)) return;
        const answer = weapons[move] === 'sonar' ? shape.filter(isMet).length : shape.findIndex(isMet);
        (groups[answer] ??= []).push(berth);
        movesMeeting[berth]!.push(move);
      });
      return Object.values(groups);
    });
    return { ships, weapons, movesMeeting, answers };
  });
}

function bestIn(finds: readonly number[], from: number, to: number): number {
  let best = from;
  for (let move = from + 1; move < to; move++) if (finds[move]! > finds[best]!) best = move;
  return best;
}

/** A search in which every move so far has missed. */
class Line {
  private readonly meetings: Meetings;
  private readonly area: number;
  /** By berth its chance, and by move the chance that it finds the ship. Both fall to 0 as berths are met. */
  private readonly left: number[];
  private readonly finds: number[];

  constructor(meetings: Meetings, area: number, left: readonly number[], finds: readonly number[]) {
    this.meetings = meetings;
    this.area = area;
    this.left = left.slice();
    this.finds = finds.slice();
  }

  /** Plays the line out, and gives the turns to expect. */
  turnsFrom(first: number, charge: number): number {
    let [move, turns, unfound] = [first, 0, this.left.reduce((sum, chance) => sum + chance, 0)];
    for (;;) {
      const weapon = this.meetings.weapons[move]!;
      unfound -= this.finds[move]!;
      const doubt = this.meet(move);
      turns += weapon === 'sonar' ? TURNS_A_BIT.sonar * doubt : TURNS_A_BIT.attack * doubt + unfound;
      if (unfound < NEGLIGIBLE) return turns + unfound;
      [charge] = chargesAfter([charge, 0], weapon, []);
      move = charge < WEAPON_COST ? this.nextShell() : this.nextWeapon(weapon === 'sonar');
    }
  }

  /** Rules out the berths that a move meets. Gives the bits of doubt that a find would leave, times its chance. */
  private meet(move: number): number {
    const { left, finds, meetings } = this;
    let doubt = 0;
    for (const berths of meetings.answers[move]!) {
      let [sum, squared] = [0, 0];
      for (const berth of berths) {
        const chance = left[berth]!;
        if (chance === 0) continue;
        sum += chance;
        squared += chance ** 2;
        left[berth] = 0;
        for (const other of meetings.movesMeeting[berth]!) finds[other]! -= chance;
      }
      if (squared > 0) doubt += sum * Math.log2(sum ** 2 / squared);
    }
    return doubt;
  }

  private bestAttack(): number {
    return bestIn(this.finds, 2 * this.area, this.finds.length);
  }

  private nextShell(): Square {
    const { left, meetings, area } = this;
    const worth = this.finds.slice(0, area);
    for (const berths of meetings.answers[this.bestAttack()]!)
      for (const berth of berths)
        for (const square of meetings.ships[berth]!) worth[square]! -= LEFT_TO_WEAPON * left[berth]!;
    return bestIn(worth, 0, area);
  }

  private nextWeapon(pinged: boolean): number {
    const { finds, area } = this;
    const [shell, sonar, attack] = [bestIn(finds, 0, area), bestIn(finds, area, 2 * area), this.bestAttack()];
    // An attack takes the place of the shell, and sonar does not.
    return !pinged && SONAR_WORTH * finds[sonar]! > finds[attack]! - finds[shell]! ? sonar : attack;
  }
}

/** Null while there is a clue to follow, or more than one ship. */
export function planLastSearch(
  rules: FleetRules,
  position: Position,
  chances: readonly number[],
  charge: number,
): SearchPlan | null {
  if (position.shipsAfloat !== 1 || phaseOf(position) !== 'hunt') return null;
  const { grid, fresh, lengths } = position;
  const length = lengths[0]!;
  const meetings = meetingsOn(rules, length);
  const [left, finds] = [zeros(meetings.ships.length), zeros(meetings.weapons.length)];
  for (const berth of fresh[length]!) {
    const index = berth - grid.first[length]!;
    left[index] = chances[berth]!;
    for (const move of meetings.movesMeeting[index]!) finds[move]! += chances[berth]!;
  }
  const turnsAfter = (move: number): number =>
    new Line(meetings, grid.area, left, finds).turnsFrom(move, charge);
  return { afterShell: turnsAfter, afterAim: (aim) => turnsAfter(grid.area + aim) };
}
