import type { Random } from '../../random.ts';
import type { Square } from '../../squares.ts';
import type { Position } from '../inference/position.ts';
import { zeros } from '../inference/workspace.ts';
import { neighbours, SIDES } from '../shots.ts';
import { FEATURE_COUNT, FEATURES, featuresOf } from './features.ts';
import { maxOf, type SquareChances } from './square-chances.ts';
import { DEFAULT_WEIGHTS, situationOf, type WeightSet } from './weight-sets.ts';

/** A shot that is sure to hit has to be fired some time, and tells most if it is fired now. */
const CERTAIN = 1 - 1e-9;
/** A square with less than this share of the best chance is not considered. */
export const LEAST_SHARE = 0.35;

/** The squares worth considering. */
export interface Shortlist {
  readonly situation: string;
  readonly squares: readonly Square[];
  /** A row for each square. A lone square needs no comparing, and its row is all 0. */
  readonly features: ArrayLike<number>;
}

export function shortlistOf(
  position: Position,
  chances: ArrayLike<number>,
  bySquare: SquareChances,
): Shortlist {
  const { hit, wound } = bySquare;
  const isCertain = (square: Square): boolean => hit[square]! > 0 && wound[square]! > CERTAIN;
  const least = maxOf(hit) * LEAST_SHARE;
  const likely: Square[] = [];
  for (let square = 0; square < hit.length; square++) if (hit[square]! > least) likely.push(square);
  const squares = likely.some(isCertain) ? likely.filter(isCertain) : likely;
  const features =
    squares.length > 1 ? featuresOf(position, chances, bySquare, squares) : zeros(FEATURE_COUNT);
  return { situation: situationOf(position), squares, features };
}

/** A score for each square of the list. Higher is better. */
export function scoresOf({ situation, squares, features }: Shortlist, weightSet: WeightSet): number[] {
  const weights = weightSet[situation] ?? DEFAULT_WEIGHTS;
  return squares.map((_, index) => {
    let score = 0;
    for (let feature = 0; feature < weights.length; feature++) {
      score += weights[feature]! * features[index * FEATURE_COUNT + feature]!;
    }
    return score;
  });
}

interface Choice {
  readonly square: Square;
  readonly score: number;
}

/** The scored squares. While a ship is wounded, only those beside a hit stay: wandering off gains nothing. */
export function choicesOf({ grid, hits }: Position, shortlist: Shortlist, weightSet: WeightSet): Choice[] {
  const choices = scoresOf(shortlist, weightSet).map((score, index) => ({
    square: shortlist.squares[index]!,
    score,
  }));
  if (hits.length === 0 || choices.length < 2) return choices;
  const beside = neighbours(hits, SIDES, grid.size);
  const close = choices.filter(({ square }) => beside.has(square));
  return close.length > 0 ? close : choices;
}

/** Each square's score is raised at random by up to this share of its chance, so that searches differ. */
const JITTER = 0.05;
/** The first shots cost least to vary, and set the pattern of the rest. */
const OPENING_JITTER = 0.3;
const OPENING_SHOTS = 2;

/** The squares worth considering, best first. */
export function rankSquares(
  position: Position,
  chances: ArrayLike<number>,
  bySquare: SquareChances,
  weightSet: WeightSet,
  random: Random,
): Square[] {
  const shortlist = shortlistOf(position, chances, bySquare);
  const fired = position.marks.reduce((sum, mark) => sum + Math.sign(mark), 0);
  const weights = weightSet[shortlist.situation] ?? DEFAULT_WEIGHTS;
  // Both features follow the chance of a hit, so their weights say what that chance is worth in points.
  const hitWeight = (weights[FEATURES.logRelativeHit] ?? 0) + (weights[FEATURES.relativeHit] ?? 0);
  const isOpening = fired < OPENING_SHOTS && position.hits.length === 0;
  const jitter = (isOpening ? OPENING_JITTER : JITTER) * Math.abs(hitWeight);
  return choicesOf(position, shortlist, weightSet)
    .map(({ square, score }) => ({ square, score: score + jitter * random() }))
    .sort((a, b) => b.score - a.score)
    .map(({ square }) => square);
}
