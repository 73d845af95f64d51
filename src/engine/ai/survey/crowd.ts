import type { Berth, Grid } from './grid.ts';

/** Rounding in the running sums must not turn "no room" into a sliver of it. */
const ROUNDING = 1e-9;

/**
 * A ship whose berth is uncertain, ready to say in a few steps how likely it is to be in another's way.
 * It meets a rectangle unless it lies wholly to one side, so four tables of running sums are enough:
 * one for each corner of its berth, interleaved.
 */
export class Crowd {
  private readonly grid: Grid;
  private readonly sums: Float64Array;
  private readonly row: number;
  /** For each berth, where its top left, top right, bottom left and bottom right corners are entered. */
  private readonly corners: Int32Array;

  constructor(grid: Grid) {
    // Two lines of padding before the board and one after let a margin be read without a bounds check.
    const side = grid.size + 3;
    this.grid = grid;
    this.row = 4 * side;
    this.sums = new Float64Array(this.row * side);
    this.corners = new Int32Array(4 * grid.ships.length);
    for (let at = 0; at < this.corners.length; at++) {
      const column = (at & 1 ? grid.right : grid.left)[at >> 2]!;
      const line = (at & 2 ? grid.bottom : grid.top)[at >> 2]!;
      this.corners[at] = (line + 2) * this.row + (column + 2) * 4 + (at & 3);
    }
  }

  /** The ship now lies in each of these berths with the chance `weights[berth] * scale`. */
  gather(berths: readonly Berth[], weights: Float64Array, scale: number): void {
    const { sums, corners, row } = this;
    sums.fill(0);
    for (let index = 0; index < berths.length; index++) {
      const at = 4 * berths[index]!;
      const chance = weights[berths[index]!]! * scale;
      sums[corners[at]!]! += chance;
      sums[corners[at + 1]!]! += chance;
      sums[corners[at + 2]!]! += chance;
      sums[corners[at + 3]!]! += chance;
    }
    for (let start = 2 * row; start < sums.length; start += row) {
      let a = 0,
        b = 0,
        c = 0,
        d = 0;
      for (let at = start + 8; at < start + row; at += 4) {
        sums[at] = (a += sums[at]!) + sums[at - row]!;
        sums[at + 1] = (b += sums[at + 1]!) + sums[at + 1 - row]!;
        sums[at + 2] = (c += sums[at + 2]!) + sums[at + 2 - row]!;
        sums[at + 3] = (d += sums[at + 3]!) + sums[at + 3 - row]!;
      }
    }
  }

  /** Writes each berth's mean weight beside this ship: 0 on an overlap, `touch` on a touch, otherwise 1. */
  room(berths: readonly Berth[], touch: number, into: Float64Array): void {
    for (let index = 0; index < berths.length; index++) {
      const berth = berths[index]!;
      let room = 1;
      if (touch !== 0) room -= touch * this.within(berth, 0);
      if (touch !== 1) room -= (1 - touch) * this.within(berth, 1);
      into[berth] = room > ROUNDING ? room : 0;
    }
  }

  private within(berth: Berth, margin: number): number {
    const { sums, grid, row } = this;
    const before = (grid.left[berth]! + 1 - margin) * 4;
    const last = (grid.right[berth]! + 2 + margin) * 4;
    const above = (grid.top[berth]! + 1 - margin) * row;
    const lowest = (grid.bottom[berth]! + 2 + margin) * row;
    return (
      sums[lowest + last]! - sums[lowest + before + 1]! - sums[above + last + 2]! + sums[above + before + 3]!
    );
  }
}
