import type { Berth, Grid } from '../inference/grid.ts';
import { RingCounter } from './ring-counter.ts';

/** The berths open to one ship, all of one length. */
export type Choices = readonly Berth[];

/** More ships than this can overlap in shapes that neither the clusters nor the rings account for. */
export const MOST_COUNTED = 4;

/** Some of the ships in hand, as a bit for each. */
type ShipSet = number;

/** Two numbers for each place, by set of ships. A place is a point or a berth. */
interface Tables {
  /** The layouts of the set that keep clear of the place. */
  readonly room: readonly Int32Array[];
  /** The part of the room that does not follow from smaller sets: its joint cumulant. */
  readonly cluster: readonly Int32Array[];
}

/**
 * Counts the layouts of up to four ships, berth by berth, without listing them. The method is a cluster
 * expansion, which is inclusion and exclusion arranged by the sets of ships that overlap.
 *
 * Take a berth as a run of points: its squares and the joints between them. Straight ships that overlap share
 * one more square than they share joints, so adding squares and subtracting joints counts each overlap once.
 * This holds for clusters of any size: a berth's cluster is the sum of its squares' less the sum of its
 * joints'. Each set of ships therefore takes three steps, and small sets come before those that hold them.
 *
 * 1. The room at each point is all the set's layouts, less those with a ship on the point.
 * 2. Taking off what the smaller sets explain leaves the cluster at each point.
 * 3. For each other ship, summing along its berths and putting that back gives the room round each berth.
 *
 * The one exception is four ships that overlap in a ring with no point in common. `RingCounter` adds those.
 */
export class ClusterCounter {
  private readonly grid: Grid;
  /** The points are the squares, then the joints to the right of them, then the joints below them. */
  private readonly points: Tables;
  /** By ship. The places are its choices, in their order. */
  private readonly berths: readonly Tables[];
  /** By set: the first set that has the same choices. Only that one is worked out. */
  private readonly alike: ShipSet[] = [];
  private rings: RingCounter | undefined;

  constructor(grid: Grid, ships: number) {
    // One buffer for all the arrays is much faster to allocate than a buffer each.
    const [sets, points, berths] = [2 ** ships - 1, 3 * grid.area, 2 * grid.area];
    const buffer = new Int32Array(2 * sets * (points + ships * berths));
    let used = 0;
    const table = (places: number): Int32Array[] =>
      Array.from({ length: sets }, () => buffer.subarray(used, (used += places)));
    const tables = (places: number): Tables => ({ room: table(places), cluster: table(places) });
    this.grid = grid;
    this.points = tables(points);
    this.berths = Array.from({ length: ships }, () => tables(berths));
    // No ships at all have one layout, which is clear of everything.
    for (const { room } of this.berths) room[0]!.fill(1);
  }

  /**
   * Adds to `tally`, for each berth, `weight` times the number of layouts with a ship there, and returns the
   * number of layouts. Every ship needs a choice. Ships are told apart, but neighbours in the list that have
   * the very same array of choices share their work.
   */
  count(ships: readonly Choices[], weight: number, tally: Float64Array): number {
    const all = 2 ** ships.length - 1;
    this.findAlike(ships);
    for (let set = 1; set < all; set++) {
      if (this.alike[set] !== set) continue;
      this.findRoomAtPoints(ships, set);
      this.findClusterAtPoints(set);
      for (let ship = 0; ship < ships.length; ship++) {
        const isLastAlike = ships[ship] !== ships[ship + 1];
        if (isLastAlike && !has(set, ship)) this.findRoomAtBerths(ships[ship]!, this.berths[ship]!, set);
      }
    }

    const rings = ships.length === 4 ? (this.rings ??= new RingCounter(this.grid)).count(ships) : null;
    let layouts = 0;
    for (let ship = 0; ship < ships.length; ship++) {
      const room = this.roomAmong(ships, ship, all);
      layouts = credit(ships[ship]!, room, weight, tally);
      if (rings) layouts += credit(ships[ship]!, rings[ship]!, weight, tally);
    }
    return layouts;
  }

