import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { weaponWeightsOf, type Pace } from '../../src/engine/ai/admiral/weapon-scoring.ts';
import { PHASES, type WeightSet } from '../../src/engine/ai/admiral/weight-sets.ts';
import { PRESETS, seededRandom } from '../../src/engine/internal.ts';
import { startProgress } from '../bench/progress.ts';
import { sum } from '../bench/statistics.ts';
import { curriculum, scenario } from './curriculum.ts';
import { peopleSource, weaponWeightsSource, weightsSource, type WeightSets } from './sources.ts';
import { SHOTS, Tuner, WEAPONS } from './tuner.ts';

const WEIGHTS = new URL('../../src/engine/ai/admiral/weights.ts', import.meta.url);
const PEOPLE_WEIGHTS = new URL('../../src/engine/ai/learning/people-weights.ts', import.meta.url);
const WEAPON_WEIGHTS = new URL('../../src/engine/ai/admiral/weapon-weights.ts', import.meta.url);
const WEAPON_ROUNDS = { again: 16, alternate: 12 };
const USAGE =
  'Usage: npm run train -- [--people | --weapons] [--seed N] [--games GAMES_A_ROUND] [--out FILE]';

interface Options {
  readonly people: boolean;
  readonly weapons: boolean;
  readonly seed: number;
  readonly games: number;
  readonly out: string | URL;
}

function readOptions(): Options {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean' } as const;
  const { values } = parseArgs({
    options: { people: flag, pulls: flag, weapons: flag, seed: text, games: text, out: text },
  });
  const [seed, games] = [Number(values.seed ?? 1), Number(values.games ?? 1000)];
  if (!Number.isSafeInteger(seed)) throw new Error('--seed must be a whole number.');
  if (!Number.isSafeInteger(games) || games < 1) throw new Error('--games must be a whole number above 0.');
  // --pulls is a deprecated name for --people.
  const people = values.people ?? values.pulls ?? false;
  const weapons = values.weapons ?? false;
  if (people && weapons) throw new Error('Choose one of --people and --weapons.');
  const out = values.out ?? (people ? PEOPLE_WEIGHTS : weapons ? WEAPON_WEIGHTS : WEIGHTS);
  return { people, weapons, seed, games, out };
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

/** Goes on from the present weights. From nothing, a weapon that is badly aimed at first drops out of use for good. */
function trainWeapons(seed: number, games: number): Record<Pace, WeightSet> {
  const progress = startProgress('Training', sum(Object.values(WEAPON_ROUNDS)));
  const random = seededRandom(seed);
  const tune = (turns: keyof typeof WEAPON_ROUNDS): WeightSet => {
    const rounds = WEAPON_ROUNDS[turns];
    const scenarios = [scenario({ ...PRESETS.arsenal, turns }, [[{}, 1]])];
    const start = Object.fromEntries(PHASES.map((phase) => [phase, weaponWeightsOf(turns, phase)]));
    const tuner = new Tuner(WEAPONS, { scenarios, rounds }, start);
    for (let round = 0; round < rounds; round++)
      progress.advance(
        1,
        `${turns}: ${tuner.playRound(games, random).toFixed(2)} turns ended while exploring`,
      );
    return tuner.result();
  };
  const sets = { misses: tune('again'), attacks: tune('alternate') };
  progress.clear();
  return sets;
}

let options: Options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exit(2);
}
const { people, weapons, seed, games, out } = options;
if (people) writeFileSync(out, await peopleSource());
else if (weapons) writeFileSync(out, await weaponWeightsSource(trainWeapons(seed, games), seed, games));
else writeFileSync(out, await weightsSource(train(seed, games), seed, games));
