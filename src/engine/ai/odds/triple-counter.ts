import type { Berth, Grid } from '../inference/grid.ts';

/** The ships of one length among the three, with working space. */
interface Member {
  /** By point: how many of its berths pass there, negative on the edges between squares. */
  readonly density: Int32Array;
  /** By member, then by position in this one's list of berths: how many of that member's berths it meets. */
  readonly meets: readonly Int32Array[];
}

/** By berth: its first point, and the distance from each of its points to the next. */
interface Runs {
  readonly start: Int16Array;
  readonly stride: Int16Array;
}

const runTables: Runs[] = [];

function runsOf({ size, ships, top, left, step }: Grid): Runs {
  const side = 2 * size - 1;
  return (runTables[size] ??= {
    start: Int16Array.from(ships, (_, berth) => 2 * (top[berth]! * side + left[berth]!)),
    stride: Int16Array.from(step, (distance) => (distance === 1 ? 1 : side)),
  });
}

/**
 * Counts the ways to place three ships without overlap, berth by berth, by inclusion and exclusion.
 *
 * A berth is taken as a run of points: its squares and the edges between them. Two straight ships that
 * overlap share one more square than they share edges, so adding squares and subtracting edges counts each
 * overlap exactly once. Three ships that overlap in pairs have a run in common, so the same holds for them.
 */
export class TripleCounter {
  private readonly grid: Grid;
  private readonly start: Int16Array;
  private readonly stride: Int16Array;
  private readonly field: Int32Array;
  private readonly ones: Int32Array;
  private readonly sums: Int32Array;
  private readonly members: readonly Member[];

  constructor(grid: Grid) {
    // One buffer for all the arrays is much faster to allocate than a buffer each.
    const [points, berths] = [(2 * grid.size - 1) ** 2 + 1, 2 * grid.area];
    const buffer = new Int32Array(4 * points + 11 * berths);
    let used = 0;
    const take = (length: number): Int32Array => buffer.subarray(used, (used += length));
    this.grid = grid;
    this.start = runsOf(grid).start;
    this.stride = runsOf(grid).stride;
    this.field = take(points);
    this.ones = take(berths).fill(1);
    this.sums = take(berths);
    this.members = [0, 1, 2].map(() => ({ density: take(points), meets: [0, 1, 2].map(() => take(berths)) }));
  }

  /**
   * Adds to `tally`, for each berth, `weight` times the number of layouts with a ship there, and returns the
   * number of layouts. Ships of one length must come together in `lengths`, and count as different ships.
   */
  count(
    lengths: readonly number[],
    free: readonly (readonly Berth[])[],
    weight: number,
    tally: Float64Array,
  ): number {
    const { members, field } = this;
    // Ships of one length share all their work, which is done under the first one's number.
    const leaders = lengths.map((length) => lengths.indexOf(length));
    const distinct = leaders.filter((leader, ship) => leader === ship);
    const berths = lengths.map((length) => free[length]!);
    for (const ship of distinct) this.scatter(berths[ship]!, this.ones, members[ship]!.density.fill(0));
    for (const ship of distinct) {
      for (const other of distinct) {
        if (other === ship && leaders[ship + 1] !== ship) continue;
        this.gather(berths[ship]!, members[other]!.density, members[ship]!.meets[other]!);
      }
    }

    let layouts = 0;
    for (const ship of distinct) {
      const [b, c] = [leaders[(ship + 1) % 3]!, leaders[(ship + 2) % 3]!];
      const [own, second, third] = [members[ship]!, members[b]!, members[c]!];
      const [listB, listC] = [berths[b]!, berths[c]!];
      // Summed along a berth, the field counts the overlapping pairs of the other two that it meets.
      this.startField(second.density, third.density);
      const meetsC = second.meets[c]!;
      this.scatter(listB, meetsC, field, b === c ? 2 : 1);
      if (b !== c) this.scatter(listC, third.meets[b]!, field);
      let overlaps = 0;
      for (let index = 0; index < listB.length; index++) overlaps += meetsC[index]!;

      const list = berths[ship]!;
      const [lostB, lostC] = [own.meets[b]!, own.meets[c]!];
      const met = this.gather(list, field, this.sums);
      const share = weight * (lengths.lastIndexOf(lengths[ship]!) - ship + 1);
      layouts = 0;
      for (let index = 0; index < list.length; index++) {
        const pairs = (listB.length - lostB[index]!) * (listC.length - lostC[index]!);
        const ways = pairs - overlaps + met[index]!;
        tally[list[index]!]! += share * ways;
        layouts += ways;
      }
    }
    return layouts;
  }

  /** The same for two ships. */
  countPair(one: readonly Berth[], other: readonly Berth[], weight: number, tally: Float64Array): number {
    let layouts = 0;
    for (const [own, second] of [
      [one, other],
      [other, one],
    ] as const) {
      this.scatter(second, this.ones, this.field.fill(0));
      const met = this.gather(own, this.field, this.sums);
      layouts = 0;
      for (let index = 0; index < own.length; index++) {
        const ways = second.length - met[index]!;
        tally[own[index]!]! += weight * ways;
        layouts += ways;
      }
    }
    return layouts;
  }

  /** Takes off the pairs that overlap on the berth itself, which would be counted twice. Edges are the odd points. */
  private startField(one: Int32Array, other: Int32Array): void {
    const { field } = this;
    for (let point = 0; point < field.length; point += 2) {
      field[point] = 0 - Math.imul(one[point]!, other[point]!);
      field[point + 1] = Math.imul(one[point + 1]!, other[point + 1]!);
    }
  }

  /**
   * Adds each berth's amount along its run. The berths are all of one length. Nearly all the time of a count
   * goes here and in `gather`, on short ships, so their points are written out.
   */
  private scatter(berths: readonly Berth[], amounts: Int32Array, into: Int32Array, times = 1): void {
    const { start, stride } = this;
    const length = this.grid.length[berths[0] ?? 0]!;
    for (let index = 0; index < berths.length; index++) {
      const amount = Math.imul(times, amounts[index]!);
      const step = stride[berths[index]!]!;
      let point = start[berths[index]!]!;
      into[point]! += amount;
      if (length === 1) continue;
      into[(point += step)]! -= amount;
      into[(point += step)]! += amount;
      if (length === 2) continue;
      into[(point += step)]! -= amount;
      into[(point += step)]! += amount;
      for (let part = 3; part < length; part++) {
        into[(point += step)]! -= amount;
        into[(point += step)]! += amount;
      }
    }
  }

  /** Sums the values along each berth's run. */
  private gather(berths: readonly Berth[], values: Int32Array, into: Int32Array): Int32Array {
    const { start, stride } = this;
    const length = this.grid.length[berths[0] ?? 0]!;
    for (let index = 0; index < berths.length; index++) {
      const step = stride[berths[index]!]!;
      let point = start[berths[index]!]!;
      let sum = values[point]!;
      if (length > 1) sum += values[(point += step)]! + values[(point += step)]!;
      if (length > 2) sum += values[(point += step)]! + values[(point += step)]!;
      for (let part = 3; part < length; part++) sum += values[(point += step)]! + values[(point += step)]!;
      into[index] = sum;
    }
    return into;
  }
}
