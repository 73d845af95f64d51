import { pick } from '../random.ts';
import type { Square } from '../squares.ts';
import { neighbours, orElse, plausibleSquares, SIDES, type Hunt } from './aiming.ts';

/** Fires at random, and round hits on ships still afloat. */
export function normalShot(hunt: Hunt): Square {
  const squares = plausibleSquares(hunt);
  const besideHits = neighbours(hunt.chart.hits, SIDES, hunt.rules.size);
  return pick(
    orElse(
      squares.filter((square) => besideHits.has(square)),
      squares,
    ),
    hunt.random,
  );
}
