import { LANGUAGES } from '../../src/i18n/languages.ts';
import { button } from './support/game.ts';
import { expect, test } from './support/test.ts';

test('the built sheets keep the order of the layers, and leave no rule outside them', async ({ page }) => {
  await page.goto('./#/2048');
  await expect(button(page, 'New game')).toBeVisible();
  const mentions = await page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) =>
      [...sheet.cssRules].flatMap((rule) => rule.nameList ?? rule.name ?? rule.cssText),
    ),
  );
  expect([...new Set(mentions)]).toEqual(['theme', 'base', 'components', 'screens', 'utilities']);
});

test('the page asks Dark Reader to leave it alone', async ({ page }) => {
  await page.goto('./');
  await expect(page.locator('head > meta[name=darkreader-lock]')).toHaveCount(1);
});

const OLD_BROWSERS = {
  'Firefox 114': (page) => page.addInitScript(() => delete Array.prototype.toSorted),
  'Chrome 110': (page) => page.addInitScript(() => (CSS.supports = () => false)),
  'Safari 16.3': (page) => page.addInitScript(() => (window.matchMedia = () => ({ matches: false }))),
  'Chrome 70, which cannot read the game,': async (page) => {
    await page.addInitScript(() => delete Array.prototype.toSorted);
    await page.route('**/assets/*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '?' }),
    );
  },
};

for (const [name, makeOld] of Object.entries(OLD_BROWSERS)) {
  // Not the usual page, which fails a test on any error.
  test(`a browser like ${name} is told in every language that it is too old`, async ({ browser }) => {
    const page = await browser.newPage();
    await makeOld(page);
    const stopped = page.waitForEvent('pageerror');
    await page.goto('./#/online');
    expect(String(await stopped)).toMatch(/too old|SyntaxError/);
    await expect(page.getByText('This browser is too old')).toBeVisible();
    for (const language of LANGUAGES)
      await expect(page.locator(`p[lang=${language}]`)).toContainText('Firefox 115');
    await expect(page.getByRole('button')).toHaveCount(0);
    await page.close();
  });
}

test('the first screen does not wait for the notice to old browsers', async ({ page }) => {
  const asked = new Promise((resolve) => void page.route('**/old-browser.js', resolve));
  await page.goto('./', { waitUntil: 'commit' });
  await asked;
  await expect(button(page, 'Start battle')).toBeVisible();
});
