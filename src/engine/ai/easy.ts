import { pick } from '../random.ts';
import type { Square } from '../squares.ts';
import type { Hunt } from './aiming.ts';

/** Fires at random. */
export function easyShot({ open, random }: Hunt): Square {
  return pick(open, random);
}
