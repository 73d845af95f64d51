import { knownBaseline, LEVELS, PRESETS, trialHunt } from '../../src/engine/internal.ts';
import type { Level, Preset } from '../../src/engine/internal.ts';
import { finalScores, gradedGame, shareBelowGood } from './games.ts';
import { startProgress } from './progress.ts';
import { formatMean, times } from './statistics.ts';

const STANDARD_GAMES = 300;
const OTHER_GAMES = 25;
const RANDOM_FLEETS = 5_000;

function repeat<Value>(label: string, count: number, work: (seed: number) => Value): Value[] {
  const progress = startProgress(label, count);
  const values = times(count, (seed) => {
    progress.advance();
    return work(seed);
  });
  progress.clear();
  return values;
}

function simulate(preset: Preset, level: Level, count: number): void {
  const label = `${preset}, ${level}, ${count} games`;
  const games = repeat(label, count, (seed) => gradedGame(PRESETS[preset], level, seed));
  const [skill, luck] = (['skill', 'luck'] as const).map((score) => formatMean(finalScores(games, score)));
  console.log(
    `${label}: skill ${skill}, luck ${luck}, below good ${(100 * shareBelowGood(games)).toFixed(1)}%`,
  );
}

export async function run(): Promise<void> {
  for (const level of LEVELS) simulate('standard', level, STANDARD_GAMES);
  for (const level of LEVELS) simulate('arsenal', level, OTHER_GAMES);
  for (const preset of ['batalhaNaval', 'classic', 'salvo', 'seaBattle', 'archipelago'] as const) {
    simulate(preset, 'admiral', OTHER_GAMES);
  }

  for (const preset of ['standard', 'batalhaNaval', 'classic', 'seaBattle'] as const) {
    const rules = PRESETS[preset];
    const shots = formatMean(repeat(preset, RANDOM_FLEETS, (seed) => trialHunt(rules, null, seed)));
    console.log(
      `${preset}: a random fleet takes ${shots} shots (the review says ${knownBaseline(rules)?.mean})`,
    );
  }
}
