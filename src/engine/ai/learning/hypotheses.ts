import type { Grid } from '../inference/grid.ts';
import { likelihoodRatio } from '../inference/model.ts';
import { allHabits, habitModelsFor } from './habit-models.ts';
import { newLearners, type Learner } from './learners.ts';
import { HEADINGS, PLACES, SPACINGS, type Habit } from './habits.ts';
import type { PastFleet } from './history.ts';
import { sourceOf } from './reuse.ts';

/** One explanation of a player's fleets: a known habit, or a learner's weights with that habit's spacing. */
export interface Hypothesis {
  readonly habit: Habit;
  /** Where the habit comes in `allHabits`. */
  readonly index: number;
  readonly learner?: Learner;
  readonly chance: number;
}

/** The share of players that each learner is taken to describe. */
const LEARNER_SHARE = 0.008;

function priorHypotheses(learners: readonly Learner[], touching: boolean): Hypothesis[] {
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
  const models = habitModelsFor(fleet.rules);
  return (fleet.likelihoods ??= allHabits().map((habit) => models.likelihood(habit, fleet.berths)));
}

/** Most players keep a habit and some are fickle: the chance of a change after each game, for each kind. */
const CHANGE_RATES = [
  { share: 0.9, change: 0.005 },
  { share: 0.1, change: 0.25 },
] as const;

/**
 * The chance of each hypothesis for the next game, given how likely each made the games so far. This is the
 * forward algorithm of a hidden Markov model: between games the player may take up any habit afresh, so none
 * is ever ruled out for good.
 */
function updateChances(priors: readonly number[], games: readonly (readonly number[])[]): number[] {
  const priorSum = priors.reduce((sum, prior) => sum + prior, 0);
  let chances = CHANGE_RATES.map(({ share }) => priors.map((prior) => (share * prior) / priorSum));
  for (const likelihoods of games) {
    const weighed = chances.map((row) => row.map((chance, index) => chance * likelihoods[index]!));
    const sums = weighed.map((row) => row.reduce((sum, chance) => sum + chance, 0));
    const total = sums.reduce((sum, part) => sum + part, 0);
    if (!(total > 0)) continue;
    chances = CHANGE_RATES.map(({ change }, kind) =>
      weighed[kind]!.map(
        (chance, index) =>
          ((1 - change) * chance + (change * sums[kind]! * priors[index]!) / priorSum) / total,
      ),
    );
  }
  return priors.map((_, index) => chances.reduce((sum, row) => sum + row[index]!, 0));
}

/** Weighs every hypothesis by how well it predicted each new layout. A reused one says nothing more of habits. */
export function weighHypotheses(grid: Grid, touching: boolean, history: readonly PastFleet[]): Hypothesis[] {
  const learners = newLearners(grid);
  const hypotheses = priorHypotheses(learners, touching);
  const weights = new Float64Array(grid.ships.length);
  const likelihoods = history
    .filter((fleet, index) => sourceOf(fleet, history.slice(0, index)) === 'new')
    .map((fleet) => {
      const known = habitLikelihoods(fleet);
      const lengths = [...new Set(fleet.rules.lengths)];
      const ratios = new Map<Learner, number>();
      for (const learner of fleet.rules.size === grid.size ? learners : []) {
        learner.weigh(lengths, weights);
        ratios.set(learner, likelihoodRatio(grid, weights, fleet.berths, fleet.waters.aground));
        learner.observe(fleet.berths, fleet.waters);
      }
      return hypotheses.map(({ index, learner }) => known[index]! * ((learner && ratios.get(learner)) ?? 1));
    });
  const priors = hypotheses.map((hypothesis) => hypothesis.chance);
  const chances = updateChances(priors, likelihoods);
  return hypotheses.map((hypothesis, index) => ({ ...hypothesis, chance: chances[index]! }));
}
