import { longestFirst, type FleetRules } from '../../rules.ts';
import { cached } from '../cache.ts';
import { gridOf, type Berth, type Grid } from '../inference/grid.ts';
import { componentOf } from '../inference/posterior.ts';
import { likelihoodRatio, weightOf, type Component, type PlacementModel } from '../inference/model.ts';
import { HEADINGS, NO_HABIT, PLACES, placeWeights, SPACINGS, TOUCH_WEIGHTS, withHeading } from './habits.ts';
import type { Habit } from './habits.ts';
import { watersOf, type Waters } from './waters.ts';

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

/** Berth weights depend on the size of the board alone, so games among different islands share them. */
const berthWeights = new Map<string, Float64Array>();
/** Those of about four sizes. */
const MAX_BERTH_WEIGHTS = 240;

/** The placement models of the known habits under one set of rules, each built when it is first needed. */
class HabitModels {
  readonly waters: Waters;
  private readonly rules: FleetRules;
  private readonly grid: Grid;
  private readonly models = new Map<string, PlacementModel>();
  private readonly components = new Map<PlacementModel, Component>();

  constructor(rules: FleetRules) {
    this.waters = watersOf(rules);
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
    const ratio = likelihoodRatio(this.grid, this.model(habit).weights, fleet, this.waters.aground);
    const isUnlikely = ratio < LEAST_RATIO;
    const { model, scale } = this.component(isUnlikely ? { ...NO_HABIT, spacing: habit.spacing } : habit);
    return scale * weightOf(this.grid, model, fleet) * (isUnlikely ? ratio : 1);
  }

  private model({ place, heading, spacing: preferred }: Habit): PlacementModel {
    const { grid } = this;
    const spacing = this.rules.touching ? preferred : 'apart';
    return cached(this.models, Infinity, `${place} ${heading} ${spacing}`, () => {
      const placeKey = `${grid.size} ${place} ${place === 'people' ? spacing : ''}`;
      const placed = cached(berthWeights, MAX_BERTH_WEIGHTS, placeKey, () =>
        placeWeights(grid, place, spacing),
      );
      const weights = cached(berthWeights, MAX_BERTH_WEIGHTS, `${placeKey} ${heading}`, () =>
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
