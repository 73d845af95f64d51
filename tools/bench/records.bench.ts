import { mkdtempSync, rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { MAX_BYTES, MEGABYTE } from '../../src/store/backup/document.ts';
import { versionOf } from '../../src/store/format.ts';
import { DEFAULT_SETTINGS, settingsFormat } from '../../src/store/saved/settings.ts';
import { withBrowser, type BenchSite } from './browser.ts';
import { backupOfGames } from './backup.ts';
import { median } from './statistics.ts';

const GAMES = 10_000;
const OPENINGS = 9;
const SHOTS = 60;
const PATIENCE_MS = 900_000;

/** A profile on disk, as people have. A throwaway one would keep its database in memory. */
async function openProfile({ newProfile }: BenchSite, folder: string): Promise<Page> {
  const page = await newProfile(folder);
  page.setDefaultTimeout(PATIENCE_MS);
  const settings = { version: versionOf(settingsFormat), data: { ...DEFAULT_SETTINGS, speed: 'instant' } };
  await page.addInitScript(
    (text) => localStorage.setItem('battleship.settings', text),
    JSON.stringify(settings),
  );
  // Notes when the first frame that holds past games has been drawn.
  await page.addInitScript(() => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('.records-games li')) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => console.log(`drawn ${performance.now()}`)));
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  return page;
}

/** How long the file takes to be answered, and the longest that the page is held up meanwhile. */
async function timeImport(page: Page, path: string, answer: RegExp): Promise<string> {
  const stalls = await page.evaluateHandle(() => {
    const durations: number[] = [];
    const note = (list: PerformanceObserverEntryList): number =>
      durations.push(...list.getEntries().map(({ duration }) => duration));
    new PerformanceObserver(note).observe({ type: 'longtask' });
    return durations;
  });
  const began = performance.now();
  await page.locator('input[type=file]').setInputFiles(path);
  await page.locator('[role=status]', { hasText: answer }).waitFor();
  const seconds = (performance.now() - began) / 1000;
  const longest = Math.max(0, ...(await stalls.jsonValue()));
  return `${seconds.toFixed(2)} s, longest pause ${longest > 0 ? longest.toFixed(0) : 'under 50'} ms`;
}

interface Opening {
  readonly clockMs: number;
  /** Processor time on the page's main thread, which a busy machine hardly changes. */
  readonly workMs: number;
}

/** From the start of navigation, so the scripts' loading is included. */
async function timeOpening(page: Page, url: string): Promise<Opening> {
  await page.goto('about:blank');
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const drawn = page.waitForEvent('console', (message) => message.text().startsWith('drawn '));
  await page.goto(`${url}#/records`);
  const clockMs = Number((await drawn).text().split(' ')[1]);
  const { metrics } = await session.send('Performance.getMetrics');
  await session.detach();
  await page.getByText(`${GAMES.toLocaleString('en-GB')} games on record`).waitFor();
  return { clockMs, workMs: 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN) };
}

/** From the click on a square until the save holds the shot and its answer. Starts a game if need be. */
async function timeShot(page: Page): Promise<number> {
  const armed = '[aria-label="Enemy waters"][aria-disabled=false]';
  const onward = page.locator('button', { hasText: /^(Rematch|Start battle)$/ });
  await page.locator(armed).or(onward).first().waitFor();
  if ((await page.locator(armed).count()) === 0) {
    await onward.first().click();
    return timeShot(page);
  }
  const target = page.locator(`${armed} [role=gridcell][aria-label$=unknown]`).first();
  const stopwatch = await page.evaluateHandle(() => {
    const times = { clicked: 0, saved: 0 };
    const setItem = Object.getOwnPropertyDescriptor(Storage.prototype, 'setItem')
      ?.value as Storage['setItem'];
    addEventListener('click', () => (times.clicked = performance.now()), { capture: true, once: true });
    Storage.prototype.setItem = function timed(key, text) {
      setItem.call(this, key, text);
      if (times.clicked === 0 || !key.startsWith('battleship.match.')) return;
      times.saved = performance.now();
      Storage.prototype.setItem = setItem;
    };
    return times;
  });
  await target.click();
  const time = await page.waitForFunction(({ clicked, saved }) => saved && saved - clicked, stopwatch);
  return (await time.jsonValue()) ?? NaN;
}

async function measure(site: BenchSite, folder: string): Promise<void> {
  const inFolder = (name: string): string => join(folder, name);
  writeFileSync(inFolder('games.json'), backupOfGames(GAMES));
  writeFileSync(inFolder('huge.json'), '');
  truncateSync(inFolder('huge.json'), MAX_BYTES + 1);

  const full = await openProfile(site, inFolder('full'));
  await full.goto(`${site.url}#/records`);
  console.log(`Importing ${GAMES} games: ${await timeImport(full, inFolder('games.json'), /^Imported/)}`);

  const openings: Opening[] = [];
  while (openings.length < OPENINGS) openings.push(await timeOpening(full, site.url));
  const clock = openings.map(({ clockMs }) => Math.round(clockMs));
  const work = median(openings.map(({ workMs }) => Math.round(workMs)));
  console.log(
    `Opening the page: median ${median(clock)} ms, worst ${Math.max(...clock)} ms, with ${work} ms of processor time`,
  );

  const began = performance.now();
  const [download] = await Promise.all([
    full.waitForEvent('download'),
    full.getByText('Export', { exact: true }).click(),
  ]);
  await download.saveAs(inFolder('export.json'));
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  const megabytes = (statSync(inFolder('export.json')).size / MEGABYTE).toFixed(1);
  console.log(`Exporting: ${seconds} s, ${megabytes} MB (limit ${MAX_BYTES / MEGABYTE})`);
  console.log(`Importing them again: ${await timeImport(full, inFolder('export.json'), /^Nothing new/)}`);
  console.log(`Refusing a file over the limit: ${await timeImport(full, inFolder('huge.json'), /the most/)}`);

  // The two profiles take turns, so that both meet the same noise from the machine.
  const empty = await openProfile(site, inFolder('empty'));
  await Promise.all([empty.goto(site.url), full.goto(site.url)]);
  const [withNone, withMany]: [number[], number[]] = [[], []];
  while (withMany.length < SHOTS) {
    withNone.push(await timeShot(empty));
    withMany.push(await timeShot(full));
  }
  const [none, many] = [withNone, withMany].map(
    (times) => `median ${median(times).toFixed(1)} ms, best ${Math.min(...times).toFixed(1)} ms`,
  );
  console.log(`Saving a shot with no games stored: ${none}`);
  console.log(`Saving a shot with ${GAMES}: ${many}`);
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'battleship-records-'));
  try {
    await withBrowser((site) => measure(site, folder));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
