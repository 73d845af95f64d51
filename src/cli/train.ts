import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { format, resolveConfig } from 'prettier';
import { seededRandom, type tuning } from '../engine/index.ts';
import { startProgress } from './bench/progress.ts';
import { courses } from './train/lessons.ts';
import { Tuner } from './train/tuner.ts';

const WEIGHTS = new URL('../engine/ai/admiral/weights.ts', import.meta.url);
const USAGE = 'Usage: npm run train -- [--seed N] [--games GAMES_A_ROUND] [--out FILE]';

function readOptions(): { seed: number; games: number; out: string | URL } {
  const text = { type: 'string' } as const;
  const { values } = parseArgs({ options: { seed: text, games: text, out: text } });
  const [seed, games] = [Number(values.seed ?? 1), Number(values.games ?? 1000)];
  if (!Number.isSafeInteger(seed)) throw new Error('--seed must be a whole number.');
  if (!Number.isSafeInteger(games) || games < 1) throw new Error('--games must be a whole number above 0.');
  return { seed, games, out: values.out ?? WEIGHTS };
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

let options: ReturnType<typeof readOptions>;
try {
  options = readOptions();
} catch (error) {
  console.error(`${(error as Error).message}\n${USAGE}`);
  process.exit(2);
}
const source = `// Written by \`npm run train -- --seed ${options.seed} --games ${options.games}\`. Do not edit.
import type { Book, BookName } from './scoring.ts';

export const BOOKS: Readonly<Record<BookName, Book>> = ${JSON.stringify(train(options.seed, options.games), withoutNoise)};
`;
writeFileSync(options.out, await format(source, { ...(await resolveConfig(WEIGHTS)), parser: 'typescript' }));
