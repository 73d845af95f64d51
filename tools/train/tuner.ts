import { tuning, type Random } from '../../src/engine/internal.ts';
import { playEpisode, type Step } from './episode.ts';
import type { Course } from './lessons.ts';
import { dot, Regression } from './regression.ts';

/** Points of score that a feature gains in a round, for each shot that it saves. */
const LEARNING_RATE = 60;
/** Each round the weights shrink by this share, so that the games keep trying other squares. */
const SHRINK = 0.015;
/** How much of its earlier rows a regression keeps from one round to the next. */
const KEPT = 0.7;
/** Holds still the weights of situations that are seldom met. */
const RIDGE = 60;
/** The first rounds only teach the forecasts. */
const WARM_UP = 3;

interface Forecast {
  readonly fit: Regression;
  weights: readonly number[];
}

/**
 * Tunes one book by natural policy gradient. A shot is judged by how many shots followed it, less a
 * forecast from the position and less all the luck that came after, which removes most of the noise.
 */
export class Tuner {
  private readonly course: Course;
  private readonly book: Record<string, readonly number[]>;
  private readonly sums: Record<string, number[]> = {};
  private readonly gradients = new Map<string, Regression>();
  private readonly forecasts = new Map<string, Forecast>();
  private round = 0;
  private summed = 0;

  constructor(course: Course, start: tuning.Book) {
    this.course = course;
    this.book = { ...start };
  }

  /** Plays a round and moves the weights. Returns the first lesson's mean shots, luck aside. */
  playRound(games: number, random: Random): number {
    const { lessons, rounds } = this.course;
    let [shots, counted] = [0, 0];
    for (let game = 0; game < games; game++) {
      const lesson = lessons[game % lessons.length]!;
      const length = this.judge(lesson.name, playEpisode(lesson, this.book, random));
      if (lesson.name === lessons[0]!.name) [shots, counted] = [shots + length, counted + 1];
    }
    for (const forecast of this.forecasts.values()) {
      forecast.weights = forecast.fit.solve(0.3);
      forecast.fit.fade(KEPT);
    }
    for (const [situation, gradient] of this.gradients) {
      if (this.round >= WARM_UP) this.step(situation, gradient);
      gradient.fade(KEPT, 0);
    }
    if (++this.round > rounds * 0.6) this.addToAverage();
    return shots / counted;
  }

  /** The weights averaged over the last rounds, which is steadier than any one round's. */
  result(): tuning.Book {
    const entries = Object.entries(this.sums).toSorted(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(
      entries.map(([situation, sums]) => [
        situation,
        sums.map((sum) => Math.round((10 * sum) / this.summed) / 10),
      ]),
    );
  }

  private judge(lesson: string, steps: readonly Step[]): number {
    let remaining = 0;
    for (const { situation, lean, stage, state, luck } of steps.toReversed()) {
      const inputs = state.concat(luck);
      let forecast = this.forecasts.get(stage + lesson);
      if (!forecast)
        this.forecasts.set(stage + lesson, (forecast = { fit: new Regression(inputs.length), weights: [] }));
      forecast.fit.add(inputs, ++remaining);
      if (forecast.weights.length === 0) continue;
      remaining -= dot(forecast.weights, inputs, state.length);
      if (!lean) continue;
      if (!this.gradients.has(situation)) this.gradients.set(situation, new Regression(lean.length));
      this.gradients.get(situation)?.add(lean, dot(forecast.weights, inputs, 0, state.length) - remaining);
    }
    return remaining;
  }

  private step(situation: string, gradient: Regression): void {
    const weights = this.book[situation] ?? tuning.PLAIN_WEIGHTS;
    // The inputs of earlier rounds steady the fit, but the targets are this round's alone.
    const rate = LEARNING_RATE / (1 - KEPT);
    const shrink = SHRINK * Math.min(1, gradient.rows / 3000);
    this.book[situation] = gradient.solve(RIDGE).map((saving, feature) => {
      const [weight, plain] = [weights[feature] ?? 0, tuning.PLAIN_WEIGHTS[feature] ?? 0];
      return weight + shrink * (plain - weight) + rate * saving;
    });
  }

  private addToAverage(): void {
    for (const [situation, weights] of Object.entries(this.book)) {
      const sums = (this.sums[situation] ??= weights.map((weight) => weight * this.summed));
      weights.forEach((weight, feature) => (sums[feature]! += weight));
    }
    this.summed++;
  }
}
