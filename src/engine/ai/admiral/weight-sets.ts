import { cached } from '../cache.ts';
import type { Position } from '../inference/position.ts';
import { FEATURES, type Feature } from './features.ts';

/** How a player is thought to hide: at random, as people do, either of those, keeping ships apart, or otherwise. */
export type PlayerKind = 'random' | 'people' | 'unknown' | 'apart' | 'habit';

/** Finishing while there is an open hit, closing in while sonar has shown ship squares, otherwise hunting. */
export const PHASES = ['finish', 'close', 'hunt'] as const;

export type Phase = (typeof PHASES)[number];

export function phaseOf({ hits, readings }: Position): Phase {
  if (hits.length > 0) return 'finish';
  return readings.length > 0 ? 'close' : 'hunt';
}

/** Weights as weights.ts lists them: a row for each feature, and a column for each situation of one phase. */
interface WeightTable {
  /** By column, the shortest length afloat and the number of ships afloat. 4 stands for 4 or more. */
  readonly shortest: readonly number[];
  readonly afloat: readonly number[];
  readonly weights: Readonly<Record<Feature, readonly number[]>>;
}

/** Closing in has none, so there the likeliest square wins. */
export type WeightTables = Readonly<Partial<Record<Phase, WeightTable>>>;

/** Weights as scoring and training use them: for each situation, a vector in the order of the features' columns. */
export type WeightSet = Readonly<Record<string, readonly number[]>>;

/** For a situation with no trained weights. Only `logRelativeHit` counts, so the likeliest square wins. */
export const DEFAULT_WEIGHTS: readonly number[] = [80];

export function situationKey(phase: Phase, shortest: number, afloat: number): string {
  return `${phase}, shortest ${shortest}, afloat ${afloat}`;
}

export function situationOf(position: Position): string {
  return situationKey(
    phaseOf(position),
    Math.min(4, position.lengths[0]!),
    Math.min(4, position.shipsAfloat),
  );
}

const weightSets = new Map<WeightTables, WeightSet>();

export function weightSetOf(tables: WeightTables): WeightSet {
  return cached(weightSets, Infinity, tables, () => {
    const names = Object.keys(FEATURES) as Feature[];
    const set: Record<string, number[]> = {};
    for (const phase of PHASES) {
      if (!tables[phase]) continue;
      const { shortest, afloat, weights } = tables[phase];
      shortest.forEach((length, column) => {
        set[situationKey(phase, length, afloat[column]!)] = names.map((name) => weights[name][column]!);
      });
    }
    return set;
  });
}
