import type { Answer } from './chart.ts';
import type { Fleet } from './ships.ts';
import type { Square } from './squares.ts';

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

/** A public fact. A match is a log of these, and the fleets are kept outside it. */
export type GameEvent =
  | { readonly type: 'commit'; readonly seat: Seat; readonly hash: string }
  | { readonly type: 'fire'; readonly seat: Seat; readonly squares: readonly Square[] }
  | { readonly type: 'report'; readonly seat: Seat; readonly answers: readonly Answer[] }
  /** `absent` marks a resignation entered for a seat that stopped answering. */
  | { readonly type: 'resign'; readonly seat: Seat; readonly absent?: true }
  | ({ readonly type: 'reveal'; readonly seat: Seat } & Secret);
