import { PRESETS, replayOf, type Level, type Preset } from '../../src/engine/internal.ts';
import { formatReview } from '../../src/store/review/link.ts';
import { withBrowser, type BenchSite } from './browser.ts';
import { playDuel } from './games.ts';
import { RELEASE, withRelease } from './release.ts';
import { median } from './statistics.ts';

const GAMES = 5;
/** The most that a whole Classic review may take, as a share of the release's time. */
const TARGET = 0.5;

/** Easy plays the longest games. */
const KINDS = [
  ['classic', 'hard'],
  ['classic', 'easy'],
  ['standard', 'hard'],
] as const;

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
async function timeReview(site: BenchSite, url: string, code: string): Promise<Timing> {
  const page = await site.newPage();
  await page.goto(url, { waitUntil: 'networkidle' });
  const cpuBefore = await pagesCpuMs(site);
  const timing = await page.evaluate(async (hash) => {
    const began = performance.now();
    const drawn = (isThere: () => unknown): Promise<number> =>
      new Promise((resolve, reject) => {
        setTimeout(() => reject(new Error(`The review never showed ${isThere.toString()}`)), 60_000);
        const observer = new MutationObserver(() => {
          if (!isThere()) return;
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
        });
        observer.observe(document, { childList: true, subtree: true });
      });
    // The release has the second name for a fleet's rating, and opens on a heat map.
    const rating = '.review-placement dl, .review-hiding dl';
    location.hash = hash;
    const [first, done] = await Promise.all([
      drawn(() => document.querySelector('.review .heat, .review-diagram > [data-grade]')),
      drawn(() => document.querySelector(rating) && !document.querySelector('progress')),
    ]);
    return { first, done };
  }, `#/review/${code}`);
  const cpu = (await pagesCpuMs(site)) - cpuBefore;
  await page.context().close();
  return { ...timing, cpu };
}

const MEASURES = [
  ['first', 'first grade on the board'],
  ['done', 'both sides graded and both fleets rated'],
  ['cpu', 'CPU time'],
] as const;

function spread(ms: readonly number[]): string {
  return `${median(ms).toFixed(0)} ms (worst ${Math.max(...ms).toFixed(0)})`;
}

/** Reviews the same games on the released site and on today's, in turns. */
async function compare(site: BenchSite, releaseUrl: string, preset: Preset, level: Level): Promise<void> {
  const seat = { kind: 'computer', level, title: 'captain', seed: 0 } as const;
  const [released, today]: [Timing[], Timing[]] = [[], []];
  for (let seed = 0; seed < GAMES; seed++) {
    const replay = replayOf(playDuel(PRESETS[preset], [level, level], seed));
    const code = formatReview({ replay, seats: [seat, seat] }, Infinity);
    released.push(await timeReview(site, releaseUrl, code));
    today.push(await timeReview(site, site.url, code));
  }
  console.log(`${preset}, ${level} against ${level}`);
  for (const [measure, title] of MEASURES) {
    const [before, now] = [released.map((one) => one[measure]), today.map((one) => one[measure])];
    const ratio = (median(now) / median(before)).toFixed(2);
    const target = preset === 'classic' && measure === 'done' ? ` (target ${TARGET})` : '';
    console.log(`  ${title}: released ${spread(before)}, today ${spread(now)}, ratio ${ratio}${target}`);
  }
}

export async function run(): Promise<void> {
  console.log(`Medians of ${GAMES} reviews, against release ${RELEASE}`);
  await withRelease((releaseUrl) =>
    withBrowser(async (site) => {
      for (const [preset, level] of KINDS) await compare(site, releaseUrl, preset, level);
    }),
  );
}
