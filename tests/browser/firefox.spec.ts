import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { findOnPath } from '../../tools/chromium.ts';
import { peek } from './support/game.ts';

const executablePath = process.env.FIREFOX_PATH ?? findOnPath(['firefox-esr', 'firefox', 'firefox.exe']);

test('a whole game in Firefox, with a drag and right-click turns', async ({ baseURL }) => {
  if (!executablePath && !process.env.CI) {
    console.warn('NOT RUN: the Firefox game. Install Firefox or set FIREFOX_PATH.');
    test.skip();
  }
  expect(executablePath, 'Firefox is installed').toBeTruthy();
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    extraPrefsFirefox: { 'media.peerconnection.enabled': false, 'intl.accept_languages': 'en-GB' },
  });
  try {
    const page = await browser.newPage();
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(baseURL);
    const find = (selector) => page.waitForSelector(selector);
    const pointIn = async (selector, along = 0.5) => {
      const { x, y, width, height } = await (await find(selector)).boundingBox();
      return [x + width * along, y + height / 2];
    };

    await page.mouse.move(...(await pointIn('[aria-label="Carrier, in dock"]', 0.7)));
    await page.mouse.down();
    await page.mouse.move(...(await pointIn('[aria-label^="F5,"]')), { steps: 4 });
    await page.mouse.down({ button: 'right' });
    await page.mouse.up({ button: 'right' });
    await page.mouse.up();
    await find('[aria-label="Carrier, F2 to F6"]');
    await page.mouse.click(...(await pointIn('[aria-label^="F5,"]')), { button: 'right' });
    await find('[aria-label="Carrier, C5 to G5"]');

    await page.click('.launch button');
    await find('[aria-label="Enemy waters"][aria-disabled=false]');
    const { ships, water } = await peek(page);
    for (const name of [water[0], ...ships]) {
      await page.mouse.click(
        ...(await pointIn(
          `[aria-label="Enemy waters"][aria-disabled=false] [aria-label="${name}, unknown"]`,
        )),
      );
    }
    expect(await (await find('.verdict')).evaluate((heading) => heading.textContent)).toBe('Victory!');
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
