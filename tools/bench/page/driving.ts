/** Drives the released game and today's alike: by accessible names, `data-square` and `data-ship`. */
import type { BrowserContextOptions, Page } from '@playwright/test';
import type { Square } from '../../../src/engine/internal.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../../src/store/saved/settings.ts';

export const ENEMY_GRID = '[role=grid][aria-label="Enemy waters"]';
export const ARMED_GRID = `${ENEMY_GRID}:not([aria-disabled=true])`;

/** Long enough for a screen's own entrance, and for the code that it fetches. */
const SETTLING_MS = 700;

export interface Device {
  readonly name: string;
  readonly options: BrowserContextOptions;
}

export const DESKTOP = {
  name: 'Desktop',
  options: { viewport: { width: 1280, height: 800 } },
} satisfies Device;

const PHONE: Device = {
  name: 'Phone',
  options: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
};

export const DEVICES: readonly Device[] = [DESKTOP, PHONE];

export interface Point {
  readonly x: number;
  readonly y: number;
}

export async function slowDown(page: Page): Promise<void> {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
}

/** Runs `work` on a page of its own, and closes that page. */
export async function withPage<Value>(
  opening: Promise<Page>,
  work: (page: Page) => Promise<Value>,
): Promise<Value> {
  const page = await opening;
  try {
    return await work(page);
  } finally {
    await page.context().close();
  }
}

/** Has a value in storage when the game opens. It is version 1 of its format, which both games read. */
export async function store(page: Page, name: string, data: unknown): Promise<void> {
  const entry = { key: `battleship.${name}`, text: JSON.stringify({ version: 1, data }) };
  await page.addInitScript(({ key, text }) => localStorage.setItem(key, text), entry);
}

export async function startBattle(page: Page, url: string, settings: Partial<Settings>): Promise<void> {
  await store(page, 'settings', { ...DEFAULT_SETTINGS, ...settings });
  await page.goto(url);
  await page.getByRole('button', { name: 'Start battle' }).click();
  await settle(page);
}

export async function settle(page: Page): Promise<void> {
  await page.waitForSelector(ARMED_GRID);
  await page.waitForTimeout(SETTLING_MS);
}

export async function centreOf(page: Page, selector: string): Promise<Point> {
  return page.evaluate((wanted) => {
    const box = document.querySelector(wanted)?.getBoundingClientRect();
    if (!box) throw new Error(`Nothing matches ${wanted}`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, selector);
}

export const enemySquare = (square: Square): string => `${ENEMY_GRID} [data-square="${square}"]`;

/** The shortest press there is: the release is sent without waiting for the page to take the press. */
export async function press(page: Page, { options }: Device, { x, y }: Point): Promise<void> {
  await (options.hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
}
