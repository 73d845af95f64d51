import { longestFirst, type FleetRules } from '../../rules.ts';
import { cached } from '../cache.ts';
import { gridOf, type Berth, type Grid } from '../inference/grid.ts';
import { componentOf } from '../inference/posterior.ts';
import { likelihoodRatio, weightOf, type Component, type PlacementModel } from '../inference/model.ts';
import { HEADINGS, NO_HABIT, PLACES, placeWeights, SPACINGS, TOUCH_WEIGHTS, withHeading } from './habits.ts';
import type { Habit } from './habits.ts';

function keysOf<Key extends string>(shares: Readonly<Record<Key, number>>): Key[] {
  return Object.keys(shares) as Key[];
}

/** Every combination of the known habits, always in this order. */
export function allHabits(): Habit[] {
  return keysOf(PLACES).flatMap((place) =>
    keysOf(HEADINGS).flatMap((heading) => keysOf(SPACINGS).map((spacing) => ({ place, heading, spacing }))),
  );
}

/** The same for the same size of board and the same fleet, whatever the islands. */
export function rulesKey({ size, touching, lengths }: FleetRules): string {
  return `${size} ${touching} ${longestFirst(lengths).join('')}`;
}

/** The same only where the same layouts are legal. */
export function boardKey(rules: FleetRules): string {
  return `${rulesKey(rules)} ${rules.islands?.join() ?? ''}`;
}

/** Below this likelihood ratio a habit is as good as ruled out, so its likelihood is only approximated. */
const LEAST_RATIO = 0.01;

/** The placement models of the known habits under one set of rules, each built when it is first needed. */
class HabitModels {
  private readonly rules: FleetRules;
  private readonly grid: Grid;
  private readonly places = new Map<string, Float64Array>();
  private readonly weights = new Map<string, Float64Array>();
  private readonly models = new Map<string, PlacementModel>();
  private readonly components = new Map<PlacementModel, Component>();

  constructor(rules: FleetRules) {
    this.rules = rules;
    this.grid = gridOf(rules.size);
  }

  /** The habit as a component with a prior chance of 1. */
  component(habit: Habit): Component {
    const model = this.model(habit);
    return cached(this.components, Infinity, model, () => componentOf(this.rules, model, 1));
  }

  /** The chance that a player with this habit hides this very fleet. */
  likelihood(habit: Habit, fleet: readonly Berth[]): number {
    const ratio = likelihoodRatio(this.grid, this.model(habit).weights, fleet);
    const isUnlikely = ratio < LEAST_RATIO;
    const { model, scale } = this.component(isUnlikely ? { ...NO_HABIT, spacing: habit.spacing } : habit);
    return scale * weightOf(this.grid, model, fleet) * (isUnlikely ? ratio : 1);
  }

  private model({ place, heading, spacing: preferred }: Habit): PlacementModel {
    const { grid } = this;
    const spacing = this.rules.touching ? preferred : 'apart';
    return cached(this.models, Infinity, `${place} ${heading} ${spacing}`, () => {
      const placeKey = place === 'people' ? `${place} ${spacing}` : place;
      const placed = cached(this.places, Infinity, placeKey, () => placeWeights(grid, place, spacing));
      const weights = cached(this.weights, Infinity, `${placeKey} ${heading}`, () =>
        withHeading(grid, placed, heading),
      );
      return { weights, touch: TOUCH_WEIGHTS[spacing] };
    });
  }
}

/** How many sets of rules one belief draws on. */
export const MAX_RULE_SETS = 3;

const modelsByRules = new Map<string, HabitModels>();

export function habitModelsFor(rules: FleetRules): HabitModels {
  return cached(modelsByRules, 2 * MAX_RULE_SETS, boardKey(rules), () => new HabitModels(rules));
}
