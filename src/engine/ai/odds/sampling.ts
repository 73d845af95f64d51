import { seededRandom, type Random } from '../../random.ts';
import { walkAssignments, type Layout } from '../inference/layouts.ts';
import type { Berth, Grid } from '../inference/grid.ts';
import { OPEN, shipsOf, type Position } from '../inference/position.ts';
import { equalsBefore, type Tally } from './exact.ts';

/** Roughly the steps that an estimate takes, which keeps its time about the same on any board. */
const EFFORT = 3_500_000;
const MAX_ASSIGNMENTS = 8_000;
/** The ships on a reading are never moved once they are drawn, so it takes this many times the draws. */
const SONAR_EFFORT = 3;
/** Drawing goes on for up to this many batches while most of its layouts run into dead ends. */
const MAX_BATCHES = 4;

function effortFor({ readings }: Position): number {
  return readings.length > 0 ? SONAR_EFFORT : 1;
}

/** The open squares of a position as a row of bits for each row, which finds a ship's free berths quickly. */
class Bitboard {
  /** The berths found by the latest `findBerths`. */
  private readonly found: Int16Array;
  private count = 0;
  private readonly grid: Grid;
  private readonly margin: number;
  private readonly open: Int32Array;
  private readonly free: Int32Array;

  constructor({ grid, marks, touching, readings }: Position) {
    this.grid = grid;
    this.margin = touching ? 0 : 1;
    this.found = new Int16Array(2 * grid.area);
    this.open = new Int32Array(grid.size);
    this.free = new Int32Array(grid.size);
    marks.forEach(
      (mark, square) => (this.open[grid.top[square]!]! |= Number(mark === OPEN) << grid.left[square]!),
    );
    for (const { squares } of readings)
      for (const square of squares) this.open[grid.top[square]!]! &= ~(1 << grid.left[square]!);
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

interface Draw {
  /** The ships that hold the hits come first. */
  readonly ships: Layout;
  readonly wounded: number;
  readonly weight: number;
}

/** Systematic resampling: takes `count` items in proportion to their weights, with evenly spaced draws. */
function resample<Item extends { readonly weight: number }>(
  items: readonly Item[],
  count: number,
  random: Random,
  take: (item: Item, stride: number) => void,
): void {
  const stride = items.reduce((sum, item) => sum + item.weight, 0) / count;
  let ahead = random() * stride;
  for (const item of items) for (ahead -= item.weight; ahead < 0; ahead += stride) take(item, stride);
}

/** Sequential importance sampling: builds layouts ship by ship, each weighted by how many choices it had. */
function drawLayouts(position: Position, board: Bitboard, count: number, random: Random): Draw[] {
  const assignments: (Draw & { lengths: number[] })[] = [];
  const search = {
    touch: Number(position.touching),
    sample: { size: Math.min(effortFor(position) * MAX_ASSIGNMENTS, 4 * count), random },
  };
  walkAssignments(position, search, (ships, left, assignmentWeight) => {
    const lengths = shipsOf(left);
    const weight = lengths.reduce(
      (ways, length, index) => (ways * position.fresh[length]!.length) / (1 + equalsBefore(lengths, index)),
      assignmentWeight,
    );
    assignments.push({ ships: [...ships], wounded: ships.length, weight, lengths });
  });
  const draws: Draw[] = [];
  resample(assignments, count, random, (assignment, stride) => {
    const ships: Berth[] = [...assignment.ships];
    let weight = stride;
    for (const length of assignment.lengths) {
      weight *= board.findBerths(length, ships, -1) / position.fresh[length]!.length;
      if (weight === 0) return;
      ships.push(board.draw(random));
    }
    draws.push({ ships, wounded: assignment.wounded, weight });
  });
  return draws;
}

/**
 * Weighs the berths by sampling, with a fixed seed. Layouts are drawn, then moved by Gibbs sampling: each
 * untouched ship in turn moves to any berth that the others leave it, and all those berths share the credit.
 * The total is 0 where no layout was found.
 */
export function sampleLayouts(position: Position): Tally {
  const { grid, lengths, fresh, afloat } = position;
  const random = seededRandom(1);
  const board = new Bitboard(position);
  const cost = lengths.reduce(
    (sum, length) => sum + afloat[length]! * (fresh[length]!.length + 15 * grid.size),
    0,
  );
  const count = Math.ceil((effortFor(position) * EFFORT) / cost);
  const draws: Draw[] = [];
  for (let batch = 0; batch < MAX_BATCHES && draws.length < count / 4; batch++) {
    for (const draw of drawLayouts(position, board, count, random)) draws.push(draw);
  }

  const berths = new Float64Array(grid.ships.length);
  let [total, previous, ships]: [number, Draw | null, Berth[]] = [0, null, []];
  resample(draws, 2 * count, random, (draw) => {
    // A draw that is taken several times goes on from where it was, and so wanders further.
    if (draw !== previous) [previous, ships] = [draw, [...draw.ships]];
    total++;
    for (let index = 0; index < draw.wounded; index++) berths[ships[index]!]!++;
    for (let index = draw.wounded; index < ships.length; index++) {
      board.findBerths(grid.length[ships[index]!]!, ships, index);
      board.credit(berths);
      ships[index] = board.draw(random);
    }
  });
  return { berths, total };
}
