import { expect, test } from '@playwright/test';
import { launch } from 'puppeteer-core';
import { dailyPar } from '../../src/engine/internal.ts';
import { OLDEST_BROWSERS } from '../../tools/build/browsers.ts';
import { findOnPath } from '../../tools/chromium.ts';
import { peek } from '../browser/support/game.ts';
import { startCondaFirefox, startWebKit } from '../support/webdriver.ts';

const FIREFOX = process.env.FIREFOX_PATH ?? findOnPath(['firefox-esr', 'firefox', 'firefox.exe']);
const OLDEST_FIREFOX = process.env.OLDEST_FIREFOX_DIR;
// Without WebRTC or DNS, nothing leaves the machine.
const FIREFOX_PREFS = {
  'network.dns.disabled': true,
  'media.peerconnection.enabled': false,
  'intl.accept_languages': 'en-GB',
};

function needs(installed, advice) {
  if (!installed && !process.env.CI) {
    console.warn(`NOT RUN: ${advice}`);
    test.skip();
  }
  expect(installed, advice).toBeTruthy();
}

/** Drags a ship, turns it twice by right click, and plays to victory. `page` needs only `evaluate` and `mouse`. */
async function expectWholeGame(page, { holdsTwoButtons = true } = {}) {
  const { mouse } = page;
  await page.evaluate(() => {
    window.errors = [];
    addEventListener('error', ({ message }) => window.errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  });
  async function pointIn(selector, along = 0.5) {
    const boxOf = (wanted) => document.querySelector(wanted)?.getBoundingClientRect().toJSON();
    let box;
    await expect.poll(async () => (box = await page.evaluate(boxOf, selector)), selector).toBeTruthy();
    return [Math.round(box.x + box.width * along), Math.round(box.y + box.height / 2)];
  }
  async function click(selector, button = 'left') {
    await mouse.move(...(await pointIn(selector)));
    await mouse.down({ button });
    await mouse.up({ button });
  }

  await pointIn('.choice');
  const fills = await page.evaluate(() =>
    [':checked', 'input:not(:checked)'].map(
      (input) => getComputedStyle(document.querySelector(`.choice ${input} + span`)).backgroundColor,
    ),
  );
  expect(fills, 'the chosen level is filled with ink').toEqual(['rgb(20, 40, 60)', 'rgb(251, 248, 240)']);

  await click('.site-header [aria-label="Menu"]');
  await pointIn('dialog[open]');
  await expect(async () => {
    await click('.brand');
    expect(await page.evaluate(() => document.querySelector('dialog'))).toBeNull();
  }, 'a click beside a dialog closes it').toPass({ timeout: 20_000 });

  await mouse.move(...(await pointIn('[aria-label="Carrier, in dock"]', 0.7)));
  await mouse.down({ button: 'left' });
  await mouse.move(...(await pointIn('[aria-label^="E4,"]')));
  await mouse.move(...(await pointIn('[aria-label^="F5,"]')));
  if (!holdsTwoButtons) await mouse.up({ button: 'left' });
  await click('[aria-label^="F5,"]', 'right');
  if (holdsTwoButtons) await mouse.up({ button: 'left' });
  await pointIn('[aria-label="Carrier, F2 to F6"]');
  await click('[aria-label^="F5,"]', 'right');
  await pointIn('[aria-label="Carrier, C5 to G5"]');

  await click('main button.primary');
  const armed = '[aria-label="Enemy waters"][aria-disabled=false]';
  await pointIn(armed);
  const { ships, water } = await peek(page);
  for (const name of [water[0], ...ships]) {
    await click(`${armed} [aria-label="${name}, unknown"]`);
    // The shot leaves a frame after the click, and a miss passes the turn.
    await pointIn(`[aria-label="Enemy waters"] [aria-label^="${name},"]:not([aria-label$=unknown])`);
  }
  await expect.poll(() => page.evaluate(() => document.querySelector('h1').textContent)).toBe('Victory!');

  await page.evaluate(() => void (location.hash = '#/records'));
  await expect.poll(() => page.evaluate(() => document.body.innerText)).toContain('1 game on record');
  await page.evaluate(() => void (location.hash = '#/daily/1970-01-01'));
  await expect.poll(() => page.evaluate(() => document.body.innerText)).toContain(`Par ${dailyPar(0)}`);
  expect(await page.evaluate(() => window.errors)).toEqual([]);
}

test('a whole game in Firefox, with a drag and right-click turns', async ({ baseURL }) => {
  needs(FIREFOX, 'the Firefox game needs Firefox, on PATH or at FIREFOX_PATH');
  const browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    timeout: 120_000,
    extraPrefsFirefox: FIREFOX_PREFS,
  });
  try {
    const page = await browser.newPage();
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(baseURL);
    await expectWholeGame(page);
  } finally {
    await browser.close();
  }
});

test('a whole game in WebKit, with a drag and right-click turns', async ({ baseURL }) => {
  needs(
    findOnPath(['WebKitWebDriver']) && findOnPath(['xvfb-run']),
    'the WebKit game needs WebKitWebDriver and xvfb-run',
  );
  const { send, page, stop } = await startWebKit();
  try {
    await send('window/rect', { width: 1280, height: 900 });
    await send('url', { url: baseURL });
    // WebKit's driver releases the wrong button when two are held, so here the ship is dropped before it is turned.
    await expectWholeGame(page, { holdsTwoButtons: false });
  } finally {
    await stop();
  }
});

test('a whole game in the oldest Firefox', async ({ baseURL }) => {
  needs(OLDEST_FIREFOX, 'the oldest Firefox needs a conda-forge environment at OLDEST_FIREFOX_DIR');
  const { send, page, stop } = await startCondaFirefox(OLDEST_FIREFOX, FIREFOX_PREFS);
  try {
    await send('window/rect', { width: 1280, height: 900 });
    await send('url', { url: baseURL });
    expect(await page.evaluate(() => navigator.userAgent)).toContain(`Firefox/${OLDEST_BROWSERS.firefox}.`);
    await expectWholeGame(page);
  } finally {
    await stop();
  }
});
