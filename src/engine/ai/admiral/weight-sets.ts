import { cached } from '../cache.ts';
import type { Position } from '../inference/position.ts';
import { FEATURES, type Feature } from './features.ts';

/** How a player is thought to hide: at random, as people do, either of those, keeping ships apart, or otherwise. */
export type PlayerKind = 'random' | 'people' | 'unknown' | 'apart' | 'habit';

/** Finishing while there is an open hit, otherwise hunting. */
export type Phase = 'finish' | 'hunt';

/** Weights as weights.ts lists them: a row for each feature, and a column for each situation of one phase. */
interface WeightTable {
  /** By column, the shortest length afloat and the number of ships afloat. 4 stands for 4 or more. */
  readonly shortest: readonly number[];
  readonly afloat: readonly number[];
  readonly weights: Readonly<Record<Feature, readonly number[]>>;
}

export type WeightTables = Readonly<Record<Phase, WeightTable>>;

/** Weights as scoring and training use them: for each situation, a vector in the order of the features' columns. */
export type WeightSet = Readonly<Record<string, readonly number[]>>;

/** For a situation with no trained weights. Only `logRelativeHit` counts, so the likeliest square wins. */
export const DEFAULT_WEIGHTS: readonly number[] = [80];

export function situationKey(phase: Phase, shortest: number, afloat: number): string {
  return `${phase}, shortest ${shortest}, afloat ${afloat}`;
}

export function situationOf({ hits, lengths, shipsAfloat }: Position): string {
  const phase = hits.length > 0 ? 'finish' : 'hunt';
  return situationKey(phase, Math.min(4, lengths[0]!), Math.min(4, shipsAfloat));
}

const weightSets = new Map<WeightTables, WeightSet>();

export function weightSetOf(tables: WeightTables): WeightSet {
  return cached(weightSets, Infinity, tables, () => {
    const names = Object.keys(FEATURES) as Feature[];
    const set: Record<string, number[]> = {};
    for (const phase of ['finish', 'hunt'] as const) {
      const { shortest, afloat, weights } = tables[phase];
      shortest.forEach((length, column) => {
        set[situationKey(phase, length, afloat[column]!)] = names.map((name) => weights[name][column]!);
      });
    }
    return set;
  });
}
