import { button, centreOf, command, own, square } from './support/game.ts';
import { drag, gripOn, lift, rawInput, shipButton, squareCentre, touchDrag } from './support/pointer.ts';
import { expect, PHONE, test } from './support/test.ts';

const expectCarrier = (page, where) =>
  expect(shipButton(page, 'Carrier')).toHaveAttribute('aria-label', `Carrier, ${where}`);
const carrier = (page, grip) => gripOn(page, 'Carrier', grip, 5);

test.beforeEach(async ({ page }) => {
  await page.goto('./');
  await expectCarrier(page, 'in dock');
});

test('a ship is held by the square that was grabbed, slides inside and goes back to the dock @quick', async ({
  page,
}) => {
  const mouse = await rawInput(page);
  await lift(mouse, await carrier(page, 3), await squareCentre(page, 'F5'));
  expect(await centreOf(page.locator('.drop-preview'))).toEqual({
    x: expect.closeTo((await squareCentre(page, 'E5')).x, 0),
    y: expect.closeTo((await squareCentre(page, 'E5')).y, 0),
  });
  await mouse.up();
  await expectCarrier(page, 'C5 to G5');

  await square(own(page), 'G5').click({ button: 'right', force: true });
  await expectCarrier(page, 'G1 to G5');
  await drag(mouse, await carrier(page, 4), await squareCentre(page, 'J1'));
  await expectCarrier(page, 'J1 to J5');
  await button(page, 'Turn').click();
  await expectCarrier(page, 'F5 to J5');
  await page.reload();
  await expectCarrier(page, 'F5 to J5');

  await drag(
    await rawInput(page, 'pen'),
    await carrier(page, 0),
    await centreOf(page.locator('.dock-slots')),
  );
  await expectCarrier(page, 'in dock');
});

test('a drop lands true with the page scrolled and zoomed', async ({ page }) => {
  await page.evaluate(() => {
    document.documentElement.style.zoom = '1.1';
    document.body.style.paddingBottom = '500px';
    scrollTo(0, 90);
  });
  await drag(await rawInput(page), await carrier(page, 3), await squareCentre(page, 'F5'));
  await expectCarrier(page, 'C5 to G5');
});

test('a right click in mid-drag turns once and opens no menu, whichever button comes up first @quick', async ({
  page,
}) => {
  await page.evaluate(() => {
    window.menus = [];
    addEventListener('contextmenu', (event) => window.menus.push(event), true);
  });
  const mouse = await rawInput(page);
  for (const order of [
    ['right', 'left'],
    ['left', 'right'],
  ]) {
    await lift(mouse, await carrier(page, 3), await squareCentre(page, 'F5'));
    await mouse.down('right');
    for (const released of order) await mouse.up(released);
    await expectCarrier(page, 'F2 to F6');
    await button(page, 'Clear').click();
  }
  expect(await page.evaluate(() => window.menus.map((event) => event.defaultPrevented))).toEqual([
    true,
    true,
  ]);

  await lift(mouse, await carrier(page, 0), await squareCentre(page, 'B2'));
  await page.keyboard.press('r');
  await mouse.up();
  await expectCarrier(page, 'B2 to B6');
});

test('Escape, or a release outside the window, sends the ship back', async ({ page }) => {
  await command(page, 'C5 G5');
  const mouse = await rawInput(page);
  await lift(mouse, await carrier(page, 0), await squareCentre(page, 'A1'));
  await page.keyboard.press('Escape');
  await mouse.up();
  await drag(mouse, await carrier(page, 0), { x: -40, y: 300 });
  await expect(page.locator('.dragged-ship')).toHaveCount(0);
  await expectCarrier(page, 'C5 to G5');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('an overlapping ship stays, turns black, says why and blocks the start', async ({ page }) => {
  await command(page, 'C5 G5');
  await drag(await rawInput(page), await gripOn(page, 'Cruiser', 0, 3), await squareCentre(page, 'F5'));
  const cruiser = button(page, 'Cruiser, F5 to H5, not allowed: Cruiser overlaps Carrier');
  await expect(cruiser.locator('.ship-art')).toHaveCSS('filter', /grayscale\(1\) brightness\(0\.1\d?\)/, {
    pseudo: 'before',
  });
  await expect(button(page, 'Start battle')).toBeDisabled();
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('a rest is still a drag, a wobble is one turn, and a cancelled drag goes back', async ({ page }) => {
    const finger = await rawInput(page);
    await touchDrag(finger, await carrier(page, 3), await squareCentre(page, 'F5'), { rest: 1100 });
    await expectCarrier(page, 'C5 to G5');

    const middle = await carrier(page, 2);
    await touchDrag(finger, middle, { x: middle.x + 3, y: middle.y + 3 });
    await expectCarrier(page, 'E3 to E7');

    await finger.touch('Start', await carrier(page, 0));
    await finger.touch('Move', await squareCentre(page, 'A1'));
    await expect(page.locator('.dragged-ship')).toHaveCount(1);
    await finger.touch('Cancel');
    await expect(page.locator('.dragged-ship')).toHaveCount(0);
    await expectCarrier(page, 'E3 to E7');
  });

  test('a tap straight after a flick is heard', async ({ page }) => {
    const finger = await rawInput(page);
    const [from, to, turn] = [
      await carrier(page, 0),
      await squareCentre(page, 'A1'),
      await centreOf(button(page, 'Turn')),
    ];
    const path = [0.2, 0.4, 0.6, 0.8, 1].map((share) => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    }));
    await finger.touch('Start', from);
    await Promise.all([...path.map((point) => finger.touch('Move', point)), finger.touch('End')]);
    await page.touchscreen.tap(turn.x, turn.y);
    await expectCarrier(page, 'A1 to A5');
  });

  test('tap then tap places, turns, moves and docks a ship @quick', async ({ page }) => {
    await shipButton(page, 'Carrier').tap();
    await button(page, 'Turn').tap();
    await square(own(page), 'B2').tap();
    await expectCarrier(page, 'B2 to B6');
    await shipButton(page, 'Carrier').tap();
    await square(own(page), 'F9').tap();
    await expectCarrier(page, 'D9 to H9');
    await page.locator('.dock-slot > div').tap();
    await expectCarrier(page, 'in dock');
  });
});
