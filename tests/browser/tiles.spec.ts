import { play, replay } from '../../src/side-games/2048/game.ts';
import { tilesLog, WIN_THAT_LOCKS } from '../side-games/support.ts';
import { button, centreOf, enemy, grid, savedMatch, startBattle, status, verdict } from './support/game.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';
import { expectToFitEveryWindow, fingers, store } from './support/wardroom.ts';

const board = (page) => grid(page, '2048 board');
const tiles = async (page) => (await board(page).locator('[role=gridcell]').allTextContents()).map(Number);

async function resume(page, log) {
  await store(page, 'tiles.game', log);
  await store(page, 'tiles.auto', false);
  await page.goto('#/2048');
  await button(page, 'Resume').click();
}

test('a visit by keyboard keeps its game across a reload, and leaves the battle untouched @quick', async ({
  page,
}) => {
  await store(page, 'tiles.auto', false);
  await startBattle(page);
  const { id, log } = (await savedMatch(page)).match;
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: /^2048/ }).click();
  await expect(button(page, 'New game')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(board(page)).toBeFocused();
  expect((await tiles(page)).filter(Boolean)).toHaveLength(2);
  for (const key of ['ArrowLeft', 's', 'D', 'ArrowUp']) await page.keyboard.press(key);
  const played = await tiles(page);
  await page.keyboard.press('q');
  await expect(status(page)).toHaveText('Your game is kept.');

  await page.reload();
  await expect(button(page, 'Resume')).toBeFocused();
  await page.keyboard.press('Enter');
  expect(await tiles(page)).toEqual(played);
  await page.keyboard.press('u');
  await expect(status(page)).toContainText('Move undone.');
  for (const key of ['q', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(page).toHaveURL(/#\/wardroom$/);
  await page.getByRole('link', { name: 'Battleship' }).click();
  await expect(enemy(page)).toBeVisible();
  expect((await savedMatch(page)).match).toMatchObject({ id, log });
});

test('tiles slide and pop, and no fast key is dropped meanwhile', async ({ page }) => {
  const log = tilesLog([[0, 2, 2, 8]]);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await resume(page, log);
  await page.evaluate(() => {
    window.animations = new Set();
    addEventListener('animationstart', ({ animationName }) => window.animations.add(animationName));
  });
  await page.keyboard.press('a');
  await expect
    .poll(() => page.evaluate(() => [...window.animations]))
    .toEqual(expect.arrayContaining(['tiles-slide', 'tiles-pop', 'tiles-appear']));
  const keys = 'sdwa'.repeat(10);
  await page.keyboard.type(keys);
  const ways = { a: 'left', s: 'down', d: 'right', w: 'up' };
  const expected = `a${keys}`
    .split('')
    .reduce((game, key) => play(game, ways[key])?.game ?? game, replay(log));
  expect(await tiles(page)).toEqual(expected.now.board);
});

test('every value has a readable colour of its own, and the game fits every window', async ({ page }) => {
  const everyValue = Array.from({ length: 15 }, (_, power) => 2 << power);
  await resume(page, { ...tilesLog([everyValue], 1_234_567), goingOn: true });
  const colours = await page
    .locator('.tiles-tile')
    .evaluateAll((all) => all.map((tile) => getComputedStyle(tile).backgroundColor));
  expect(new Set(colours).size).toBe(15);
  await expectAccessible(page);
  await expectToFitEveryWindow(page);
  await page.keyboard.press('q');
  await expectAccessible(page);
  await expectToFitEveryWindow(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('swiping on through the win restarts nothing, and swiping down does not pull the page', async ({
    page,
  }) => {
    await resume(page, tilesLog(WIN_THAT_LOCKS));
    await page.evaluate(() => addEventListener('pointercancel', () => (window.browserTookOver = true)));
    const touch = await fingers(page);
    const swipe = async (from, across, down) => {
      const { x, y } = await centreOf(from);
      await touch('touchStart', { x, y });
      for (const part of [0.25, 0.5, 0.75, 1])
        await touch('touchMove', { x: x + across * part, y: y + down * part });
      await touch('touchEnd');
    };
    await swipe(board(page), 0, 150);
    await expect(status(page)).toHaveText('Nothing can move down.');
    await swipe(board(page), -90, 10);
    await expect(verdict(page)).toHaveText(/^Victory/);
    const won = await tiles(page);
    const { x, y } = await centreOf(button(page, 'New game'));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + 60, y);
    await page.mouse.up();
    await swipe(button(page, 'New game'), 40, 0);
    await swipe(button(page, 'Keep going'), 0, 150);
    await expect(verdict(page)).toHaveText(/^Victory/);
    expect(await tiles(page)).toEqual(won);
    expect(await page.evaluate(() => window.browserTookOver)).toBeUndefined();
    // A tap straight after a flick counts.
    await button(page, 'Keep going').tap();
    await expect(verdict(page)).toHaveText(/^Defeat/);
    await button(page, 'Undo').tap();
    await expect.poll(() => tiles(page)).toEqual(WIN_THAT_LOCKS.flat());
  });
});
