import { formatChallenge, PRESETS } from '../../src/engine/internal.ts';
import { STANDARD_FLEET } from '../support/boards.ts';
import { button, command, enemy, fireAt, grid, resign, square, status, verdict } from './support/game.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';

const codeFrom = (hider) => formatChallenge({ rules: PRESETS.standard, fleet: STANDARD_FLEET, hider });
const stored = (page) => page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));

test('a friend hunts the fleet in another profile and sends back a score', async ({ page, openProfile }) => {
  await page.goto('./#/challenge');
  await page.getByLabel('Your name').fill('<b>Ana</b>');
  await page.getByLabel('Rules').selectOption('Batalha Naval');
  for (const ends of ['A1 E1', 'A3 D3', 'A5 C5', 'A7 C7', 'J10']) await command(page, ends);
  await button(page, 'Make the link').click();
  const link = await page.getByLabel('Challenge link').inputValue();
  expect(link).toMatch(/#\/challenge\/[0-9A-Za-z]{20,40}$/);
  await expectAccessible(page);

  const friend = await openProfile({}, PHONE);
  await friend.goto(`${link}).`);
  await expect(friend.getByText('<b>Ana</b> dares you to sink this fleet.')).toBeVisible();
  await fireAt(friend, ['H8', 'J10']);
  await expect(status(friend)).toContainText('Submarine sunk at J10');
  await friend.goto(`${link}?utm_source=chat`);
  await friend.reload();
  await fireAt(friend, 'A1 B1 C1 D1 E1 A3 B3 C3 D3 A5 B5 C5 A7 B7 C7'.split(' '));
  await expect(verdict(friend)).toHaveText('Victory!');
  const admiral = await friend.getByText(/^The Admiral sank this fleet in \d+ shots/).textContent();
  await button(friend, 'Send your score').click();
  await friend.getByLabel('Your name').fill('Бојан');
  const score = await friend.getByLabel('Score link').inputValue();

  const before = await stored(page);
  await page.goto(score);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Бојан sank the fleet in 17 shots');
  await expect(status(page)).toHaveText(admiral);
  await expect(square(grid(page, 'The hunted waters'), 'H8')).toHaveAttribute('aria-label', 'H8, miss');
  await expectAccessible(page);
  expect(await stored(page)).toEqual(before);
  await button(page, 'Review').click();
  await expect(page).toHaveURL(/#\/review\/\w+/);
  await expect(page.getByRole('heading', { name: 'Review' })).toBeVisible();
});

test('no link, good or bad, harms a hunt in progress', async ({ page }) => {
  await page.goto(`./#/challenge/${codeFrom('Ana')}`);
  await fireAt(page, ['A1']);
  await expect(status(page)).toContainText('Hit at A1');
  await page.goto(`./#/challenge/${codeFrom('Rui')}`);
  await expect(square(enemy(page), 'A1')).toHaveAttribute('aria-label', 'A1, unknown');
  await resign(page);
  await button(page, 'Send your score').click();
  await page.goto(await page.getByLabel('Score link').inputValue());
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your friend gave up after 0 shots');

  const before = await stored(page);
  const code = codeFrom('Ana');
  for (const [damaged, heading] of [
    [code.slice(0, -3), 'This link is cut short'],
    [`${code.slice(0, 8)}${code[8] === 'x' ? 'y' : 'x'}${code.slice(9)}`, 'This link is damaged'],
    [code.repeat(200), 'This link is too long'],
  ]) {
    await page.goto(`./#/challenge/${damaged}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(heading);
  }
  expect(await stored(page)).toEqual(before);

  await page.goto('./#/challenge');
  await page.getByRole('link', { name: 'Ana’s fleet, 1 shot so far' }).click();
  await expect(square(enemy(page), 'A1')).toHaveAttribute('aria-label', 'A1, hit');
});
