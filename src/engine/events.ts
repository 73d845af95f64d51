import type { Answer } from './chart.ts';
import type { Fleet } from './ships.ts';
import type { Square } from './squares.ts';
import type { Heading, Move, SpecialWeapon } from './weapons.ts';

export type Seat = 0 | 1;

export type BySeat<Value> = readonly [Value, Value];

export const SEATS: BySeat<Seat> = [0, 1];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function bySeat<Value>(make: (seat: Seat) => Value): BySeat<Value> {
  return [make(0), make(1)];
}

export function withSeat<Value>(pair: BySeat<Value>, seat: Seat, value: Value): BySeat<Value> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

/** A salt is this many hexadecimal digits. */
export const SALT_DIGITS = 32;

/** What a fleet's owner keeps to itself until the end. */
export interface Secret {
  readonly fleet: Fleet;
  readonly salt: string;
}

/** A shell or a salvo at `squares`, or else a weapon aimed at the one square there. */
export interface FireEvent {
  readonly type: 'fire';
  readonly seat: Seat;
  readonly squares: readonly Square[];
  readonly weapon?: SpecialWeapon;
  readonly heading?: Heading;
}

/** An answer for each square that was reached. Sonar gets none, but a `count` of ship squares. */
export interface ReportEvent {
  readonly type: 'report';
  readonly seat: Seat;
  readonly answers: readonly Answer[];
  readonly count?: number;
}

export function fireEvent(seat: Seat, move: Move): FireEvent {
  const event = { type: 'fire', seat, squares: [move.at] } as const;
  if (move.weapon === 'torpedo') return { ...event, weapon: move.weapon, heading: move.heading };
  return move.weapon === 'shell' ? event : { ...event, weapon: move.weapon };
}

/** Null for a salvo, and where the event has a heading without a torpedo or a torpedo without one. */
export function moveOf({ squares: [at, ...more], weapon, heading }: FireEvent): Move | null {
  if (at === undefined || more.length > 0) return null;
  if (weapon === 'torpedo') return heading ? { weapon, at, heading } : null;
  return heading ? null : { weapon: weapon ?? 'shell', at };
}

/** A public fact. A match is a log of these, and the fleets are kept outside it. */
export type GameEvent =
  | { readonly type: 'commit'; readonly seat: Seat; readonly hash: string }
  | FireEvent
  | ReportEvent
  /** `absent` marks a resignation entered for a seat that stopped answering. */
  | { readonly type: 'resign'; readonly seat: Seat; readonly absent?: true }
  | ({ readonly type: 'reveal'; readonly seat: Seat } & Secret);
