import { DEFAULT_WEIGHTS, type WeightSet } from '../../src/engine/ai/admiral/weight-sets.ts';
import type { Random } from '../../src/engine/internal.ts';
import { playArmedEpisode } from './armed-episode.ts';
import type { Scenario, Stage } from './curriculum.ts';
import { playEpisode, type Step } from './episode.ts';
import { dot, Regression } from './regression.ts';

/** How games of one kind are played and judged. */
export interface Method {
  readonly play: (scenario: Scenario, weightSet: WeightSet, random: Random) => Step[];
  /** The weights of a situation before any training. */
  readonly untrained: readonly number[];
  /** Points of score that a feature gains in a round, for each shot or turn that it saves. */
  readonly learningRate: number;
  /** Each round the weights go this share of the way back to `untrained`, so that the games keep trying other moves. */
  readonly decay: number;
  /** Holds still the weights of situations that are seldom met. */
  readonly ridge: number;
  /** The λ of TD(λ): how far a move is judged by what really followed it, and not by the next baseline. */
  readonly lambda: number;
}

export const SHOTS: Method = {
  play: playEpisode,
  untrained: DEFAULT_WEIGHTS,
  learningRate: 60,
  decay: 0.015,
  ridge: 60,
  lambda: 1,
};

export const WEAPONS: Method = {
  play: playArmedEpisode,
  untrained: [],
  learningRate: 25,
  decay: 0.04,
  ridge: 10,
  lambda: 0.8,
};

/** How much of its earlier rows a regression keeps from one round to the next. */
const KEPT = 0.7;
/** The first rounds only fit the baselines. */
const WARM_UP = 3;

interface Baseline {
  readonly fit: Regression;
  weights: readonly number[];
}

/**
 * Tunes one weight set by natural policy gradient. A shot is judged by how many shots followed it, less a
 * baseline for the position and less the control variates of the later shots, which removes most of the
 * noise.
 */
export class Tuner {
  private readonly method: Method;
  private readonly stage: Pick<Stage, 'scenarios' | 'rounds'>;
  private readonly weightSet: Record<string, readonly number[]>;
  private readonly sums: Record<string, number[]> = {};
  private readonly gradients: Record<string, Regression> = {};
  private readonly baselines: Record<string, Baseline> = {};
  private round = 0;
  private summed = 0;

  constructor(method: Method, stage: Pick<Stage, 'scenarios' | 'rounds'>, start: WeightSet) {
    this.method = method;
    this.stage = stage;
    this.weightSet = { ...start };
  }

  /** Plays a round and moves the weights. Returns the first scenario's mean shots, luck aside. */
  playRound(games: number, random: Random): number {
    const { scenarios, rounds } = this.stage;
    let [shots, counted] = [0, 0];
    for (let game = 0; game < games; game++) {
      const scenario = scenarios[game % scenarios.length]!;
      const length = this.learnFrom(scenario.name, this.method.play(scenario, this.weightSet, random));
      if (scenario.name === scenarios[0]!.name) [shots, counted] = [shots + length, counted + 1];
    }
    for (const baseline of Object.values(this.baselines)) {
      baseline.weights = baseline.fit.solve(0.3);
      baseline.fit.fade(KEPT);
    }
    for (const [situation, gradient] of Object.entries(this.gradients)) {
      if (this.round >= WARM_UP) this.step(situation, gradient);
      gradient.fade(KEPT, 0);
    }
    if (++this.round > rounds * 0.6) this.addToAverage();
    return shots / counted;
  }

  /** The weights averaged over the last rounds, which is steadier than any one round's. */
  result(): WeightSet {
    const entries = Object.entries(this.sums).toSorted(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(
      entries.map(([situation, sums]) => [
        situation,
        sums.map((sum) => Math.round((10 * sum) / this.summed) / 10),
      ]),
    );
  }

  private learnFrom(scenario: string, steps: readonly Step[]): number {
    const { lambda } = this.method;
    let [remaining, total] = [0, 0];
    for (const { choices, cost, group, state, controls } of steps.toReversed()) {
      const inputs = state.concat(controls);
      const key = group + scenario;
      const baseline = (this.baselines[key] ??= { fit: new Regression(inputs.length), weights: [] });
      baseline.fit.add(inputs, (remaining += cost));
      total += cost;
      if (baseline.weights.length === 0) continue;
      const luck = dot(baseline.weights, inputs, state.length);
      const expected = dot(baseline.weights, inputs, 0, state.length);
      [remaining, total] = [remaining - luck, total - luck];
      for (const { situation, gradient } of choices)
        (this.gradients[situation] ??= new Regression(gradient.length)).add(gradient, expected - remaining);
      remaining += (1 - lambda) * (expected - remaining);
    }
    return total;
  }

  private step(situation: string, gradient: Regression): void {
    const { untrained, learningRate, decay, ridge } = this.method;
    const weights = this.weightSet[situation] ?? untrained;
    // The inputs of earlier rounds steady the fit, but the targets are this round's alone.
    const rate = learningRate / (1 - KEPT);
    const shrink = decay * Math.min(1, gradient.rows / 3000);
    this.weightSet[situation] = gradient.solve(ridge).map((saving, feature) => {
      const [weight, plain] = [weights[feature] ?? 0, untrained[feature] ?? 0];
      return weight + shrink * (plain - weight) + rate * saving;
    });
  }

  private addToAverage(): void {
    for (const [situation, weights] of Object.entries(this.weightSet)) {
      const sums = (this.sums[situation] ??= weights.map((weight) => weight * this.summed));
      weights.forEach((weight, feature) => (sums[feature]! += weight));
    }
    this.summed++;
  }
}
