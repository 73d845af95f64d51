import type { Random } from '../../random.ts';
import { LIMITS } from '../../rules.ts';
import type { Square } from '../../squares.ts';
import { neighbours, SIDES } from '../aiming.ts';
import type { Position } from '../survey/position.ts';
import { describe, FEATURE_COUNT } from './features.ts';
import { peakOf, type Heat } from './heat.ts';

/** Tuned weights for one kind of player: for each situation, a weight for each feature. */
export type Book = Readonly<Record<string, readonly number[]>>;

export type BookName = 'random' | 'stranger' | 'people' | 'apart' | 'habit';

/** Where nothing is tuned, the likeliest square wins. */
export const PLAIN_WEIGHTS: readonly number[] = [80];

/** A shot that is sure to hit has to be fired some time, and tells most if it is fired now. */
const CERTAIN = 1 - 1e-9;
/** No pattern is worth a square with less than this share of the best chance. */
export const LEAST_SHARE = 0.35;

/** The squares worth considering. `features` holds good until the next list is made. */
export interface Shortlist {
  readonly situation: string;
  readonly squares: readonly Square[];
  readonly features: Float64Array;
}

let features: Float64Array | undefined;

function situationOf({ hits, lengths, shipsAfloat }: Position): string {
  const task = hits.length > 0 ? 'finish' : 'hunt';
  return `${task}, shortest ${Math.min(4, lengths[0]!)}, afloat ${Math.min(4, shipsAfloat)}`;
}

export function shortlistOf(position: Position, chances: Float64Array, heat: Heat): Shortlist {
  const { hit, wound } = heat;
  const isCertain = (square: Square): boolean => hit[square]! > 0 && wound[square]! > CERTAIN;
  const least = peakOf(hit) * LEAST_SHARE;
  const likely: Square[] = [];
  for (let square = 0; square < hit.length; square++) if (hit[square]! > least) likely.push(square);
  const squares = likely.some(isCertain) ? likely.filter(isCertain) : likely;
  features ??= new Float64Array(LIMITS.maxSize ** 2 * FEATURE_COUNT);
  if (squares.length > 1) describe(position, chances, heat, squares, features);
  else features.fill(0, 0, FEATURE_COUNT);
  return { situation: situationOf(position), squares, features };
}

/** A score for each square of the list. Higher is better. */
export function scoresOf({ situation, squares, features }: Shortlist, book: Book): number[] {
  const weights = book[situation] ?? PLAIN_WEIGHTS;
  return squares.map((_, index) => {
    let score = 0;
    for (let feature = 0; feature < weights.length; feature++) {
      score += weights[feature]! * features[index * FEATURE_COUNT + feature]!;
    }
    return score;
  });
}

export interface Choice {
  readonly square: Square;
  readonly score: number;
}

/** The scored squares. While a ship is wounded, only those beside a hit stay: wandering off gains nothing. */
export function choicesOf({ grid, hits }: Position, shortlist: Shortlist, book: Book): Choice[] {
  const choices = scoresOf(shortlist, book).map((score, index) => ({
    square: shortlist.squares[index]!,
    score,
  }));
  if (hits.length === 0) return choices;
  const beside = neighbours(hits, SIDES, grid.size);
  const close = choices.filter(({ square }) => beside.has(square));
  return close.length > 0 ? close : choices;
}

/** Each square's score is raised at random by up to this share of its chance, so that searches differ. */
const WHIM = 0.05;
/** The first shots cost least to vary, and set the pattern of the rest. */
const OPENING_WHIM = 0.3;
const OPENING_SHOTS = 2;

/** The squares worth considering, best first. */
export function rankSquares(
  position: Position,
  chances: Float64Array,
  heat: Heat,
  book: Book,
  random: Random,
): Square[] {
  const shortlist = shortlistOf(position, chances, heat);
  const fired = position.marks.reduce((sum, mark) => sum + Math.sign(mark), 0);
  // The first two features both follow the chance of a hit, so their weights say what that is worth in points.
  const [logWeight = 0, shareWeight = 0] = book[shortlist.situation] ?? PLAIN_WEIGHTS;
  const isOpening = fired < OPENING_SHOTS && position.hits.length === 0;
  const whim = (isOpening ? OPENING_WHIM : WHIM) * Math.abs(logWeight + shareWeight);
  return choicesOf(position, shortlist, book)
    .map(({ square, score }) => ({ square, score: score + whim * random() }))
    .sort((a, b) => b.score - a.score)
    .map(({ square }) => square);
}
