import { knownBaseline, LEVELS, PRESETS, replayOf, trialHunt } from '../../src/engine/internal.ts';
import type { Level, Preset } from '../../src/engine/internal.ts';
import { formatReview } from '../../src/store/review/link.ts';
import { withBrowser, type BenchSite } from './browser.ts';
import { finalScores, gradedGame, playDuel, shareBelowGood } from './games.ts';
import { startProgress } from './progress.ts';
import { formatMean, median, times } from './statistics.ts';

const TIMED_GAMES = 5;
const STANDARD_GAMES = 300;
const OTHER_GAMES = 25;
const RANDOM_FLEETS = 5_000;

interface Timing {
  readonly first: number;
  readonly done: number;
  /** The page's threads together, which a busy machine distorts less than the clock. */
  readonly cpu: number;
}

async function pagesCpuMs({ browser }: BenchSite): Promise<number> {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === 'renderer' ? 1000 * cpuTime : 0), 0);
}

/** From the first screen in a clean profile, so loading the review's code and starting its worker count. */
async function timeReview(site: BenchSite, code: string): Promise<Timing> {
  const page = await site.newPage();
  await page.goto(site.url, { waitUntil: 'networkidle' });
  const cpuBefore = await pagesCpuMs(site);
  const timing = await page.evaluate(async (hash) => {
    const began = performance.now();
    const drawn = (isThere: () => unknown): Promise<number> =>
      new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!isThere()) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
        });
        observer.observe(document, { childList: true, subtree: true });
      });
    location.hash = hash;
    const [first, done] = await Promise.all([
      drawn(() => document.querySelector('.review .heat')),
      drawn(() => document.querySelector('.review-placement dl') && !document.querySelector('progress')),
    ]);
    return { first, done };
  }, `#/review/${code}`);
  const cpu = (await pagesCpuMs(site)) - cpuBefore;
  await page.context().close();
  return { ...timing, cpu };
}

function spread(ms: readonly number[]): string {
  return `median ${median(ms).toFixed(0)} ms, worst ${Math.max(...ms).toFixed(0)} ms`;
}

async function timeReviews(site: BenchSite): Promise<void> {
  for (const preset of ['standard', 'classic'] as const) {
    // Easy plays the longest games.
    for (const level of ['hard', 'easy'] as const) {
      const seat = { kind: 'computer', level, title: 'captain', seed: 0 } as const;
      const timings: Timing[] = [];
      for (let seed = 0; seed < TIMED_GAMES; seed++) {
        const replay = replayOf(playDuel(PRESETS[preset], [level, level], seed));
        timings.push(await timeReview(site, formatReview({ replay, seats: [seat, seat] }, Infinity)));
      }
      const firsts = timings.map(({ first }) => first);
      const dones = timings.map(({ done }) => done);
      console.log(`${preset}, ${level} against ${level}: first position ${spread(firsts)}`);
      console.log(`  both sides graded and both fleets rated: ${spread(dones)}`);
      console.log(`  CPU time: ${spread(timings.map(({ cpu }) => cpu))}`);
    }
  }
}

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
  await withBrowser(timeReviews);

  for (const level of LEVELS) simulate('standard', level, STANDARD_GAMES);
  for (const preset of ['batalhaNaval', 'classic', 'salvo', 'seaBattle'] as const) {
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
