import type { Grid } from '../survey/grid.ts';
import { preference } from '../survey/style.ts';
import { allHabits, catalogueFor } from './catalogue.ts';
import { newLearners, type Learner } from './favourites.ts';
import { HEADINGS, PLACES, SPACINGS, type Habit } from './habits.ts';
import type { PastFleet } from './history.ts';
import { sourceOf } from './reuse.ts';
import { track } from './tracking.ts';

/** One explanation of a player's fleets: a known habit, or a learner's weights with that habit's spacing. */
export interface Suspect {
  readonly habit: Habit;
  /** Where the habit comes in `allHabits`. */
  readonly index: number;
  readonly learner?: Learner;
  readonly chance: number;
}

/** The share of players that each learner is taken to describe. */
const LEARNER_SHARE = 0.008;

function suspectsWith(learners: readonly Learner[], touching: boolean): Suspect[] {
  return allHabits().flatMap((habit, index) => {
    const { place, heading, spacing } = habit;
    // Where ships may not touch, spacing is no habit.
    if (!touching && spacing !== 'free') return [];
    const known = { habit, index, chance: PLACES[place] * HEADINGS[heading] * SPACINGS[spacing] };
    if (place !== 'anywhere' || heading !== 'either') return [known];
    return [
      known,
      ...learners.map((learner) => ({ habit, index, learner, chance: LEARNER_SHARE * SPACINGS[spacing] })),
    ];
  });
}

function habitLikelihoods(fleet: PastFleet): readonly number[] {
  const catalogue = catalogueFor(fleet.rules);
  return (fleet.likelihoods ??= allHabits().map((habit) => catalogue.likelihood(habit, fleet.berths)));
}

/** Weighs every suspect by how well it foresaw each new layout. A reused one says nothing more of habits. */
export function weighSuspects(grid: Grid, touching: boolean, history: readonly PastFleet[]): Suspect[] {
  const learners = newLearners(grid);
  const suspects = suspectsWith(learners, touching);
  const weights = new Float64Array(grid.ships.length);
  const likelihoods = history
    .filter((fleet, index) => sourceOf(fleet, history.slice(0, index)) === 'new')
    .map((fleet) => {
      const known = habitLikelihoods(fleet);
      const lengths = [...new Set(fleet.rules.lengths)];
      const foresight = new Map<Learner, number>();
      for (const learner of fleet.rules.size === grid.size ? learners : []) {
        learner.weigh(lengths, weights);
        foresight.set(learner, preference(grid, weights, fleet.berths));
        learner.observe(fleet.berths);
      }
      return suspects.map(({ index, learner }) => known[index]! * ((learner && foresight.get(learner)) ?? 1));
    });
  const chances = track(
    suspects.map((suspect) => suspect.chance),
    likelihoods,
  );
  return suspects.map((suspect, index) => ({ ...suspect, chance: chances[index]! }));
}
