import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { seededRandom } from '../../src/engine/internal.ts';
import { startProgress } from '../bench/progress.ts';
import { sum } from '../bench/statistics.ts';
import { curriculum } from './curriculum.ts';
import { peopleSource, weightsSource, type WeightSets } from './sources.ts';
import { SHOTS, Tuner } from './tuner.ts';

const WEIGHTS = new URL('../../src/engine/ai/admiral/weights.ts', import.meta.url);
const PEOPLE_WEIGHTS = new URL('../../src/engine/ai/learning/people-weights.ts', import.meta.url);
const USAGE = 'Usage: npm run train -- [--people] [--seed N] [--games GAMES_A_ROUND] [--out FILE]';

interface Options {
  readonly people: boolean;
  readonly seed: number;
  readonly games: number;
  readonly out: string | URL;
}

function readOptions(): Options {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean' } as const;
  const { values } = parseArgs({
    options: { people: flag, pulls: flag, seed: text, games: text, out: text },
  });
  const [seed, games] = [Number(values.seed ?? 1), Number(values.games ?? 1000)];
  if (!Number.isSafeInteger(seed)) throw new Error('--seed must be a whole number.');
  if (!Number.isSafeInteger(games) || games < 1) throw new Error('--games must be a whole number above 0.');
  // --pulls is a deprecated name for --people.
  const people = values.people ?? values.pulls ?? false;
  return { people, seed, games, out: values.out ?? (people ? PEOPLE_WEIGHTS : WEIGHTS) };
}

function train(seed: number, games: number): WeightSets {
  const stages = curriculum();
  const progress = startProgress('Training', sum(stages.map((stage) => stage.rounds)));
  const sets: WeightSets = {};
  for (const [index, stage] of stages.entries()) {
    const tuner = new Tuner(SHOTS, stage, (stage.from && sets[stage.from]) ?? {});
    const random = seededRandom(seed + index);
    let status = '';
    for (let round = 0; round < stage.rounds; round++) {
      status = `${stage.kind}: ${tuner.playRound(games, random).toFixed(2)} shots while exploring`;
      progress.advance(1, status);
    }
    progress.clear();
    console.log(status);
    sets[stage.kind] = tuner.result();
  }
  return sets;
}

let options: Options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exit(2);
}
const { people, seed, games, out } = options;
writeFileSync(out, await (people ? peopleSource() : weightsSource(train(seed, games), seed, games)));
