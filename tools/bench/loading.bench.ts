import { fork } from 'node:child_process';
import { once } from 'node:events';
import { replayOf, seededRandom, type Rules } from '../../src/engine/internal.ts';
import { newMatch } from '../../src/match/match.ts';
import { FRESH_TURN, stateOf } from '../../src/match/state.ts';
import { decode, encode } from '../../src/store/format.ts';
import { formatReview, parseReview } from '../../src/store/review/link.ts';
import { matchFormat } from '../../src/store/saved/matches.ts';
import { playDuel } from './games.ts';

const apart = (size: number, lengths: string): Rules => ({
  size,
  lengths: Array.from(lengths, Number),
  touching: false,
  turns: 'alternate',
});

/** The fullest boards of three sizes, and the longest games. */
const CROWDED: readonly Rules[] = [
  apart(10, '444444444433'),
  apart(12, '666666555554'),
  apart(13, '666666666666'),
  apart(15, '666666666666'),
  { size: 15, lengths: Array.from('666666666661', Number), touching: true, turns: 'alternate' },
];

const JOBS = {
  resume(text: string): boolean {
    const saved = decode(matchFormat, text);
    return saved.ok && stateOf(saved.value).game.due !== null;
  },
  link: (text: string): boolean => parseReview(text).ok,
};

type Job = keyof typeof JOBS;

/** In a new process each time, since a page that has just loaded has compiled and cached nothing. */
async function timeCold(job: Job, text: string): Promise<string> {
  const child = fork(new URL(import.meta.url), [job, text]);
  const [milliseconds] = (await once(child, 'message')) as [number];
  return `${milliseconds.toFixed(0)} ms`;
}

export async function run(): Promise<void> {
  for (const rules of CROWDED) {
    const game = playDuel(rules, ['easy', 'easy'], 1);
    const seats = [
      { kind: 'human', name: 'Ana' },
      { kind: 'computer', level: 'easy' },
    ] as const;
    // All but the last shot, its report and the two reveals.
    const match = { ...newMatch({ rules, seats }, seededRandom(1), 0), log: game.log.slice(0, -4) };
    const saved = encode(matchFormat, { match, secrets: game.revealed, turn: FRESH_TURN, paused: false });
    const link = formatReview({ replay: replayOf(game), seats: match.seats }, Infinity);
    console.log(
      `${rules.size}×${rules.size}, ${rules.lengths.join()}, ${rules.touching ? 'touching' : 'apart'}, ${game.shots.length} shots:`,
      `resumes in ${await timeCold('resume', saved)}, opens from its link in ${await timeCold('link', link)}`,
    );
  }
}

if (process.send) {
  const [job, text] = process.argv.slice(2) as [Job, string];
  const began = performance.now();
  if (!JOBS[job](text)) throw new Error(`The game did not open: ${job}`);
  process.send(performance.now() - began);
}
