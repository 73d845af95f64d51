import { fitAmong, type Berth, type Grid } from './grid.ts';

/** A way of hiding: a layout is as likely as the product of its berths' weights, and `touch` a touching pair. */
export interface Style {
  readonly weights: Float64Array;
  readonly touch: number;
}

/** The weight of some ships, given those that are placed already. */
export function weightOf(
  grid: Grid,
  style: Style,
  ships: readonly Berth[],
  placed: readonly Berth[] = [],
): number {
  const others = [...placed];
  let weight = 1;
  for (const ship of ships) {
    weight *= style.weights[ship]! * fitAmong(grid, ship, others, style.touch);
    others.push(ship);
  }
  return weight;
}

/** How many times likelier these weights make the berths than even weights do, each among those of its length. */
export function preference(grid: Grid, weights: Float64Array, berths: readonly Berth[]): number {
  return berths.reduce((ratio, berth) => {
    const [from, to] = [grid.first[grid.length[berth]!]!, grid.first[grid.length[berth]! + 1]!];
    let sum = 0;
    for (let other = from; other < to; other++) sum += weights[other]!;
    return (ratio * weights[berth]! * (to - from)) / sum;
  }, 1);
}
