import type { Random } from '../../random.ts';
import type { Berth, Grid } from '../survey/grid.ts';
import { OPEN, type Position } from '../survey/position.ts';

/** The open squares of a position as a row of bits for each row, which finds a ship's free berths quickly. */
export class Rows {
  /** The berths found by the latest `findBerths`. */
  private readonly found: Int16Array;
  private count = 0;
  private readonly grid: Grid;
  private readonly margin: number;
  private readonly open: Int32Array;
  private readonly free: Int32Array;

  constructor({ grid, marks, touching }: Position) {
    this.grid = grid;
    this.margin = touching ? 0 : 1;
    this.found = new Int16Array(2 * grid.area);
    this.open = new Int32Array(grid.size);
    this.free = new Int32Array(grid.size);
    marks.forEach(
      (mark, square) => (this.open[grid.top[square]!]! |= Number(mark === OPEN) << grid.left[square]!),
    );
  }

  /** Finds where an untouched ship can lie among these others, less the one at `skip`. Returns how many. */
  findBerths(length: number, ships: readonly Berth[], skip: number): number {
    const { grid, margin, free } = this;
    free.set(this.open);
    for (let index = 0; index < ships.length; index++) {
      if (index === skip) continue;
      const ship = ships[index]!;
      const columns = (2 << (grid.right[ship]! + margin)) - (1 << Math.max(0, grid.left[ship]! - margin));
      const last = Math.min(grid.size - 1, grid.bottom[ship]! + margin);
      for (let row = Math.max(0, grid.top[ship]! - margin); row <= last; row++) free[row]! &= ~columns;
    }
    this.count = 0;
    for (let row = 0; row < grid.size; row++) {
      let flat = free[row]!;
      let upright = length > 1 && row + length <= grid.size ? flat : 0;
      for (let part = 1; part < length; part++) {
        flat &= free[row]! >> part;
        if (upright !== 0) upright &= free[row + part]!;
      }
      this.list(flat, 2 * length * grid.area + row * grid.size);
      this.list(upright, (2 * length + 1) * grid.area + row * grid.size);
    }
    return this.count;
  }

  /** One of the berths found. */
  draw(random: Random): Berth {
    return this.found[Math.floor(random() * this.count)]!;
  }

  /** Shares one layout among the berths found. */
  credit(tally: Float64Array): void {
    const share = 1 / this.count;
    for (let index = 0; index < this.count; index++) tally[this.found[index]!]! += share;
  }

  private list(bows: number, start: number): void {
    for (let left = bows; left !== 0; left &= left - 1) {
      this.found[this.count++] = this.grid.berthAt[start + 31 - Math.clz32(left & -left)]!;
    }
  }
}
