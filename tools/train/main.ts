import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { seededRandom, type tuning } from '../../src/engine/internal.ts';
import { startProgress } from '../bench/progress.ts';
import { courses } from './lessons.ts';
import { fitPulls } from './pulls.ts';
import { Tuner } from './tuner.ts';

const WEIGHTS = new URL('../../src/engine/ai/admiral/weights.ts', import.meta.url);
const PULLS = new URL('../../src/engine/ai/learning/pulls.ts', import.meta.url);
const USAGE = 'Usage: npm run train -- [--pulls] [--seed N] [--games GAMES_A_ROUND] [--out FILE]';

interface Options {
  readonly pulls: boolean;
  readonly seed: number;
  readonly games: number;
  readonly out: string | URL;
}

function readOptions(): Options {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({
    options: { pulls: { type: 'boolean' }, seed: text, games: text, out: text },
  });
  const [seed, games] = [Number(values.seed ?? 1), Number(values.games ?? 1000)];
  if (!Number.isSafeInteger(seed)) throw new Error('--seed must be a whole number.');
  if (!Number.isSafeInteger(games) || games < 1) throw new Error('--games must be a whole number above 0.');
  const pulls = values.pulls ?? false;
  return { pulls, seed, games, out: values.out ?? (pulls ? PULLS : WEIGHTS) };
}

function train(seed: number, games: number): Partial<Record<tuning.BookName, tuning.Book>> {
  const syllabus = courses();
  const progress = startProgress(
    'Training',
    syllabus.reduce((sum, course) => sum + course.rounds, 0),
  );
  const books: ReturnType<typeof train> = {};
  for (const [index, course] of syllabus.entries()) {
    const tuner = new Tuner(course, (course.from && books[course.from]) ?? {});
    const random = seededRandom(seed + index);
    let status = '';
    for (let round = 0; round < course.rounds; round++) {
      status = `${course.book}: ${tuner.playRound(games, random).toFixed(2)} shots while exploring`;
      progress.advance(1, status);
    }
    progress.clear();
    console.log(status);
    books[course.book] = tuner.result();
  }
  return books;
}

/** Luck decides the search for a one-square ship, and what is tuned there does worse than the likeliest square. */
function withoutNoise(key: string, value: unknown): unknown {
  return key.includes('shortest 1') ? undefined : value;
}

function weightsSource({ seed, games }: Options): string {
  return `// Written by \`npm run train -- --seed ${seed} --games ${games}\`. Do not edit.
import type { Book, BookName } from './scoring.ts';

export const BOOKS: Readonly<Record<BookName, Book>> = ${JSON.stringify(train(seed, games), withoutNoise)};
`;
}

/** Fitted here, because in the worker it would double the time of the Admiral's first shot. */
function pullsSource(): string {
  return `// Written by \`npm run train -- --pulls\` from human-squares.ts. Do not edit.
/*! Fitted to github.com/cliambrown/battleship-data, copyright 2021 cliambrown, MIT licence. */
export const PULLS: Readonly<Record<'touching' | 'apart', readonly number[]>> = ${JSON.stringify({ touching: fitPulls(true), apart: fitPulls(false) })};
`;
}

let options: Options;
try {
  options = readOptions();
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exit(2);
}
const source = options.pulls ? pullsSource() : weightsSource(options);
writeFileSync(options.out, await format(source, { ...(await resolveConfig(WEIGHTS)), parser: 'typescript' }));
