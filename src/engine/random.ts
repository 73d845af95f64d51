import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Draws numbers in [0, 1). */
export type Random = () => number;

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('Nothing to pick from');
  return item;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const left = [...items];
  return items.flatMap(() => left.splice(Math.floor(random() * left.length), 1));
}

function scramble(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

/** The same seeds always give the same draws. They are scrambled, so that neighbouring seeds do not. */
export function seededRandom(...seeds: readonly number[]): Random {
  const state = [1, 2, 3, 4].map((word) =>
    seeds.reduce((bits, seed) => scramble(bits + scramble(seed | 0)), Math.imul(word, 0x9e3779b9)),
  );
  const generator = xoroshiro128plusFromState(state);
  return () => uniformFloat32(generator);
}
