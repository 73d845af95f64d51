import { isDuel, otherSeat, SEATS, type Game, type Rules, type Seat } from '../engine/internal.ts';
import type { Match } from './match.ts';

/** What a choice of seats allows. This is the one place that tells the modes apart. */
export interface Abilities {
  /** The seat of the only person at this device, if there is exactly one. */
  readonly owner: Seat | null;
  /** Two people take turns at this device. */
  readonly shared: boolean;
  /** Nobody plays at this device. Fleets that it holds are shown, and unless it is `remote` it can be paused. */
  readonly watched: boolean;
  /** Undo and Hint are on offer. */
  readonly practice: boolean;
  /** The shot clock applies. It would be a free hint in a solo hunt or a mission, and unfair online. */
  readonly clocked: boolean;
  /** The opponent is at another device, so the match cannot be thrown away, only resigned. */
  readonly remote: boolean;
  /** One player hunts a fleet that never fires back. */
  readonly solo: boolean;
  /** Games between these two add up to a score. */
  readonly series: boolean;
  /** Resign is on offer. The one mission with no return fire and no limit cannot be lost even so. */
  readonly resignable: boolean;
  /** The result goes into Records. Practice, watched games, solo hunts and missions stay out. */
  readonly recorded: boolean;
}

/** The seats that fire under these rules. */
export function shootersOf(rules: Rules): readonly Seat[] {
  return isDuel(rules) ? SEATS : [0];
}

export function abilitiesOf(match: Match): Abilities {
  const { seats, rules, mission } = match;
  const humans = SEATS.filter((seat) => seats[seat].kind === 'human');
  const computers = SEATS.filter((seat) => seats[seat].kind === 'computer');
  const practice = humans.length === 1 && computers.length === 1 && (mission?.aided ?? true);
  const shared = humans.length === 2;
  const solo = !isDuel(rules) || seats.some(({ kind }) => kind === 'quarry');
  return {
    owner: shared ? null : (humans[0] ?? null),
    shared,
    watched: computers.length === 2 || seats.every(({ kind }) => kind === 'remote'),
    practice,
    clocked: (practice && !mission) || shared,
    remote: seats.some(({ kind }) => kind === 'remote'),
    solo,
    series: !solo && !mission,
    resignable: !mission || !solo || mission.limits[0].shells !== undefined,
    recorded: humans.length > 0 && !solo && !match.practice && !mission,
  };
}

/** The person whose fleets the Admiral learns from: one who faces it, or a commander who reports to it. */
export function studiedPlayer({ seats }: Match): { readonly seat: Seat; readonly name: string } | null {
  for (const seat of SEATS) {
    const [player, opponent] = [seats[seat], seats[otherSeat(seat)]];
    const reports = opponent.kind === 'computer' && (opponent.level === 'admiral' || opponent.commander);
    if (player.kind === 'human' && reports) return { seat, name: player.name };
  }
  return null;
}

/** The person at this device whom the game waits for, to place or to fire. */
export function awaitedHuman(match: Match, { due }: Game): Seat | null {
  const needsPerson = due?.type === 'commit' || due?.type === 'fire';
  return needsPerson && match.seats[due.seat].kind === 'human' ? due.seat : null;
}

/** Whether the next person must lift a curtain before the screen is theirs. */
export function needsCurtain(match: Match, game: Game): boolean {
  return abilitiesOf(match).shared && !game.ending && (!match.sideBySide || game.due?.type === 'commit');
}

/** Whether `viewer` may see the fleet of `seat` before it is revealed. */
export function maySeeFleet(match: Match, viewer: Seat | null, seat: Seat): boolean {
  return abilitiesOf(match).watched || (viewer === seat && !match.sideBySide);
}

/** How much of the log is left after stepping back to before the last shot of `seat`, or null if there is none. */
export function undoPoint(game: Game, seat: Seat): number | null {
  const index = game.log.findLastIndex((event) => event.type === 'fire' && event.seat === seat);
  return index < 0 || game.ending ? null : index;
}
