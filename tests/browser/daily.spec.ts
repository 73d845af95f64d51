import {
  button,
  clickSquare,
  command,
  enemy,
  fireAt,
  peek,
  resign,
  square,
  status,
  verdict,
} from './support/game.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const SLOT = 'daily.2026-12-25';
const day = (page, date) => page.locator(`dialog button[aria-label^="${date}:"]`);

test.use({ timezoneId: 'Europe/Skopje' });

async function openAt(page, localTime, address = './#/daily') {
  await page.clock.setFixedTime(`${localTime}+01:00`);
  await page.goto(address);
}

test('a day’s hunt is resumed, scored against par, shared and shown in the calendar @quick', async ({
  page,
}) => {
  await openAt(page, '2026-12-25T00:30');
  await expect(page.getByText('Daily, 25 Dec 2026')).toBeVisible();
  await expect(page.getByText(/^You get one try\. Par is/)).toBeVisible();
  const board = await enemy(page).boundingBox();
  await fireAt(page, ['A1', 'A6']);
  await expect(page.getByText(/^You get one try/)).toBeHidden();
  expect(await enemy(page).boundingBox()).toEqual(board);
  await expect(square(enemy(page), 'A6')).toHaveAttribute('aria-label', 'A6, hit');
  await page.reload();
  const par = 46;
  await expect(page.getByText(`Par ${par}`)).toBeVisible();
  await expectAccessible(page);
  const { ships } = await peek(page, SLOT);
  await fireAt(page, ['A7', ...ships.slice(0, -2)]);
  await expect(verdict(page)).toHaveText('Victory, 31 under par');
  await expect(page.getByText('Streak 1')).toBeVisible();

  const skill = await page.locator('.figures td:nth-of-type(3):not(.unrated)').textContent();
  await button(page, 'Share result').click();
  await expect(page.getByLabel('Your result')).toHaveValue(
    `Battleship Daily, 25 Dec 2026\n15 shots, par ${par}, skill ${skill}\n⚪✴️⚓✴️✴️✴️✴️⚓\n✴️✴️✴️⚓✴️✴️⚓\n${page.url()}`,
  );
  await page.keyboard.press('Escape');

  await button(page, 'Calendar').click();
  await expect(day(page, '25 December 2026')).toBeFocused();
  await expect(day(page, '25 December 2026')).toHaveAccessibleName(`25 December 2026: 15 shots, par ${par}`);
  await expectAccessible(page);
  for (const key of ['ArrowUp', 'PageUp', 'Home']) await page.keyboard.press(key);
  await expect(day(page, '16 November 2026')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Daily, 16 Nov 2026')).toBeVisible();
  await expect(page.getByText('Practice', { exact: true })).toBeVisible();
  await resign(page);
  await button(page, 'Play again').click();
  await expect(enemy(page)).toHaveAttribute('aria-disabled', 'false');
  await button(page, 'Calendar').click();
  await expect(day(page, '16 November 2026')).toHaveAccessibleName('16 November 2026: not played');
});

test('New game, resigning, a second tab and reloading give no second try', async ({ page, context }) => {
  await openAt(page, '2026-12-25T12:00');
  await fireAt(page, ['A1']);
  await button(page, 'Menu').click();
  await button(page, 'New game').click();
  await expect(button(page, 'Start battle')).toBeVisible();
  await page.goBack();
  await expect(square(enemy(page), 'A1')).toHaveAttribute('aria-label', 'A1, miss');

  const second = await context.newPage();
  await second.goto('./#/daily');
  await resign(second);
  await button(page, 'Play here').click();
  await expect(verdict(page)).toHaveText('Defeat');
  await second.close();
  await page.reload();
  await button(page, 'Share result').click();
  await expect(page.getByLabel('Your result')).toHaveValue(/Gave up after 1 shot, par 46, skill \d+\n⚪\n/);
});

test('midnight in the middle of a hunt loses nothing', async ({ page }) => {
  await openAt(page, '2026-12-25T23:59');
  await fireAt(page, ['A1']);
  await expect(status(page)).toContainText('Miss at A1');
  await page.clock.setFixedTime('2026-12-26T00:01+01:00');
  await clickSquare(page, 'B1');
  await expect(page.getByText('This try still counts')).toBeVisible();
  await page.reload();
  await expect(square(enemy(page), 'B1')).toHaveAttribute('aria-label', 'B1, miss');
  await fireAt(page, (await peek(page, SLOT)).ships, command);
  await page.getByRole('link', { name: 'Today’s hunt' }).click();
  await expect(page.getByText('Daily, 26 Dec 2026')).toBeVisible();
  await expect(page.getByText('Streak 1')).toBeVisible();

  await page.goto('./#/daily/2026-12-25).');
  await expect(status(page)).toHaveText(/^16 shots, par \d+$/);
  await expectAccessible(page);
  await expect(page.getByRole('textbox')).toHaveValue(/#\/daily\/2026-12-25$/);
  await button(page, 'Review').click();
  await expect(page.getByText('sank the fleet in 16 shots')).toBeVisible();
  await page.goBack();
  await button(page, 'Play as practice').click();
  await expect(square(enemy(page), 'A1')).toHaveAttribute('aria-label', 'A1, unknown');

  await page.goto('./#/daily/2026-12-27');
  await expect(status(page)).toContainText('The fleet for 27 December 2026 sails when that day begins');
  await page.goto('./#/daily/2026-02-30');
  await expect(page.getByRole('heading', { name: 'No such day' })).toBeVisible();
});
