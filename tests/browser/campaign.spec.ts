import { CATALOGUES } from '../../src/i18n/catalogues.ts';
import { english } from '../support/english.ts';
import { button, command, enemy, fireAt, labels, mayFire, own, peek, verdict } from './support/game.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';
import { SMALL_PHONE } from './support/tour.ts';

const link = (page, name) => page.getByRole('link', { name });

test('a newcomer wins the first lesson by keyboard, doing what it says @quick', async ({ page }) => {
  const press = async (control) => {
    await expect(page.locator('[data-shield]')).toHaveCount(0);
    await control.press('Enter');
  };
  await page.goto('./');
  await press(link(page, 'Campaign'));
  await expect(link(page, /^Mission \d+, /)).toHaveText(['1']);
  await expectAccessible(page);
  await press(button(page, 'Set sail'));
  await mayFire(page);
  await expectAccessible(page);

  const advice = page.locator('.advice');
  for (let last = ''; await mayFire(page);) {
    await page.waitForFunction((told) => document.querySelector('.advice')?.textContent !== told, last);
    [last] = await advice.allTextContents();
    if (!last) break;
    await command(page, /[A-F]\d/.exec(last)[0]);
  }
  await expect(verdict(page)).toHaveText('Victory!');
  await expect(page.getByText('Follow up every hit, star won')).toBeVisible();
  await expectAccessible(page);
  await press(link(page, 'Next mission'));
  await expect(page.getByRole('heading', { name: 'Cast a net' })).toBeVisible();
  await page.reload();
  await expect(link(page, /^Mission 1, First shot, [23] of 3 stars$/)).toBeVisible();
  await expect(link(page, /^Mission 2, /)).toHaveAttribute('aria-current', 'true');
});

test('a battle on a phone survives a reload, and its rewards show in another mode', async ({
  openProfile,
}) => {
  const page = await openProfile({}, PHONE);
  await page.goto('./');
  const won = { stars: [true, true, true], shots: 9 };
  const progress = JSON.stringify({ version: 1, data: { won: { 1: won }, skipsLessons: false } });
  await page.evaluate((text) => localStorage.setItem('battleship.campaign', text), progress);
  await link(page, 'Campaign').tap();
  await button(page, 'Skip the lessons').tap();
  await expect(page.getByRole('heading', { name: 'The flock' })).toBeFocused();
  await button(page, 'Set sail').tap();
  await button(page, 'Start battle').tap();
  await mayFire(page);
  const { ships, water } = await peek(page, 'campaign.6');
  await fireAt(page, [water[0]]);
  await expect(page.getByRole('status')).toContainText('Shepherd');
  await mayFire(page);
  const before = [await labels(own(page)), await labels(enemy(page))];
  await page.reload();
  await mayFire(page);
  expect([await labels(own(page)), await labels(enemy(page))]).toEqual(before);

  await fireAt(page, ships);
  await expect(page.getByText('New paint: Ivory')).toBeVisible();
  await button(page, 'Use it').tap();
  await page.goto('./#/');
  await button(page, 'Start battle').tap();
  await mayFire(page);
  const paintOn = (side) =>
    page
      .locator(`${side} .ship-art`)
      .first()
      .evaluate((ship) => getComputedStyle(ship, '::after').backgroundImage);
  expect([await paintOn('.own'), await paintOn('.target')]).toEqual([
    expect.stringContaining('gradient'),
    'none',
  ]);
});

test('the mode tabs stay in one row on a small phone, in every language', async ({ openProfile }) => {
  for (const language of ['en', ...Object.keys(CATALOGUES)]) {
    const { modes, placing } = language === 'en' ? english : (await CATALOGUES[language]()).translation;
    const page = await openProfile({ language, speed: 'slow' }, SMALL_PHONE);
    const tabs = page.getByRole('navigation', { name: placing.modes }).getByRole('link');
    const expectOneRow = async (count) => {
      await page.goto('./#/');
      await expect(tabs).toHaveCount(count);
      await page.evaluate(() => document.fonts.ready);
      const boxes = await tabs.evaluateAll((all) => all.map((tab) => tab.getBoundingClientRect().toJSON()));
      expect(
        boxes.filter(({ top, right }) => top !== boxes[0].top || right > 320),
        language,
      ).toEqual([]);
    };
    await expectOneRow(5);
    // A game under way in a mode with no tab adds one for the menu.
    await page.goto('./#/watch');
    await button(page, placing.start).click();
    await button(page, modes.pause).click();
    await expectOneRow(6);
    await page.close();
  }
});
