import type { Berth, Grid } from '../inference/grid.ts';
import { zeros } from '../inference/workspace.ts';
import type { Waters } from './waters.ts';

/** Learns berth weights from the fleets that it is shown, for habits that are not known in advance. */
export interface Learner {
  /** Writes the weights of the berths of these lengths, as the fleets so far suggest them. */
  weigh(lengths: readonly number[], into: Float64Array): void;
  observe(fleet: readonly Berth[], waters: Waters): void;
}

/** How much a fleet still counts after each later one. */
const DECAY = 0.92;
/**
 * The squares of a ship are chosen together, so a berth counts for about two squares' weights, not the
 * product of them all. By length, this is the power of each square's weight, in eighths.
 */
const EIGHTHS = [0, 8, 7, 5, 4, 3, 2];

/** Sorts the squares into groups that may share a weight. */
type Grouping = (column: number, row: number, size: number) => number;

/** How often each group of squares was used, against how often chance would use it. */
class Usage {
  private readonly groups: Uint8Array;
  private readonly seen: Float64Array;
  /** By group, the share of a random ship's squares that fall in it. */
  private readonly share: Float64Array;
  /** By group, the ships seen. Each counts for as much as the islands left the group open to it. */
  private readonly ships: Float64Array;

  constructor(grid: Grid, grouping: Grouping) {
    this.groups = new Uint8Array(grid.area).map((_, square) =>
      grouping(grid.left[square]!, grid.top[square]!, grid.size),
    );
    this.seen = new Float64Array(grid.area);
    this.share = new Float64Array(grid.area);
    this.ships = new Float64Array(grid.area);
    const typical = grid.ships.slice(grid.first[3], grid.first[4]);
    for (const ship of typical)
      for (const square of ship) this.share[this.groups[square]!]! += 1 / (3 * typical.length);
  }

  observe(grid: Grid, fleet: readonly Berth[], waters: Waters): void {
    const [use, openUse] = [this.byGroup(waters.use), this.byGroup(waters.openUse)];
    for (let group = 0; group < this.seen.length; group++) {
      this.seen[group]! *= DECAY;
      this.ships[group] = this.ships[group]! * DECAY + fleet.length * (use[group]! / (openUse[group] || 1));
    }
    for (const berth of fleet) {
      for (const square of grid.ships[berth]!) this.seen[this.groups[square]!]! += 1 / grid.length[berth]!;
    }
  }

  /** Multiplies each square's weight by its group's, smoothed by a pseudocount of randomly placed ships. */
  apply(weights: Float64Array, pseudocount: number): void {
    const { groups, seen, share, ships } = this;
    for (let square = 0; square < weights.length; square++) {
      const group = groups[square]!;
      weights[square]! *= (seen[group]! / share[group]! + pseudocount) / (ships[group]! + pseudocount);
    }
  }

  private byGroup(bySquare: Float64Array): number[] {
    const sums = zeros(bySquare.length);
    for (let square = 0; square < bySquare.length; square++) sums[this.groups[square]!]! += bySquare[square]!;
    return sums;
  }
}

/** Writes the weights of one length's berths, from the eighth roots of the squares' weights. */
function weighByRoots(
  { first, bow, step }: Grid,
  length: number,
  roots: Float64Array,
  into: Float64Array,
): void {
  const end = first[length + 1]!;
  const eighths = EIGHTHS[length]!;
  for (let berth = first[length]!; berth < end; berth++) {
    const stride = step[berth]!;
    let square = bow[berth]!;
    let root = roots[square]!;
    for (let part = 1; part < length; part++) root *= roots[(square += stride)]!;
    let weight = root;
    for (let power = eighths; power > 1; power--) weight *= root;
    into[berth] = weight;
  }
}

function squareLearner(grid: Grid, groupings: readonly Grouping[], pseudocount: number): Learner {
  const { area } = grid;
  const usages = groupings.map((grouping) => new Usage(grid, grouping));
  const roots = new Float64Array(area);
  return {
    observe: (fleet, waters) => usages.forEach((usage) => usage.observe(grid, fleet, waters)),
    weigh(lengths, into) {
      roots.fill(1);
      for (const usage of usages) usage.apply(roots, pseudocount);
      for (let square = 0; square < area; square++)
        roots[square] = Math.sqrt(Math.sqrt(Math.sqrt(roots[square]!)));
      for (const length of lengths) weighByRoots(grid, length, roots, into);
    },
  };
}

/** Ships that go back to the very berths they had. */
function berthLearner(grid: Grid): Learner {
  const seen = new Float64Array(grid.ships.length);
  return {
    observe(fleet) {
      for (let berth = 0; berth < seen.length; berth++) seen[berth]! *= DECAY;
      for (const berth of fleet) seen[berth]!++;
    },
    weigh(lengths, into) {
      for (const length of lengths) {
        const [from, to] = [grid.first[length]!, grid.first[length + 1]!];
        // The more berths this length has had, the likelier it is to take yet another.
        let variety = 0;
        for (let berth = from; berth < to; berth++)
          variety += Math.min(1, seen[berth]!) * Number(seen[berth]! < 1.2);
        const novelty = (0.5 + variety) / (to - from);
        for (let berth = from; berth < to; berth++) {
          const uses = seen[berth]!;
          into[berth] = 1 + (uses < 1.2 ? uses * (0.7 / (0.7 + variety)) : uses - 0.4) / novelty;
        }
      }
    },
  };
}

function edgeDistance(line: number, size: number): number {
  return Math.min(line, size - 1 - line);
}

/** Favourite squares (strongly or mildly), rows and columns, distances from the edges, and berths. */
export function newLearners(grid: Grid): Learner[] {
  const bySquare: Grouping = (column, row, size) => row * size + column;
  const byInset: Grouping = (column, row, size) => {
    const [across, down] = [edgeDistance(column, size), edgeDistance(row, size)];
    return Math.min(across, down) * size + Math.max(across, down);
  };
  return [
    squareLearner(grid, [bySquare], 4),
    squareLearner(grid, [bySquare], 30),
    squareLearner(grid, [(column) => column, (_, row) => row], 5),
    squareLearner(grid, [byInset], 8),
    berthLearner(grid),
  ];
}
