import { format, resolveConfig } from 'prettier';
import { FEATURES } from '../../src/engine/ai/admiral/features.ts';
import { WEAPON_FEATURES } from '../../src/engine/ai/admiral/weapon-features.ts';
import { firstWeightOf, type Pace } from '../../src/engine/ai/admiral/weapon-scoring.ts';
import { PHASES, situationKey } from '../../src/engine/ai/admiral/weight-sets.ts';
import type { Phase, PlayerKind, WeightSet } from '../../src/engine/ai/admiral/weight-sets.ts';
import { SPECIAL_WEAPONS } from '../../src/engine/internal.ts';
import { fitPeopleWeights } from './people.ts';

export type WeightSets = Partial<Record<PlayerKind, WeightSet>>;

async function formatted(source: string): Promise<string> {
  return format(source, { ...(await resolveConfig(import.meta.url)), parser: 'typescript' });
}

/** One phase of a weight set, in the form of a `WeightTable`. */
function tableOf(set: WeightSet, phase: Phase): object {
  // Luck decides the search for a one-square ship, and weights tuned for it do worse than the likeliest square.
  const columns = [2, 3, 4].flatMap((shortest) =>
    [1, 2, 3, 4].flatMap((afloat) => {
      const vector = set[situationKey(phase, shortest, afloat)];
      return vector ? { shortest, afloat, vector } : [];
    }),
  );
  return {
    shortest: columns.map(({ shortest }) => shortest),
    afloat: columns.map(({ afloat }) => afloat),
    weights: Object.fromEntries(
      Object.entries(FEATURES).map(([name, index]) => [name, columns.map(({ vector }) => vector[index])]),
    ),
  };
}

/** The text of admiral/weights.ts. */
export function weightsSource(sets: WeightSets, seed: number, games: number): Promise<string> {
  const tables = Object.entries(sets).map(([kind, set]): [string, object] => [
    kind,
    { finish: tableOf(set, 'finish'), hunt: tableOf(set, 'hunt') },
  ]);
  return formatted(`// Written by \`npm run train -- --seed ${seed} --games ${games}\`. Do not edit.
import type { PlayerKind, WeightTables } from './weight-sets.ts';

export const WEIGHTS: Readonly<Record<PlayerKind, WeightTables>> = ${JSON.stringify(Object.fromEntries(tables))};
`);
}

function recordOf<Key extends string>(
  keys: readonly Key[],
  valueOf: (key: Key, index: number) => unknown,
): object {
  return Object.fromEntries(keys.map((key, index) => [key, valueOf(key, index)]));
}

/** The text of admiral/weapon-weights.ts. */
export function weaponWeightsSource(
  sets: Readonly<Record<Pace, WeightSet>>,
  seed: number,
  games: number,
): Promise<string> {
  const tables = recordOf(['misses', 'attacks'], (pace) =>
    recordOf(PHASES, (phase) =>
      recordOf(WEAPON_FEATURES, (_, index) =>
        SPECIAL_WEAPONS.map((weapon) => sets[pace][phase]?.[firstWeightOf(weapon) + index] ?? 0),
      ),
    ),
  );
  return formatted(`// Last improved by \`npm run train -- --weapons --seed ${seed} --games ${games}\`. Do not edit.

/** By pace and phase, a row for each feature and a column for each of sonar, the torpedo and the strike. */
export const WEAPON_WEIGHTS = ${JSON.stringify(tables)} as const;
`);
}

/** The text of learning/people-weights.ts. Fitting it in the worker would double the time of the first shot. */
export function peopleSource(): Promise<string> {
  const weights = { touching: fitPeopleWeights(true), apart: fitPeopleWeights(false) };
  return formatted(`// Written by \`npm run train -- --people\` from human-squares.ts. Do not edit.
/*! Fitted to github.com/cliambrown/battleship-data, copyright 2021 cliambrown, MIT licence. */
export const PEOPLE_WEIGHTS: Readonly<Record<'touching' | 'apart', readonly number[]>> = ${JSON.stringify(weights)};
`);
}
