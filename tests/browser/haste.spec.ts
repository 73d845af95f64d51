import { formatSquare } from '../../src/engine/internal.ts';
import {
  button,
  centreOf,
  enemy,
  mayFire,
  peek,
  placeBoth,
  savedMatch,
  square,
  startBattle,
  status,
  verdict,
} from './support/game.ts';
import { expect, PHONE, test } from './support/test.ts';

/** Stops the clock that the input guard goes by, so that all that `act` does is hasty, however busy the machine. */
async function hastily(page, act) {
  await expect(page.locator('[data-shield]')).toHaveCount(0);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Animation.setPlaybackRate', { playbackRate: 0 });
  await act();
  await cdp.send('Animation.setPlaybackRate', { playbackRate: 1 });
}

const shotsFired = async (page, slot) =>
  (await savedMatch(page, slot)).match.log.filter(({ type }) => type === 'fire').length;
const dialog = (page) => page.getByRole('dialog');
const curtain = (page, name) => page.getByRole('heading', { name: new RegExp(`^Pass to ${name}`) });

test.describe('on a phone', () => {
  test.use(PHONE);

  async function doubleTap(page, control, next) {
    const { x, y } = await centreOf(control);
    await hastily(page, async () => {
      await page.touchscreen.tap(x, y);
      await expect(next).toBeVisible();
      await page.touchscreen.tap(x + 9, y - 9);
    });
  }

  test('a double tap is one action, whatever comes under the finger @quick', async ({ page }) => {
    await page.goto('./');
    await doubleTap(page, button(page, 'Start battle'), enemy(page));
    await mayFire(page);
    await expect(dialog(page)).toHaveCount(0);
    expect((await savedMatch(page)).match).toMatchObject({ practice: false, log: { length: 2 } });

    await doubleTap(page, button(page, 'Menu'), dialog(page));
    await doubleTap(page, button(page, 'Resume'), enemy(page));
    expect(await shotsFired(page)).toBe(0);

    await page.goto('./#/watch');
    await button(page, 'Start battle').tap();
    await page.getByRole('switch', { name: 'Repeat' }).check();
    await doubleTap(page, button(page, 'Pause'), button(page, 'Play'));
    await expect(button(page, 'Play')).toBeVisible();
  });

  test('quick taps on neighbouring squares all fire', async ({ page }) => {
    await startBattle(page);
    const carrier = (await peek(page)).ships.slice(0, 5);
    await hastily(page, async () => {
      for (const name of carrier) await square(enemy(page), name).tap();
    });
    expect(await shotsFired(page)).toBe(5);
  });
});

test('Ready lies clear of the grids and the tools, at every size', async ({ page }) => {
  const sizes = [
    [320, 568],
    [390, 844],
    [667, 320],
    [844, 390],
    [1280, 800],
  ];
  const measure = async (selector) => {
    const boxes = [];
    for (const [width, height] of sizes) {
      await page.setViewportSize({ width, height });
      boxes.push(
        await page
          .locator(selector)
          .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON())),
      );
    }
    return boxes;
  };
  await placeBoth(page, 'Pass the device');
  await expect(curtain(page, 'Ana')).toBeVisible();
  const ready = await measure('main button');
  await button(page, 'Ready').click();
  await mayFire(page);
  const overlaps = (await measure('[role=grid], .toolbar')).map((boxes, index) => {
    const [{ left, right, top, bottom }] = ready[index];
    return boxes.some((box) => box.left < right && box.right > left && box.top < bottom && box.bottom > top);
  });
  expect(overlaps).toEqual(sizes.map(() => false));
});

test('typing the next square and Enter lifts no curtain, and neither does a tap as it comes down', async ({
  page,
}) => {
  await placeBoth(page, 'Pass the device');
  const ready = await centreOf(button(page, 'Ready'));
  await button(page, 'Ready').click();
  await mayFire(page);
  const { water } = await peek(page, 'local', 1);
  await page.keyboard.type(`${water[0]}\n`);
  await expect(curtain(page, 'Ben')).toBeFocused();
  await page.keyboard.type(`${water[1]}\n\n `);
  await expect(curtain(page, 'Ben')).toBeVisible();

  await button(page, 'Ready').click();
  await mayFire(page);
  // With no press behind it, the shot makes the curtain a surprise.
  await page.locator('input[aria-label=Command]').fill((await peek(page, 'local', 0)).water[0]);
  await page.evaluate(() => document.body.animate(null, 600).finished);
  await hastily(page, async () => {
    await page.evaluate(() => document.querySelector('form').requestSubmit());
    await expect(curtain(page, 'Ana')).toBeVisible();
    await page.mouse.click(ready.x, ready.y);
    await expect(curtain(page, 'Ana')).toBeVisible();
  });
});

test('a second or a held Enter does not act on the next screen, and a chosen one does @quick', async ({
  page,
}) => {
  await page.goto('./');
  await hastily(page, async () => {
    await button(page, 'Start battle').press('Enter');
    await expect(square(enemy(page), 'A1')).toBeFocused();
    await page.keyboard.press('Enter');
    expect(await shotsFired(page)).toBe(0);
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('Enter');
    await expect(square(enemy(page), 'B1')).toHaveAccessibleName(/miss|hit/);
  });

  await button(page, 'Resign').focus();
  await page.keyboard.down('Enter');
  await expect(button(page, 'Keep playing')).toBeFocused();
  await page.evaluate(() => document.body.animate(null, 600).finished);
  await page.keyboard.down('Enter');
  await page.keyboard.up('Enter');
  await dialog(page).getByRole('button', { name: 'Resign' }).press('Enter');
  await expect(verdict(page)).toBeVisible();
});

test('H6 and Enter fires at H6 from the grid, and AltGr types the ? that opens Help', async ({ page }) => {
  await startBattle(page);
  await page.keyboard.type('H6\n');
  await expect(status(page)).toContainText(/(Miss|Hit) at H6/);
  const { match } = await savedMatch(page);
  const fired = match.log.filter(({ type, seat }) => type === 'fire' && seat === 0);
  expect(fired.map(({ squares }) => formatSquare(squares[0], 10))).toEqual(['H6']);
  expect(match.practice).toBe(false);
  await expect(square(enemy(page), 'A1')).toBeFocused();
  await page.keyboard.press('Control+Alt+?');
  await expect(dialog(page)).toHaveAccessibleName('Help');
});
