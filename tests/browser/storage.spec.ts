import {
  button,
  clickSquare,
  enemy,
  fireAt,
  labels,
  mayFire,
  own,
  peek,
  savedMatch,
  square,
  startBattle,
  status,
  verdict,
} from './support/game.ts';
import { expect, expectAccessible, test } from './support/test.ts';

test('a reload continues the battle, and starting over asks first @quick', async ({ page }) => {
  await startBattle(page);
  const { ships, water } = await peek(page);
  await fireAt(page, [water[0], ships[0]]);
  const boards = async () => [await labels(own(page)), await labels(enemy(page))];
  const before = await boards();
  await page.reload();
  await mayFire(page);
  expect(await boards()).toEqual(before);

  await page.keyboard.press('Escape');
  await button(page, 'New game').click();
  await expectAccessible(page);
  await button(page, 'Keep playing').click();
  expect(await boards()).toEqual(before);
  await page.keyboard.press('Escape');
  await button(page, 'New game').click();
  await button(page, 'Start over').click();
  await expect(button(page, 'Carrier, in dock')).toBeVisible();
});

test('a truncated save gives a notice and a playable game, and is kept', async ({ page }) => {
  // A page of the game would read the save, and give its notice, too soon.
  await page.goto('./health');
  await page.evaluate(() => localStorage.setItem('battleship.match.computer', '{"version":1,"da'));
  await startBattle(page, './');
  await expect(page.getByRole('alert')).toContainText('damaged');
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"version":1,"da');
});

for (const [trouble, spoil] of Object.entries({
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  blocked: () => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  },
})) {
  test(`play goes on, with one notice, when storage is ${trouble}`, async ({ page }) => {
    await page.addInitScript(spoil);
    await startBattle(page);
    await expect(page.getByRole('alert')).toContainText('full or blocked');
    await button(page, 'Dismiss').click();
    await fireAt(page, ['A1', 'B2']);
    await expect(square(enemy(page), 'B2')).toHaveAccessibleName(/miss|hit/);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('of two tabs one plays, and the other says so and can take over', async ({ page, context }) => {
  await startBattle(page);
  const { ships } = await peek(page);
  await clickSquare(page, ships[0]);
  const second = await context.newPage();
  await second.goto('./');
  await expect(page.getByRole('heading', { name: 'Open in another tab' })).toBeVisible();
  await expectAccessible(page);
  await fireAt(second, [ships[1]]);
  await expect.poll(async () => (await savedMatch(page)).match.log.length).toBe(6);
  await button(page, 'Play here').click();
  await expect(button(second, 'Play here')).toBeVisible();
  await expect(status(page)).toContainText(`Hit at ${ships[1]}`);
});

test('a part that fails to load gives a message and a way back', async ({ page }) => {
  await page.route('**/WatchScreen*', (route) => route.abort());
  await page.goto('./#/watch');
  await expect(page.getByRole('heading', { name: 'Something went wrong' })).toBeVisible();
  await expectAccessible(page);
  await page.unrouteAll();
  await button(page, 'Reload').click();
  await expect(button(page, 'Start battle')).toBeVisible();
});

test('a whole game works over plain HTTP, as on a LAN', async ({ page, baseURL }) => {
  await startBattle(page, baseURL.replace('127.0.0.1', 'lan.test'));
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const { ships, water } = await peek(page);
  await fireAt(page, [water[0], ...ships]);
  await expect(verdict(page)).toHaveText('Victory!');
});
