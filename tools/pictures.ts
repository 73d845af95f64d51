import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { EMPTY_CHART, aim, answerShot, markChart, PRESETS } from '../src/engine/internal.ts';
import type { Fleet } from '../src/engine/internal.ts';
import type { SavedMatch } from '../src/match/state.ts';
import { withBrowser } from './bench/browser.ts';
import { ARMED_GRID, startBattle } from './bench/page/driving.ts';

async function drawIcon(page: Page, side: number): Promise<void> {
  const icon = readFileSync('public/icon.svg', 'utf8');
  await page.setViewportSize({ width: side, height: side });
  // Square corners, since launchers cut their own shape from a maskable icon.
  await page.setContent(`<body style="margin:0;display:grid;background:#14364f">${icon}`);
  await page.screenshot({ path: `public/icon-${side}.png` });
}

async function enemyFleet(page: Page): Promise<Fleet> {
  const text = await page.evaluate(() => localStorage.getItem('battleship.match.computer'));
  return (JSON.parse(text ?? '') as { data: SavedMatch }).data.secrets[1]?.fleet ?? [];
}

/** Plays as Hard would, until the board has a wreck, misses and an open hit to show. */
async function stageBattle(page: Page, url: string): Promise<void> {
  await startBattle(page, url, { level: 'hard', speed: 'instant' });
  const fleet = await enemyFleet(page);
  let chart = EMPTY_CHART;
  while (chart.sunk.length === 0 || chart.hits.length < 2) {
    const [square = 0] = aim({ level: 'hard', rules: PRESETS.standard, chart, count: 1, seed: 1 });
    chart = markChart(chart, square, answerShot(fleet, chart, square));
    await page.click(`${ARMED_GRID} [data-square="${square}"]`);
  }
  await page.waitForTimeout(600);
}

await withBrowser(async ({ url, newPage }) => {
  for (const side of [192, 512]) await drawIcon(await newPage(), side);
  const page = await newPage({ viewport: { width: 1280, height: 800 } });
  await stageBattle(page, url);
  await page.screenshot({ path: 'docs/screenshot.png' });
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.screenshot({ path: 'public/preview.jpg', quality: 80 });
});
