import type { Page } from '@playwright/test';
import type { Fleet, Square } from '../../../src/engine/internal.ts';
import type { SavedMatch } from '../../../src/match/state.ts';
import { encode } from '../../../src/store/format.ts';
import { DEFAULT_SETTINGS, settingsFormat, type Settings } from '../../../src/store/saved/settings.ts';

const ARMED_GRID = '.target [aria-disabled=false]';

export async function slowDown(page: Page, rate: number = 4): Promise<void> {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate });
}

export async function openWith(page: Page, url: string, settings: Partial<Settings>): Promise<void> {
  const saved = encode(settingsFormat, { ...DEFAULT_SETTINGS, speed: 'instant', ...settings });
  await page.addInitScript((text) => localStorage.setItem('battleship.settings', text), saved);
  await page.goto(url);
  await page.waitForSelector('[data-ship]');
}

export async function startBattle(page: Page, url: string, settings: Partial<Settings>): Promise<void> {
  await openWith(page, url, settings);
  await page.click('.placing-start button');
  await page.waitForSelector(ARMED_GRID);
}

export async function enemyFleet(page: Page): Promise<Fleet> {
  const text = await page.evaluate(() => localStorage.getItem('battleship.match.computer'));
  return (JSON.parse(text ?? '') as { data: SavedMatch }).data.secrets[1]?.fleet ?? [];
}

/** Clicks a square once the player may fire. Resolves to false if the game has ended instead. */
export async function fireAt(page: Page, square: Square, holdMs: number = 0): Promise<boolean> {
  const found = await page.waitForFunction(
    (selector) => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      return box
        ? [box.x + box.width / 2, box.y + box.height / 2]
        : document.querySelector('.result-heading') && [];
    },
    `${ARMED_GRID} [data-square="${square}"]`,
    { polling: 30 },
  );
  const [x, y] = (await found.jsonValue()) ?? [];
  if (x === undefined || y === undefined) return false;
  await page.mouse.move(x, y);
  // A hand rests on its target for a moment, so the hover is drawn before the click.
  await page.waitForTimeout(120);
  await page.mouse.click(x, y, { delay: holdMs });
  return true;
}
