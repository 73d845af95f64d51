import { spread, type Berth, type Grid } from '../survey/grid.ts';
import { hitsOn, OPEN, type Position } from '../survey/position.ts';

/** The chances of an outlook, square by square. It holds good until the next one is made. */
export interface Heat {
  /** The chance of a hit. */
  readonly hit: Float64Array;
  /** The chance of hitting a ship that has been hit already. */
  readonly wound: Float64Array;
  /** The part of `wound` that belongs to the shortest ships afloat. */
  readonly shortWound: Float64Array;
  /** The chance of sinking a ship that has been hit already. */
  readonly sink: Float64Array;
  /** By length, the chance of finding an untouched ship. */
  readonly find: readonly Float64Array[];
}

const heats: Heat[] = [];

function heatFor({ size, area, first }: Grid): Heat {
  return (heats[size] ??= {
    hit: new Float64Array(area),
    wound: new Float64Array(area),
    shortWound: new Float64Array(area),
    sink: new Float64Array(area),
    find: first.map(() => new Float64Array(area)),
  });
}

function spreadAll(grid: Grid, berths: readonly Berth[], chances: Float64Array, into: Float64Array): void {
  into.fill(0);
  for (let index = 0; index < berths.length; index++)
    spread(grid, berths[index]!, chances[berths[index]!]!, into);
}

export function heatOf({ grid, marks, lengths, fresh, wounded }: Position, chances: Float64Array): Heat {
  const heat = heatFor(grid);
  const { hit, wound, shortWound, sink, find } = heat;
  spreadAll(grid, wounded, chances, wound);
  shortWound.fill(0);
  sink.fill(0);
  for (const berth of wounded) {
    if (grid.length[berth] === lengths[0]) spread(grid, berth, chances[berth]!, shortWound);
    if (hitsOn(grid, marks, berth) === grid.length[berth]! - 1) spread(grid, berth, chances[berth]!, sink);
  }
  hit.set(wound);
  for (const length of lengths) {
    const found = find[length]!;
    spreadAll(grid, fresh[length]!, chances, found);
    for (let square = 0; square < grid.area; square++) hit[square]! += found[square]!;
  }
  for (let square = 0; square < grid.area; square++) if (marks[square] !== OPEN) hit[square] = 0;
  return heat;
}

export function peakOf(values: Float64Array): number {
  let peak = 0;
  for (let index = 0; index < values.length; index++) if (values[index]! > peak) peak = values[index]!;
  return peak;
}
