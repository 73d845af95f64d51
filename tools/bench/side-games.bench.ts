import { readdirSync, readFileSync } from 'node:fs';
import { nthLevel } from '../../src/side-games/pongball/level.ts';
import { builtInMap } from '../../src/side-games/pongball/map.ts';
import { pongballRunFormat } from '../../src/side-games/pongball/saved.ts';
import { encode } from '../../src/store/format.ts';
import { withBrowser, type BenchSite } from './browser.ts';
import { PEOPLE, trial } from './pongball-player.ts';
import { percentile } from './statistics.ts';

const FRAMES = 1200;
/** Pack ice, which has the most obstacles, with four balls. */
const BUSIEST_LEVEL = 7;
const LEVELS = 12;
const GAMES = 200;

/** Runs in the page: times the game's own frame callbacks, until there are enough or the level ends. */
function timeFrames(frames: number): Promise<number[]> {
  const times: number[] = [];
  const request = requestAnimationFrame.bind(window);
  return new Promise((resolve) => {
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        const playing = document.querySelector('.pong.playing');
        const start = performance.now();
        callback(now);
        // Reading a pixel back makes the browser paint now, and not after the stopwatch has stopped.
        for (const canvas of document.querySelectorAll('canvas'))
          canvas.getContext('2d')?.getImageData(0, 0, 1, 1);
        if (playing) times.push(performance.now() - start);
        if (times.length === frames || !playing) resolve(times);
      });
  });
}

async function timeStepAndDraw(
  { url, newPage }: BenchSite,
  width: number,
  height: number,
  scale: number,
): Promise<void> {
  const page = await newPage({ viewport: { width, height }, deviceScaleFactor: scale });
  const { name } = pongballRunFormat;
  await page.addInitScript(
    `localStorage.clear(); localStorage['battleship.${name}'] = '${encode(pongballRunFormat, BUSIEST_LEVEL)}'`,
  );
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busyMs = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find((metric) => metric.name === 'TaskDuration')?.value ?? NaN);
  };
  const times: number[] = [];
  let busy = 0;
  while (times.length < FRAMES) {
    await page.goto('about:blank');
    await page.goto(`${url}#/pongball`);
    await page.getByRole('button', { name: `Resume level ${BUSIEST_LEVEL}` }).click();
    await page.getByText('1 ball in play.').waitFor();
    const before = await busyMs();
    times.push(...(await page.evaluate(timeFrames, FRAMES - times.length)));
    busy += (await busyMs()) - before;
  }
  const at = (share: number): string => percentile(times, share).toFixed(1);
  console.log(
    `Step and draw at ${width}×${height}, ${scale}x: median ${at(0.5)} ms, 95th percentile ${at(0.95)}, 99th ${at(0.99)}; mean CPU time of the whole frame ${(busy / times.length).toFixed(1)} ms`,
  );
  await page.close();
}

function printDifficulty(): void {
  const folder = new URL('../../src/side-games/pongball/maps/', import.meta.url);
  const maps = readdirSync(folder)
    .sort()
    .map((file) => builtInMap(readFileSync(new URL(file, folder), 'utf8')));
  console.log(`Games won of ${GAMES} by modelled players`);
  for (let number = 1; number <= LEVELS; number++) {
    const cells = Object.entries(PEOPLE).map(([name, person]) => {
      const { won, margin, seconds } = trial(nthLevel(maps, number), person, GAMES);
      return `${name} ${(100 * won).toFixed(0)}%, by ${margin.toFixed(1)} blocks in ${seconds.toFixed(0)} s`;
    });
    console.log(`Level ${number}: ${cells.join('; ')}`);
  }
}

export async function run(): Promise<void> {
  await withBrowser(async (site) => {
    await timeStepAndDraw(site, 1280, 800, 1);
    await timeStepAndDraw(site, 390, 844, 3);
  });
  printDifficulty();
}
