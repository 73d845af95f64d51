import type { FleetRules } from '../../rules.ts';
import type { PlayerKind } from '../admiral/weight-sets.ts';
import { cached } from '../cache.ts';
import type { Memory } from '../memory.ts';
import { fitAmong, gridOf, type Berth, type Grid } from '../inference/grid.ts';
import { componentOf } from '../inference/posterior.ts';
import { likelihoodRatio, type Component, type Mixture } from '../inference/model.ts';
import { boardKey, habitModelsFor } from './habit-models.ts';
import { TOUCH_WEIGHTS, type Habit } from './habits.ts';
import { historyOf } from './history.ts';
import { reusedLayoutsOf, type ReusedLayout } from './reuse.ts';
import { weighHypotheses, type Hypothesis } from './hypotheses.ts';

/** Each component takes time on every shot, so only the likeliest few are kept. */
const MAX_COMPONENTS = 5;
const LEAST_SHARE = 0.04;
/** A hypothesis less likely than this could hardly become the likeliest within one game. */
const LEAST_CHANCE = 2e-3;
/** The least chance of no habit at all, so that a change of habit is noticed within the game. */
const LEAST_FALLBACK_CHANCE = 0.01;

function isOrdinary({ habit, learner }: Hypothesis): boolean {
  return !learner && habit.heading === 'either' && (habit.place === 'anywhere' || habit.place === 'people');
}

/** Such a hypothesis fits any fleet at all fairly well. */
function isFallback(hypothesis: Hypothesis): boolean {
  return isOrdinary(hypothesis) && hypothesis.habit.spacing === 'free';
}

function chanceOf(items: readonly { readonly chance: number }[]): number {
  return items.reduce((sum, item) => sum + item.chance, 0);
}

function playerKindOf(hypotheses: readonly Hypothesis[], touching: boolean): PlayerKind {
  const ordinary = hypotheses.filter(isOrdinary);
  const share = (test: (habit: Habit) => boolean): number =>
    chanceOf(ordinary.filter(({ habit }) => test(habit))) / chanceOf(ordinary);
  if (chanceOf(ordinary) < 0.5) return 'habit';
  if (!touching || share(({ spacing }) => TOUCH_WEIGHTS[spacing] < 1) > 0.5) return 'apart';
  const people = share(({ place }) => place === 'people');
  if (people < 0.25) return 'random';
  return people > 0.8 ? 'people' : 'unknown';
}

/** What the Admiral expects of a player before the first shot of a game. */
export class Belief {
  readonly playerKind: PlayerKind;
  readonly reusedLayouts: readonly ReusedLayout[];
  private readonly grid: Grid;
  private readonly aground: Uint8Array;
  private readonly hypotheses: readonly { readonly hypothesis: Hypothesis; readonly component: Component }[];
  private readonly mixtures = new Map<string, Mixture>();

  constructor(rules: FleetRules, memory: Memory) {
    const grid = gridOf(rules.size);
    const history = historyOf(memory, rules);
    const all = weighHypotheses(grid, rules.touching, history);
    const [fallback] = all.filter(isFallback).sort((a, b) => b.chance - a.chance);
    this.grid = grid;
    this.aground = habitModelsFor(rules).waters.aground;
    this.playerKind = playerKindOf(all, rules.touching);
    this.reusedLayouts = reusedLayoutsOf(history, rules);
    this.hypotheses = all
      .map((hypothesis) =>
        hypothesis === fallback
          ? { ...hypothesis, chance: Math.max(LEAST_FALLBACK_CHANCE, hypothesis.chance) }
          : hypothesis,
      )
      .filter((hypothesis) => hypothesis.chance > LEAST_CHANCE)
      .map((hypothesis) => {
        const chance = hypothesis.chance * (1 - chanceOf(this.reusedLayouts));
        const { model, scale } = habitModelsFor(rules).component(hypothesis.habit);
        if (!hypothesis.learner) return { hypothesis, component: { model, scale: scale * chance } };
        const weights = new Float64Array(grid.ships.length);
        hypothesis.learner.weigh(rules.lengths, weights);
        return { hypothesis, component: componentOf(rules, { weights, touch: model.touch }, chance) };
      });
  }

  /** The likeliest models of a layout that is not a reused one, given these wrecks. */
  mixture(wrecks: readonly Berth[]): Mixture {
    return cached(this.mixtures, 16, wrecks.join(), () => {
      const ranked = this.hypotheses
        .map(({ hypothesis, component }) => {
          const { weights, touch } = component.model;
          const spacing = wrecks.reduce(
            (fit, wreck, at) => fit * fitAmong(this.grid, wreck, wrecks, touch, at),
            1,
          );
          const chance =
            hypothesis.chance * spacing * likelihoodRatio(this.grid, weights, wrecks, this.aground);
          return { hypothesis, component, chance };
        })
        .sort((a, b) => b.chance - a.chance);
      const least = chanceOf(ranked) * LEAST_SHARE;
      const fallback = ranked.find(({ hypothesis }) => isFallback(hypothesis));
      return ranked
        .filter(
          (entry, rank) =>
            entry === fallback || rank === 0 || (rank < MAX_COMPONENTS && entry.chance >= least),
        )
        .map(({ component }) => component);
    });
  }
}

const beliefs = new Map<string, Belief>();

/** Each request brings a fresh copy of the memory, so beliefs are kept by its content. */
export function beliefOf(rules: FleetRules, memory: Memory): Belief {
  const codes: number[] = [];
  for (const { size, touching, ships, islands = [] } of memory.fleets) {
    codes.push(size, Number(touching), ships.length, islands.length, ...islands);
    for (const ship of ships) codes.push(ship);
  }
  const key = `${boardKey(rules)} ${String.fromCharCode(...codes)}`;
  return cached(beliefs, 4, key, () => new Belief(rules, memory));
}
