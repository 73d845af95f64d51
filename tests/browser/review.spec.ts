import { readFileSync } from 'node:fs';
import { button, fireAt, labels, peek, resign, savedMatch, square, startBattle } from './support/game.ts';
import { command, enemy, mayFire, verdict } from './support/game.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const [STANDARD, , SMALL_HUNT] = JSON.parse(
  readFileSync(new URL('../fixtures/replay-links-v1.json', import.meta.url), 'utf8'),
).map(({ code }) => `./#/review/${code}`);

const status = (page) => page.locator('[role=status]');
const board = (page) => page.locator('.review [role=grid]');
const storage = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

async function analysed(page) {
  await expect(page.locator('.review-placement dl')).toBeVisible({ timeout: 90_000 });
  await expect(page.locator('progress')).toHaveCount(0, { timeout: 90_000 });
}

test('a finished game is reviewed, survives a reload, and opens from its link in another profile @quick', async ({
  page,
  openProfile,
}) => {
  await startBattle(page);
  const { ships, water } = await peek(page);
  await fireAt(page, [water[0], ...ships]);
  await expect(verdict(page)).toBeVisible();
  await button(page, 'Review').click();
  await analysed(page);
  await expect(status(page)).toContainText(/Costliest · Shot \d+ of 15/);
  const scores = await page.locator('.verdict-body').innerText();
  const opening = await labels(board(page));

  await page.keyboard.press('Home');
  await expect(status(page)).toContainText(water[0]);
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(square(board(page), ships[0])).toHaveAccessibleName(`${ships[0]}, hit`);
  await page.waitForFunction(() => history.state.step === 2);
  await page.reload();
  await expect(status(page)).toContainText('Shot 3 of 15');

  await button(page, 'Share replay').click();
  const link = await page.getByLabel('Replay link').inputValue();
  expect(link.length).toBeLessThanOrEqual(300);
  await page.keyboard.press('Escape');
  await button(page, 'Back').click();
  await expect(verdict(page)).toBeVisible();

  const friend = await openProfile();
  const [site, fragment] = link.split('#');
  await friend.goto(`${site}?utm_source=chat#${encodeURIComponent(fragment)}).?fbclid=1`);
  await analysed(friend);
  await expect(friend.getByRole('button', { pressed: true })).toHaveText('Player 1');
  expect(await friend.locator('.verdict-body').innerText()).toBe(scores);
  expect(await labels(board(friend))).toEqual(opening);
});

test('an Arsenal game is rated on its card, and a weapon is aimed in Try again', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('arsenal');
  await page.getByRole('radio', { name: 'Easy' }).check();
  await button(page, 'Start battle').click();
  await fireAt(page, (await peek(page)).water.slice(-8));
  await mayFire(page);
  await command(page, 'sonar A1');
  await resign(page);
  const skill = await page.locator('.figures td:nth-of-type(3):not(.unrated)').first().textContent();
  await button(page, 'Review').click();
  await expect(page.locator('.skill-dial b')).toHaveText(skill);
  await button(page, /^9\. Sonar at A1/).click();
  await expect(status(page)).toContainText(
    /Sonar at A1 looked at 4 open squares\. It read \d\. .+ was better: /,
  );
  await expectAccessible(page);

  await button(page, 'Try again').click();
  await page.getByRole('radio', { name: 'Air strike' }).check();
  await square(board(page), 'J1').click();
  await expect(status(page)).toContainText('Air strike on J1: there is a better move.');
});

test('links, good or bad, leave a game in progress as it was', async ({ page }) => {
  await startBattle(page);
  await fireAt(page, (await peek(page)).ships.slice(0, 1));
  await expect(enemy(page).locator('[aria-label$=hit]')).toHaveCount(1);
  const { log } = (await savedMatch(page)).match;
  await page.goto('./#/review');
  await expect(page.locator('h1')).toHaveText('No game to review');
  const before = await storage(page);
  for (const [link, heading] of [
    [STANDARD.slice(0, -20), 'This link is cut short'],
    [
      STANDARD.replace(/.(.{30})$/, (tail) => (tail[0] === 'x' ? 'y' : 'x') + tail.slice(1)),
      'This link is damaged',
    ],
    [STANDARD + 'A'.repeat(50_000), 'This link is too long'],
    [STANDARD, 'Review'],
  ]) {
    await page.goto(link);
    await expect(page.locator('h1')).toHaveText(heading);
  }
  await expect(status(page)).toContainText('Costliest');
  expect(await storage(page)).toEqual(before);

  await page.locator('a.brand').click();
  await expect(enemy(page)).toHaveAttribute('aria-disabled', 'false');
  expect((await savedMatch(page)).match.log).toEqual(log);
  // The computer has not had to fire since the page was loaded, so any worker would be the review's.
  await expect.poll(() => page.workers()).toEqual([]);
});

test('a game resigned with no shots opens from Records, and a failed worker can be resumed', async ({
  page,
}) => {
  await startBattle(page);
  await resign(page);
  await page.route('**/engine.worker*', (route) => route.abort());
  await page.goto('./#/records');
  await button(page, 'Review').click();
  await expect(status(page)).toContainText('fired no shots');
  await expect(page.getByRole('alert')).toContainText('The analysis stopped');
  await page.unrouteAll();
  await button(page, 'Resume analysis').click();
  await analysed(page);
  await page.goBack();
  await expect(page).toHaveURL(/#\/records/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('choosing a shot from the list brings its board and its words into view', async ({ page }) => {
    await page.goto(STANDARD);
    await analysed(page);
    for (const viewport of [
      { width: 320, height: 568 },
      { width: 844, height: 390 },
    ]) {
      await page.setViewportSize(viewport);
      await page.locator('.review-shots ol button').last().tap();
      for (const part of [board(page), status(page)]) await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });

  test('a hunt is scrubbed and retried by touch, with no accessibility fault', async ({ page }) => {
    await page.goto(SMALL_HUNT);
    await analysed(page);
    await button(page, 'First shot').tap();
    await button(page, 'Next shot').tap();
    await expect(status(page)).toContainText('Shot 2 of');
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
    const graph = page.getByLabel('The worth of each shot');
    await graph.tap({ position: { x: (await graph.boundingBox()).width - 3, y: 15 } });
    await expect(status(page)).toContainText('Final position');

    await expect(page.getByText('No shot was loose or wasted')).toBeVisible();
    await button(page, 'Try again').tap();
    await expect(page.locator('.better')).toHaveCount(0);
    await button(page, 'Show answer').tap();
    const [best] = (await status(page).innerText()).match(/\b[A-J]\d+/);
    await button(page, 'Back to review').tap();
    await button(page, 'Try again').tap();
    await square(board(page), best).tap();
    await expect(status(page)).toContainText('Found it!');
    await expectAccessible(page);
  });
});
