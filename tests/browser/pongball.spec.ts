import { readFileSync } from 'node:fs';
import { button, status, verdict } from './support/game.ts';
import { expect, expectAccessible, PHONE, test } from './support/test.ts';
import { expectToFitEveryWindow, fingers, store } from './support/wardroom.ts';

const MAP = readFileSync('tests/fixtures/wardroom/map.txt', 'utf8');

/** Fixes the seed, and lets `window.pace` speed up the game's time. */
async function open(page) {
  await page.addInitScript(() => {
    crypto.getRandomValues = (array) => array.fill(123_456_789);
    const [real, request] = [performance.now.bind(performance), requestAnimationFrame];
    let [seen, time] = [0, 0];
    performance.now = () => (time += (-seen + (seen = real())) * (window.pace ?? 1));
    window.requestAnimationFrame = (callback) => request(() => callback(performance.now()));
  });
  await page.goto('#/pongball');
}

const hurry = (page) => page.evaluate(() => (window.pace = 20));

/** Where each paddle is drawn, in whole squares from the left: the bottom one and then the top. */
const paddles = (page) =>
  page.evaluate(() => {
    const canvas = document.querySelector('canvas + canvas');
    return [19.42, 1.32].map((y) => {
      const { data } = canvas.getContext('2d').getImageData(0, (y / 21) * canvas.height, canvas.width, 1);
      // Balls are dark, and paddles a bright blue or red.
      const xs = [...Array(canvas.width).keys()].filter(
        (x) => data[4 * x + 3] === 255 && data[4 * x] + data[4 * x + 2] > 150,
      );
      return Math.floor(((xs[0] + xs.at(-1)) / 2 / canvas.width) * 15);
    });
  });

async function pointAt(page, x, y) {
  const box = await page.locator('.pong-field').boundingBox();
  return { x: box.x + (x / 15) * box.width, y: box.y + (y / 21) * box.height };
}

test('two players hold keys at once; P and losing focus pause; Escape goes to the menu @quick', async ({
  page,
}) => {
  await open(page);
  await expect(button(page, 'Player against computer')).toBeFocused();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect(button(page, 'Open water')).toBeFocused();
  for (const key of ['ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('application')).toBeFocused();
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('d');
  await expect.poll(() => paddles(page)).toEqual([2, 12]);
  await page.keyboard.up('d');
  await page.keyboard.down('a');
  await page.keyboard.down('ArrowRight');
  await expect.poll(() => paddles(page)).toEqual([12, 2]);

  await page.keyboard.press('p');
  await expect(status(page)).toHaveText('Paused');
  await hurry(page);
  const facts = await page.locator('.pong-facts').textContent();
  await expectAccessible(page);
  await expect(page.locator('.pong-facts')).toHaveText(facts);
  await page.evaluate(() => (window.pace = 1));
  await page.keyboard.press('p');
  await expect(button(page, 'Pause')).toBeEnabled();
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(status(page)).toHaveText('Paused');
  await page.keyboard.press('Enter');
  await button(page, 'Menu').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(status(page)).toHaveText('Paused');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Two players')).toBeVisible();
});

test('the mouse moves the paddle, and the field follows the theme and fits every window', async ({
  page,
}) => {
  await open(page);
  await button(page, 'Player against computer').click();
  await expect(page.getByRole('application')).toBeFocused();
  const { x, y } = await pointAt(page, 11.5, 5);
  await page.mouse.move(x, y);
  await expect.poll(async () => (await paddles(page))[0]).toBe(11);
  await page.keyboard.press('Escape');
  const isDark = () =>
    page.evaluate(
      () => document.querySelector('canvas').getContext('2d').getImageData(9, 9, 1, 1).data[0] < 100,
    );
  expect(await isDark()).toBe(false);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(isDark).toBe(true);
  await page.evaluate(() => (document.documentElement.dataset.theme = 'day'));
  await expect.poll(isDark).toBe(false);
  await expectToFitEveryWindow(page);
  await button(page, 'Two players').click();
  await expect(button(page, 'Atoll')).toBeVisible();
  await expectToFitEveryWindow(page);
  await expectAccessible(page);
});

test('a defeat at a new highest level asks for a name, which outlives a reload', async ({ page }) => {
  await store(page, 'pongball.run', 17);
  await open(page);
  await hurry(page);
  await button(page, 'Resume level 17').click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Pedro', { timeout: 90_000 });
  await page.keyboard.press('Enter');
  await expect(verdict(page)).toHaveText('Defeat at level 17');
  await expect(button(page, 'Play again')).toBeFocused();
  await page.reload();
  await button(page, 'Record').click();
  await expect(page.getByText('Level 17, reached by Pedro.')).toBeVisible();
});

test('a faulty map file is refused at its line and column, and plays once mended', async ({ page }) => {
  await open(page);
  await button(page, 'Two players').click();
  await button(page, 'Your own map').click();
  const faulty = MAP.replace('balls: 2', 'balls: 5').replace('balls: 8', 'balls: 1').replace('..o', '.xo');
  const buffer = Buffer.from(`\uFEFF${faulty.replaceAll('\n', '\r\n')}`);
  await page.locator('input[type=file]').setInputFiles({ name: 'mine.txt', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('textbox', { name: 'Map' })).toHaveValue(faulty);
  await button(page, 'Play').click();
  await expect(page.getByRole('alert')).toContainText('Line 13, column 7');
  await expectAccessible(page);
  await page.keyboard.type('.');
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(faulty.replace('.xo', '..o'));
  await hurry(page);
  await button(page, 'Play').click();
  await expect(verdict(page)).toHaveText(/^Victory for the (top|bottom) player$/, { timeout: 90_000 });
  await expect(page.locator('.pong-facts')).toContainText('of 5');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two fingers drag at once, and each keeps its paddle across the halfway line', async ({ page }) => {
    await open(page);
    await button(page, 'Two players').tap();
    await button(page, 'Open water').tap();
    await expect(page.getByRole('application')).toBeFocused();
    const touch = await fingers(page);
    await touch('touchStart', await pointAt(page, 3.5, 18), await pointAt(page, 11.5, 3));
    await expect.poll(() => paddles(page)).toEqual([3, 11]);
    await touch('touchMove', await pointAt(page, 10.5, 8), await pointAt(page, 4.5, 13));
    await expect.poll(() => paddles(page)).toEqual([10, 4]);
    await touch('touchEnd');
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await button(page, 'Pause').tap();
    await expect(status(page)).toHaveText('Paused');
  });
});
