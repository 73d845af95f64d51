import type { Berth, Grid } from '../inference/grid.ts';
import type { PlacementModel } from '../inference/model.ts';
import { allSquares, columnOf, rowOf } from '../../squares.ts';
import { PEOPLE_WEIGHTS } from './people-weights.ts';

/** The weight of a berth that breaks a habit. It is never 0, because people make exceptions. */
const EXCEPTION = 0.004;

/** Each habit with the share of players who are taken to have it, before anything is seen. */
export const PLACES = {
  anywhere: 0.4,
  people: 0.49,
  alongRim: 0.025,
  mostlyRim: 0.015,
  touchingRim: 0.01,
  offRim: 0.015,
  centre: 0.005,
  corners: 0.008,
  left: 0.008,
  right: 0.008,
  top: 0.008,
  bottom: 0.008,
} as const;
export const HEADINGS = { either: 0.96, upright: 0.02, flat: 0.02 } as const;
export const SPACINGS = { free: 0.84, apart: 0.11, loose: 0.035, huddled: 0.015 } as const;

export type Place = keyof typeof PLACES;
export type Heading = keyof typeof HEADINGS;
export type Spacing = keyof typeof SPACINGS;

/** A way of hiding that the Admiral knows of in advance. */
export interface Habit {
  readonly place: Place;
  readonly heading: Heading;
  readonly spacing: Spacing;
}

export const NO_HABIT: Habit = { place: 'anywhere', heading: 'either', spacing: 'free' };

export const TOUCH_WEIGHTS: Readonly<Record<Spacing, number>> = {
  free: 1,
  apart: 0,
  loose: 0.15,
  huddled: 5,
};

/** The side of the board on which people's fleets were counted. */
const COUNTED_SIZE = 10;

/** Each berth's weight is the product of its squares' weights. */
export function productWeights(grid: Grid, squareWeights: readonly number[]): Float64Array {
  const weights = new Float64Array(grid.ships.length).fill(1);
  squareWeights.forEach((weight, square) => {
    for (const berth of grid.through[square]!) weights[berth]! *= weight;
  });
  return weights;
}

/** The row or column of the 10×10 board that lies as far from its nearer edge, or else in the middle. */
function matchingLine(line: number, size: number): number {
  const last = COUNTED_SIZE - 1;
  const middle = Math.floor(last / 2);
  return line < size / 2 ? Math.min(line, middle) : last - Math.min(size - 1 - line, middle);
}

/** Berth weights that place ships as people do, for a player whose ships may or may not touch. */
function peopleWeights(grid: Grid, touching: boolean): Float64Array {
  const { size } = grid;
  const squareWeights = PEOPLE_WEIGHTS[touching ? 'touching' : 'apart'];
  const stretched = allSquares(size).map((square) => {
    const column = matchingLine(columnOf(square, size), size);
    const row = matchingLine(rowOf(square, size), size);
    return squareWeights[row * COUNTED_SIZE + column]!;
  });
  return productWeights(grid, stretched);
}

function weightIf(holds: boolean): number {
  return holds ? 1 : EXCEPTION;
}

function placeWeight(grid: Grid, place: Exclude<Place, 'people'>, berth: Berth): number {
  const last = grid.size - 1;
  const [left, right] = [grid.left[berth]!, grid.right[berth]!];
  const [top, bottom] = [grid.top[berth]!, grid.bottom[berth]!];
  const [fromSide, fromEnd] = [Math.min(left, last - right), Math.min(top, last - bottom)];
  const isAlongRim = (left === right && fromSide === 0) || (top === bottom && fromEnd === 0);
  switch (place) {
    case 'anywhere':
      return 1;
    case 'alongRim':
      return isAlongRim ? 1 : EXCEPTION / 4;
    case 'mostlyRim':
      return isAlongRim ? 1 : 0.12;
    case 'touchingRim':
      return weightIf(Math.min(fromSide, fromEnd) === 0);
    case 'offRim':
      return weightIf(Math.min(fromSide, fromEnd) > 0);
    case 'centre':
      return weightIf(Math.min(fromSide, fromEnd) > 1);
    case 'corners':
      return Math.max(EXCEPTION, 0.3 ** (fromSide + fromEnd));
    case 'left':
      return weightIf(right <= last / 2);
    case 'right':
      return weightIf(left >= last / 2);
    case 'top':
      return weightIf(bottom <= last / 2);
    case 'bottom':
      return weightIf(top >= last / 2);
  }
}

export function placeWeights(grid: Grid, place: Place, spacing: Spacing): Float64Array {
  if (place === 'people') return peopleWeights(grid, TOUCH_WEIGHTS[spacing] >= 1);
  return new Float64Array(grid.ships.length).map((_, berth) => placeWeight(grid, place, berth));
}

export function withHeading(grid: Grid, place: Float64Array, heading: Heading): Float64Array {
  if (heading === 'either') return place;
  const step = heading === 'flat' ? 1 : grid.size;
  const weights = place.slice();
  for (let berth = grid.first[2]!; berth < weights.length; berth++) {
    weights[berth]! *= weightIf(grid.step[berth] === step);
  }
  return weights;
}

export function habitModel(grid: Grid, { place, heading, spacing }: Habit): PlacementModel {
  return {
    weights: withHeading(grid, placeWeights(grid, place, spacing), heading),
    touch: TOUCH_WEIGHTS[spacing],
  };
}
