import { longestFirst, type FleetRules } from '../../rules.ts';
import { cached } from '../cache.ts';
import { gridOf, type Berth, type Grid } from '../survey/grid.ts';
import { theoryOf, type Theory } from '../survey/outlook.ts';
import { preference, weightOf, type Style } from '../survey/style.ts';
import {
  HEADINGS,
  NO_HABIT,
  PLACES,
  placeWeights,
  SPACINGS,
  TOUCH_WEIGHTS,
  withHeading,
  type Habit,
} from './habits.ts';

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

/** Below this preference a habit is out of the running, and its exact likelihood is not worth a survey. */
const HOPELESS = 0.01;

/** The known habits under one set of rules, each worked out when it is first needed. */
export class Catalogue {
  private readonly rules: FleetRules;
  private readonly grid: Grid;
  private readonly places = new Map<string, Float64Array>();
  private readonly weights = new Map<string, Float64Array>();
  private readonly styles = new Map<string, Style>();
  private readonly theories = new Map<Style, Theory>();

  constructor(rules: FleetRules) {
    this.rules = rules;
    this.grid = gridOf(rules.size);
  }

  /** The habit's theory, as if the player were sure to have it. */
  theory(habit: Habit): Theory {
    const style = this.style(habit);
    return cached(this.theories, Infinity, style, () => theoryOf(this.rules, style, 1));
  }

  /** The chance that a player with this habit hides this very fleet. */
  likelihood(habit: Habit, fleet: readonly Berth[]): number {
    const liking = preference(this.grid, this.style(habit).weights, fleet);
    const isHopeless = liking < HOPELESS;
    const { style, scale } = this.theory(isHopeless ? { ...NO_HABIT, spacing: habit.spacing } : habit);
    return scale * weightOf(this.grid, style, fleet) * (isHopeless ? liking : 1);
  }

  private style({ place, heading, spacing: wished }: Habit): Style {
    const { grid } = this;
    const spacing = this.rules.touching ? wished : 'apart';
    return cached(this.styles, Infinity, `${place} ${heading} ${spacing}`, () => {
      const placeKey = place === 'people' ? `${place} ${spacing}` : place;
      const placed = cached(this.places, Infinity, placeKey, () => placeWeights(grid, place, spacing));
      const weights = cached(this.weights, Infinity, `${placeKey} ${heading}`, () =>
        withHeading(grid, placed, heading),
      );
      return { weights, touch: TOUCH_WEIGHTS[spacing] };
    });
  }
}

/** As many as one belief can need. */
export const MAX_CATALOGUES = 3;

const catalogues = new Map<string, Catalogue>();

export function catalogueFor(rules: FleetRules): Catalogue {
  return cached(catalogues, 2 * MAX_CATALOGUES, rulesKey(rules), () => new Catalogue(rules));
}
