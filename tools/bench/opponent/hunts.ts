import { aim, learn, NO_MEMORY, volleysToSink } from '../../../src/engine/internal.ts';
import type { Chart, FleetRules, Level, Memory, Random, Square } from '../../../src/engine/internal.ts';
import { times } from '../statistics.ts';
import type { Player } from './hiders.ts';

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  easy: 'Easy',
  normal: 'Normal',
  hard: 'Hard',
  admiral: 'Admiral',
};

export type Hunter = (chart: Chart) => readonly Square[];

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
  return times(games, () => {
    const fleet = player();
    const shots = volleysToSink(fleet, hunterWith(memory));
    memory = learn(memory, rules, fleet);
    return shots;
  });
}

/** One table of the benchmark. */
export interface Section {
  /** About how many seconds it takes, to pace the progress display. */
  readonly seconds: number;
  readonly title: string;
  /** Gives the rows, headings first. `advance` takes the share of the section that was just done. */
  measure(advance: (share: number) => void): string[][] | Promise<string[][]>;
}
