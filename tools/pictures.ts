/** Makes the icons, the README's picture and the link preview. The last two are taken from the built game. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import type { BySeat, Fleet } from '../src/engine/internal.ts';
import { withBrowser } from './bench/browser.ts';
import { stagedBattle, type Turn } from './bench/page/burning-battle.ts';
import { enemySquare, settle, store } from './bench/page/driving.ts';

const FLEETS: BySeat<Fleet> = [
  [
    [11, 12, 13, 14, 15],
    [37, 47, 57, 67],
    [82, 83, 84],
    [41, 51, 61],
    [78, 79],
  ],
  [
    [53, 54, 55, 56, 57],
    [11, 21, 31, 41],
    [18, 28, 38],
    [91, 92, 93],
    [86, 87],
  ],
];

const TURNS: readonly Turn[] = [
  [0, [44]],
  [1, [55]],
  [0, [21, 31, 41, 11, 25]],
  [1, [33]],
  [0, [72]],
  [1, [51, 41, 61, 75]],
  [0, [86, 87, 68]],
  [1, [28]],
  [0, [6]],
  [1, [13, 14, 4]],
  [0, [53, 54, 64]],
  [1, [96]],
];

const NEXT_SHOT = 55;

async function drawIcon(page: Page, side: number): Promise<void> {
  const icon = readFileSync('public/icon.svg', 'utf8');
  await page.setViewportSize({ width: side, height: side });
  // Square corners, since launchers cut their own shape from a maskable icon.
  await page.setContent(`<style>body { margin: 0; display: grid } g { clip-path: none }</style>${icon}`);
  await page.screenshot({ path: `public/icon-${side}.png` });
}

/** Runs in the page: stops the next shot with its blast at its largest and its trail still in the air. */
function freezeNextShot(): void {
  new MutationObserver(() => {
    for (const effect of document.querySelectorAll('.effect')) {
      for (const animation of effect.getAnimations({ subtree: true })) {
        animation.pause();
        animation.currentTime = effect.querySelector('.tracer') ? 250 : 170;
      }
    }
  }).observe(document.body, { childList: true, subtree: true });
}

async function stageBattle(page: Page, url: string): Promise<void> {
  await store(page, 'match.computer', stagedBattle(FLEETS, TURNS));
  await page.goto(url);
  await settle(page);
  await page.evaluate(freezeNextShot);
  await page.click(enemySquare(NEXT_SHOT));
  await page.mouse.move(0, 0);
  await settle(page);
}

/** Lays a title and a photograph of each sea over the game's page, whose fonts it borrows. */
async function drawPreview(page: Page): Promise<void> {
  await page.evaluate(() => document.querySelector('.tracer')?.remove());
  const seas = [];
  for (const sea of await page.locator('.sea').all()) seas.push((await sea.screenshot()).toString('base64'));
  const picture = (data = '', place = ''): string =>
    `<img src="data:image/png;base64,${data}" style="position:absolute;${place};border-radius:10px;box-shadow:0 18px 50px #000a">`;
  const html = `
    <div style="position:fixed;inset:0;overflow:hidden;color:#f4efe3;background:radial-gradient(at 75% 40%,#17466b,#0b1622)">
      ${picture(seas[1], 'width:430px;left:800px;top:-150px;rotate:8deg')}
      ${picture(seas[0], 'width:500px;left:570px;top:150px;rotate:-5deg')}
      <div style="position:absolute;left:64px;top:150px;width:480px">
        <img src="icon.svg" width="96">
        <div style="font:600 92px/1.25 var(--serif)">Battleship</div>
        <div style="font:32px/1.35 var(--sans);color:#f0b64e">Hide your fleet and sink theirs.<br>No account, no tracking.</div>
      </div>
    </div>`;
  await page.setViewportSize({ width: 1200, height: 630 });
  await page.evaluate(async (markup) => {
    document.body.innerHTML = markup;
    await Promise.all([...document.images].map((image) => image.decode()));
  }, html);
  await page.screenshot({ path: 'public/preview.jpg', quality: 82 });
}

await withBrowser(async ({ url, newPage }) => {
  for (const side of [192, 512]) await drawIcon(await newPage(), side);
  const page = await newPage({ viewport: { width: 1280, height: 800 }, bypassCSP: true });
  await stageBattle(page, url);
  await page.screenshot({ path: 'docs/screenshot.jpg', quality: 88 });
  await drawPreview(page);
});
