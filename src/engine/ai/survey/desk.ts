import { Crowd } from './crowd.ts';
import type { Grid } from './grid.ts';

/** Tables by length, or by a pair of lengths, use this stride. */
export const SLOTS = 8;

/** Working space, kept between calls because allocating it would cost more than the survey. */
export interface Desk {
  readonly crowd: Crowd;
  readonly weights: Float64Array;
  /** By length, then berth: the room that an untouched ship of that length leaves. Length 0 is the wounded. */
  readonly room: readonly Float64Array[];
  /** By length: the weight of all its fresh berths. */
  readonly totals: Float64Array;
  /** By two lengths: the room that two untouched ships leave each other. */
  readonly pairs: Float64Array;
  /** By length: how many ships are untouched, summed over the covers by weight. */
  readonly untouched: Float64Array;
  /** By two lengths: the same sum for ordered pairs of untouched ships. */
  readonly together: Float64Array;
}

const desks: Desk[] = [];

export function deskFor(grid: Grid): Desk {
  return (desks[grid.size] ??= {
    crowd: new Crowd(grid),
    weights: new Float64Array(grid.ships.length),
    room: Array.from({ length: SLOTS }, () => new Float64Array(grid.ships.length)),
    totals: new Float64Array(SLOTS),
    pairs: new Float64Array(SLOTS * SLOTS),
    untouched: new Float64Array(SLOTS),
    together: new Float64Array(SLOTS * SLOTS),
  });
}
