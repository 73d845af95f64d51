import { fitAmong, type Berth, type Grid } from './grid.ts';

/**
 * A way of hiding. A layout's weight is the product of its berths' weights, times `touch` for each pair of
 * ships that touch.
 */
export interface PlacementModel {
  readonly weights: Float64Array;
  readonly touch: number;
}

/** One placement model of a mixture. */
export interface Component {
  readonly model: PlacementModel;
  /** Its prior chance divided by the total weight of its layouts. Times a layout's weight, that is a chance. */
  readonly scale: number;
}

export type Mixture = readonly Component[];

/** The weight of some ships, given those that are placed already. None of them may overlap. */
export function weightOf(
  grid: Grid,
  model: PlacementModel,
  ships: readonly Berth[],
  placed: readonly Berth[] = [],
): number {
  let weight = 1;
  if (model.touch === 1) {
    for (const ship of ships) weight *= model.weights[ship]!;
    return weight;
  }
  const all = placed.length > 0 ? [...placed, ...ships] : ships;
  for (let index = placed.length; index < all.length; index++) {
    weight *= model.weights[all[index]!]! * fitAmong(grid, all[index]!, all, model.touch, index);
  }
  return weight;
}

/**
 * How many times likelier these weights make the berths than even weights do, each among those of its length
 * that are not `aground`.
 */
export function likelihoodRatio(
  grid: Grid,
  weights: Float64Array,
  berths: readonly Berth[],
  aground: Uint8Array,
): number {
  return berths.reduce((ratio, berth) => {
    const [from, to] = [grid.first[grid.length[berth]!]!, grid.first[grid.length[berth]! + 1]!];
    let [sum, count] = [0, 0];
    for (let other = from; other < to; other++) {
      if (aground[other]) continue;
      sum += weights[other]!;
      count++;
    }
    return (ratio * weights[berth]! * count) / sum;
  }, 1);
}
