import { CATALOGUES } from '../../src/i18n/catalogues.ts';
import { button, command, grid, peek, savedMatch, square, startBattle, status } from './support/game.ts';
import { expect, test } from './support/test.ts';

const LOCALES = { 'pt-BR': 'pt-PT', mk: 'mk-MK', ro: 'ro-MD' };

const textOf = async (language) => (await CATALOGUES[language]()).translation;

/** The languages whose chunks the page asks for. */
function fetchedBy(page) {
  const fetched = [];
  page.on('request', (request) =>
    fetched.push(...(/(?<=assets\/)(?:pt-BR|mk|ro)(?=-)/.exec(request.url()) ?? [])),
  );
  return fetched;
}

test('the language changes mid-battle with nothing lost, and is remembered @quick', async ({ page }) => {
  const fetched = fetchedBy(page);
  const { battle, common, menu } = await textOf('mk');
  await startBattle(page);
  const { ships } = await peek(page);
  await command(page, ships[0]);
  await expect(status(page)).toContainText('Fire again');
  const { match } = await savedMatch(page);
  expect(fetched).toEqual([]);

  let loads = 0;
  page.on('load', () => loads++);
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('mk');
  await expect(page.getByRole('combobox', { name: menu.language })).toBeVisible();
  await button(page, common.close).click();
  await expect(status(page)).toContainText(battle.prompts.again);
  await expect(square(grid(page, battle.enemyWaters), ships[0])).toHaveAccessibleName(/погодок|потопен/);
  await expect(page.locator('html')).toHaveAttribute('lang', 'mk');
  expect([loads, fetched, (await savedMatch(page)).match]).toEqual([0, ['mk'], match]);

  await page.reload();
  await expect(status(page)).toContainText(battle.prompts.again);
  await page.goto('./#/daily/2099-03-14');
  await expect(page.getByText('14 март 2099')).toBeVisible();
});

test('a language that cannot be loaded gives way to English, with a notice', async ({ openProfile }) => {
  const page = await openProfile({}, { locale: 'ro' });
  await page.route('**/assets/ro-*', (route) => route.abort());
  await page.goto('./');
  await expect(button(page, 'Start battle')).toBeVisible();
  await expect(page.getByText('could not be loaded')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
});

for (const [language, locale] of Object.entries(LOCALES)) {
  test(`a browser set to ${locale} gets ${language} alone, in the heading font`, async ({ openProfile }) => {
    const text = await textOf(language);
    const page = await openProfile({}, { locale });
    const fetched = fetchedBy(page);
    await page.addInitScript(() => {
      const note = () => (window.firstHeading ??= document.querySelector('h1')?.textContent);
      new MutationObserver(note).observe(document, { childList: true, subtree: true });
    });
    await page.goto('./');
    await expect(button(page, text.placing.start)).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', language);
    await expect(page).toHaveTitle(text.common.appName);
    expect([await page.evaluate('firstHeading'), fetched]).toEqual([text.placing.heading, [language]]);

    const source = JSON.stringify(text, (_, message) =>
      typeof message === 'function' ? String(message) : message,
    );
    const letters = [...new Set((source + source.toUpperCase()).match(/[\p{L}„“”…]/gu))].join('');
    await page.locator('h1').evaluate((heading, all) => (heading.textContent = all), letters);
    const cdp = await page.context().newCDPSession(page);
    await cdp.send('DOM.enable');
    await cdp.send('CSS.enable');
    const { root } = await cdp.send('DOM.getDocument');
    const { nodeId } = await cdp.send('DOM.querySelector', { nodeId: root.nodeId, selector: 'h1' });
    const areOurs = async () => {
      const { fonts } = await cdp.send('CSS.getPlatformFontsForNode', { nodeId });
      return [...new Set(fonts.map((font) => font.isCustomFont))];
    };
    await expect.poll(areOurs).toEqual([true]);
  });
}
