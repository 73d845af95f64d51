import type { Berth, Grid } from '../inference/grid.ts';

/** The working space of one ship. A side is a straight run of two squares or more, numbered by `sideAt`. */
interface Member {
  length: number;
  /** By side: how many of the ship's berths cover it. */
  readonly covers: Int32Array;
  /** By side: in how many ways the other three ships close a ring with it. */
  readonly closings: Int32Array;
  /** By position in the ship's list of berths: how many rings it is part of. */
  readonly rings: Int32Array;
}

/** The ways to choose which two of four ships lie flat. The other two follow them. */
const PAIRINGS = [
  [0, 1, 2, 3],
  [0, 2, 1, 3],
  [0, 3, 1, 2],
  [1, 2, 0, 3],
  [1, 3, 0, 2],
  [2, 3, 0, 1],
] as const;

function sideAt(area: number, length: number, upright: boolean, bow: number): number {
  return (2 * length + (upright ? 1 : 0)) * area + bow;
}

/**
 * Counts the ways in which four ships overlap in a ring, like the strokes of a #. Each ship then covers one
 * side of a rectangle, whatever the others do, so a rectangle's rings are a product over its sides.
 */
export class RingCounter {
  private readonly grid: Grid;
  private readonly members: readonly Member[];

  constructor(grid: Grid) {
    const [sides, berths] = [grid.berthAt.length, 2 * grid.area];
    const buffer = new Int32Array(4 * (2 * sides + berths));
    let used = 0;
    const take = (length: number): Int32Array => buffer.subarray(used, (used += length));
    this.grid = grid;
    this.members = [0, 1, 2, 3].map(() => ({
      length: 0,
      covers: take(sides),
      closings: take(sides),
      rings: take(berths),
    }));
  }

  /** For each of four ships, how many rings each of its berths is part of. The next count overwrites them. */
  count(ships: readonly (readonly Berth[])[]): Int32Array[] {
    const { members } = this;
    members.forEach((member, ship) => this.findCovers(member, ships[ship]!));
    for (const [a, b, c, d] of PAIRINGS) this.closeRings(members[a]!, members[b]!, members[c]!, members[d]!);
    return members.map((member, ship) => this.sumClosings(member, ships[ship]!));
  }

  private findCovers(member: Member, berths: readonly Berth[]): void {
    const { area, bow, step } = this.grid;
    const length = (member.length = this.grid.length[berths[0]!]!);
    const covers = member.covers.fill(0);
    member.closings.fill(0);
    for (let index = 0; index < berths.length; index++) {
      const stride = step[berths[index]!]!;
      for (let part = 2; part <= length; part++) {
        let side = sideAt(area, part, stride > 1, bow[berths[index]!]!);
        for (let end = part; end <= length; end++, side += stride) covers[side]!++;
      }
    }
  }

  /** Goes through the rectangles that have `a` and `b` along the top and bottom, and `c` and `d` upright. */
  private closeRings(a: Member, b: Member, c: Member, d: Member): void {
    const { size, area } = this.grid;
    for (let width = Math.min(a.length, b.length); width > 1; width--) {
      for (let height = Math.min(c.length, d.length); height > 1; height--) {
        const lastRow = (height - 1) * size;
        // No berth covers a side that runs off the board, so such a rectangle has no rings.
        for (let corner = 0; corner + lastRow + width <= area; corner++) {
          const top = sideAt(area, width, false, corner);
          const flat = pairsOn(a, b, top, top + lastRow);
          if (flat === 0) continue;
          const left = sideAt(area, height, true, corner);
          const upright = pairsOn(c, d, left, left + width - 1);
          if (upright === 0) continue;
          addClosings(a, b, top, top + lastRow, upright);
          addClosings(c, d, left, left + width - 1, flat);
        }
      }
    }
  }

  private sumClosings({ length, closings, rings }: Member, berths: readonly Berth[]): Int32Array {
    const { area, bow, step } = this.grid;
    for (let index = 0; index < berths.length; index++) {
      const stride = step[berths[index]!]!;
      let sum = 0;
      for (let part = 2; part <= length; part++) {
        let side = sideAt(area, part, stride > 1, bow[berths[index]!]!);
        for (let end = part; end <= length; end++, side += stride) sum += closings[side]!;
      }
      rings[index] = sum;
    }
    return rings;
  }
}

/** In how many ways two ships cover two opposite sides, either way round. */
function pairsOn(one: Member, other: Member, side: number, opposite: number): number {
  return one.covers[side]! * other.covers[opposite]! + one.covers[opposite]! * other.covers[side]!;
}

/** Credits two ships on opposite sides with the rings that so many `crossings` by the other two close. */
function addClosings(one: Member, other: Member, side: number, opposite: number, crossings: number): void {
  one.closings[side]! += crossings * other.covers[opposite]!;
  one.closings[opposite]! += crossings * other.covers[side]!;
  other.closings[side]! += crossings * one.covers[opposite]!;
  other.closings[opposite]! += crossings * one.covers[side]!;
}
