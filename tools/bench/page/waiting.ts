import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import puppeteer, { type Browser, type CDPSession, type Page } from 'puppeteer-core';
import { CHROMIUM_FLAGS, chromiumPath } from '../../chromium.ts';
import { pageIn } from '../browser.ts';
import { mean } from '../statistics.ts';
import { expectCarrierSunk, openBurningBattle, sinkCarrier } from './burning-battle.ts';
import { inTurns, printComparison, printHeading, type Sites } from './comparison.ts';
import { DESKTOP } from './driving.ts';

/** For the sinking to end, and the offline copy to be made. */
const CALMING_MS = 4000;
const WATCHED_MS = 5000;

interface Load {
  /** A percentage of one core. */
  readonly mainThread: number;
  /** The same, with the compositor and the workers. */
  readonly wholeTab: number;
  /** The page's own work. The browser's housekeeping keeps even an idle main thread above nothing. */
  readonly workMs: number;
}

async function launch(): Promise<Browser> {
  const executablePath = chromiumPath();
  return puppeteer.launch({
    executablePath,
    headless: executablePath.includes('headless') ? 'shell' : true,
    defaultViewport: DESKTOP.options.viewport,
    // Playwright also runs Chromium without its sandbox, which cannot start under root.
    args: [...CHROMIUM_FLAGS, '--no-sandbox', '--lang=en-GB', '--mute-audio'],
  });
}

/** Playwright keeps a page visible for as long as it is connected, so it sets the scene and leaves it to Puppeteer. */
async function stageBattle(browser: Browser, url: string): Promise<Page> {
  const playwright = await chromium.connectOverCDP(browser.wsEndpoint());
  const [context] = playwright.contexts();
  if (!context) throw new Error('Chromium started without a profile');
  const staged = await pageIn(context);
  await staged.setViewportSize(DESKTOP.options.viewport);
  await openBurningBattle(staged, url);
  await sinkCarrier(staged, DESKTOP);
  await expectCarrierSunk(staged);
  await playwright.close();
  const page = (await browser.pages()).find((open) => open.url().startsWith(url));
  if (!page) throw new Error('The battle was closed when Playwright left');
  return page;
}

async function hide(page: Page, session: CDPSession): Promise<void> {
  if (await page.evaluate(() => document.hidden)) throw new Error('The page was hidden too soon');
  const { windowId } = await session.send('Browser.getWindowForTarget');
  await session.send('Browser.setWindowBounds', { windowId, bounds: { windowState: 'minimized' } });
  await sleep(1000);
  if (!(await page.evaluate(() => document.hidden))) throw new Error('Minimising did not hide the page');
}

async function watchLoad(session: CDPSession): Promise<Load> {
  const read = async (): Promise<Map<string, number>> =>
    new Map((await session.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]));
  const before = await read();
  await sleep(WATCHED_MS);
  const after = await read();
  const passed = (name: string): number => (after.get(name) ?? NaN) - (before.get(name) ?? NaN);
  const percentage = (name: string): number => (100 * passed(name)) / passed('Timestamp');
  return {
    mainThread: percentage('ThreadTime'),
    wholeTab: percentage('ProcessTime'),
    workMs: 1000 * (passed('ScriptDuration') + passed('RecalcStyleDuration') + passed('LayoutDuration')),
  };
}

/** Processor time while the player thinks, and then with the window minimised. */
export async function measureWaiting(sites: Sites): Promise<void> {
  printHeading(`Waiting among ten fires for ${WATCHED_MS / 1000} s, share of a core`);
  const loads = await inTurns(sites, 1, async (url) => {
    const browser = await launch();
    try {
      const page = await stageBattle(browser, url);
      const session = await page.createCDPSession();
      await session.send('Performance.enable', { timeDomain: 'threadTicks' });
      await sleep(CALMING_MS);
      const visible = await watchLoad(session);
      await hide(page, session);
      return { visible, hidden: await watchLoad(session) };
    } finally {
      await browser.close();
    }
  });
  for (const [state, name] of [
    ['visible', 'In view'],
    ['hidden', 'Hidden'],
  ] as const) {
    const style = { unit: '%', decimals: 2 };
    printComparison(loads, {
      ...style,
      label: `${name}: main thread`,
      figure: (runs) => mean(runs.map((run) => run[state].mainThread)),
      target: state === 'visible' ? { atMost: 3 } : undefined,
    });
    printComparison(loads, {
      ...style,
      label: `${name}: all the tab's threads`,
      figure: (runs) => mean(runs.map((run) => run[state].wholeTab)),
    });
    printComparison(loads, {
      label: `${name}: scripts, style and layout`,
      figure: (runs) => mean(runs.map((run) => run[state].workMs)),
      unit: ' ms',
      decimals: 2,
      target: state === 'hidden' ? { atMost: 0 } : undefined,
    });
  }
}