  private findAlike(ships: readonly Choices[]): void {
    for (let set = 0; set < 2 ** ships.length; set++) {
      this.alike[set] = set;
      for (let ship = 1; ship < ships.length; ship++) {
        const canSwap = ships[ship] === ships[ship - 1] && has(set, ship) && !has(set, ship - 1);
        if (canSwap) this.alike[set] = this.alike[set - (1 << (ship - 1))]!;
      }
    }
  }

  /** By choice of one ship of a set: the layouts of the rest of the set that keep clear of it. */
  private roomAmong(ships: readonly Choices[], ship: number, set: ShipSet): Int32Array {
    return this.berths[ships.lastIndexOf(ships[ship]!)]!.room[this.alike[set - (1 << ship)]!]!;
  }

  private findRoomAtPoints(ships: readonly Choices[], set: ShipSet): void {
    const room = this.points.room[set]!;
    const first = 31 - Math.clz32(set & -set);
    room.fill(sumOf(this.roomAmong(ships, first, set), ships[first]!.length));
    for (let ship = first; ship < ships.length; ship++) {
      if (has(set, ship)) subtractAlong(this.grid, ships[ship]!, this.roomAmong(ships, ship, set), room);
    }
  }

  private findClusterAtPoints(set: ShipSet): void {
    const cluster = this.points.cluster[set]!;
    cluster.set(this.points.room[set]!);
    this.addSplits(this.points, set, -1, cluster, cluster.length);
  }

  private findRoomAtBerths(choices: Choices, tables: Tables, set: ShipSet): void {
    const [room, cluster] = [tables.room[set]!, tables.cluster[set]!];
    sumAlong(this.grid, choices, this.points.cluster[set]!, cluster);
    room.set(cluster);
    this.addSplits(tables, set, 1, room, choices.length);
  }

  /**
   * Adds or subtracts the difference between a set's room and its cluster. For each way to split the set in
   * two, that is the cluster of the part with its first ship times the room of the rest.
   */
  private addSplits(tables: Tables, set: ShipSet, sign: 1 | -1, into: Int32Array, places: number): void {
    const others = set & (set - 1);
    for (let rest = others; rest > 0; rest = (rest - 1) & others) {
      const cluster = tables.cluster[this.alike[set - rest]!]!;
      const room = tables.room[this.alike[rest]!]!;
      for (let at = 0; at < places; at++) into[at]! += Math.imul(sign, Math.imul(cluster[at]!, room[at]!));
    }
  }
}

function has(set: ShipSet, ship: number): boolean {
  return (set & (1 << ship)) !== 0;
}

function sumOf(values: Int32Array, count: number): number {
  let sum = 0;
  for (let index = 0; index < count; index++) sum += values[index]!;
  return sum;
}

/** Adds each choice's layouts to the tally, and returns their sum. */
function credit(choices: Choices, layouts: Int32Array, weight: number, tally: Float64Array): number {
  for (let index = 0; index < choices.length; index++) tally[choices[index]!]! += weight * layouts[index]!;
  return sumOf(layouts, choices.length);
}

/** Takes each choice's amount off all its points. */
function subtractAlong(grid: Grid, choices: Choices, amounts: Int32Array, points: Int32Array): void {
  const { area, bow, step } = grid;
  const length = grid.length[choices[0]!]!;
  for (let index = 0; index < choices.length; index++) {
    const amount = amounts[index]!;
    const stride = step[choices[index]!]!;
    const joints = stride === 1 ? area : 2 * area;
    let square = bow[choices[index]!]!;
    for (let part = 1; part < length; part++, square += stride) {
      points[square]! -= amount;
      points[joints + square]! -= amount;
    }
    points[square]! -= amount;
  }
}

/** Writes, for each choice, the sum over its squares less the sum over its joints. */
function sumAlong(grid: Grid, choices: Choices, points: Int32Array, into: Int32Array): void {
  const { area, bow, step } = grid;
  const length = grid.length[choices[0]!]!;
  for (let index = 0; index < choices.length; index++) {
    const stride = step[choices[index]!]!;
    const joints = stride === 1 ? area : 2 * area;
    let square = bow[choices[index]!]!;
    let sum = 0;
    for (let part = 1; part < length; part++, square += stride) {
      sum += points[square]! - points[joints + square]!;
    }
    into[index] = sum + points[square]!;
  }
}
