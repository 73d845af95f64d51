import {
  aim,
  answerShot,
  EMPTY_CHART,
  learn,
  markChart,
  NO_MEMORY,
  type Chart,
  type Fleet,
  type FleetRules,
  type Level,
  type Memory,
  type Random,
  type Square,
} from '../../../src/engine/internal.ts';
import type { Player } from './hiders.ts';

export type Hunter = (chart: Chart) => readonly Square[];

/** Fires until the fleet is sunk, and returns how many turns that took. */
export function sink(fleet: Fleet, hunter: Hunter): number {
  let [chart, turns] = [EMPTY_CHART, 0];
  for (; chart.sunk.length < fleet.length; turns++) {
    for (const square of hunter(chart)) chart = markChart(chart, square, answerShot(fleet, chart, square));
  }
  return turns;
}

export function levelHunter(
  level: Level,
  rules: FleetRules,
  random: Random,
  memory: Memory = NO_MEMORY,
  count = 1,
): Hunter {
  const seed = Math.floor(random() * 2 ** 31);
  return (chart) => aim({ level, rules, chart, count, seed, memory });
}

/** The shots of each game against one player, whose fleet is revealed after each. */
export function playSeries(
  rules: FleetRules,
  player: Player,
  games: number,
  hunterWith: (memory: Memory) => Hunter,
): number[] {
  let memory = NO_MEMORY;
  return Array.from({ length: games }, () => {
    const fleet = player();
    const shots = sink(fleet, hunterWith(memory));
    memory = learn(memory, rules, fleet);
    return shots;
  });
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}

/** One table of the benchmark. */
export interface Section {
  /** About how many seconds it takes, to pace the progress display. */
  readonly seconds: number;
  readonly title: string;
  /** Gives the rows, headings first. `advance` takes the share of the section that was just done. */
  measure(advance: (share: number) => void): string[][] | Promise<string[][]>;
}

export function times<Value>(count: number, make: (index: number) => Value): Value[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
