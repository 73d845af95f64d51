import { longestFirst, type FleetRules } from '../../rules.ts';
import { cached } from '../cache.ts';
import { gridOf } from '../survey/grid.ts';
import { theoryOf, type Theory } from '../survey/outlook.ts';
import { HEADINGS, PLACES, placeWeights, SPACINGS, styleOf, type Habit } from './habits.ts';

function keysOf<Key extends string>(shares: Readonly<Record<Key, number>>): Key[] {
  return Object.keys(shares) as Key[];
}

/** Every combination of the known habits, always in this order. */
export function allHabits(): Habit[] {
  return keysOf(PLACES).flatMap((place) =>
    keysOf(HEADINGS).flatMap((heading) => keysOf(SPACINGS).map((spacing) => ({ place, heading, spacing }))),
  );
}

export function rulesKey({ size, touching, lengths }: FleetRules): string {
  return `${size} ${touching} ${longestFirst(lengths).join('')}`;
}

/** Gives a habit's theory under one set of rules, as if the player were sure to have it. */
export type Catalogue = (habit: Habit) => Theory;

/** As many as one belief can need. */
export const MAX_CATALOGUES = 3;

const catalogues = new Map<string, Catalogue>();

function newCatalogue(rules: FleetRules): Catalogue {
  const grid = gridOf(rules.size);
  const places = new Map<string, Float64Array>();
  const theories = new Map<string, Theory>();
  return ({ place, heading, spacing: wished }) => {
    const spacing = rules.touching ? wished : 'apart';
    return cached(theories, Infinity, `${place} ${heading} ${spacing}`, () => {
      const placeKey = place === 'people' ? `${place} ${spacing}` : place;
      const weights = cached(places, Infinity, placeKey, () => placeWeights(grid, place, spacing));
      return theoryOf(rules, styleOf(grid, weights, heading, spacing), 1);
    });
  };
}

export function catalogueFor(rules: FleetRules): Catalogue {
  return cached(catalogues, 2 * MAX_CATALOGUES, rulesKey(rules), () => newCatalogue(rules));
}
