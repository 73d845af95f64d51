import { button, centreOf, clickSquare, enemy, peek, square, startBattle, status } from './support/game.ts';
import { PHONE, expect, test } from './support/test.ts';

/** Notes the class of everything that the motion layer adds, and every property that anything animates. */
function watchMotion() {
  window.seen = { classes: new Set(), properties: new Set(), widest: 0 };
  new MutationObserver(() => {
    for (const element of document.querySelectorAll('.effect *'))
      seen.classes.add(element.dataset.kind ?? element.classList.item(element.classList.length - 1));
    for (const { effect } of document.getAnimations())
      if (effect.target?.closest('.effect, .sea'))
        for (const frame of effect.getKeyframes())
          Object.keys(frame).forEach((key) => seen.properties.add(key));
    seen.widest = Math.max(seen.widest, document.documentElement.scrollWidth);
  }).observe(document.body, { childList: true, subtree: true });
}

const seenClasses = (page) => page.evaluate(() => [...seen.classes]);

test.describe('with motion', () => {
  test.use({ ...PHONE, settings: { speed: 'normal' }, reducedMotion: 'no-preference' });

  test('a ship is sunk by taps that never wait, and the motion cleans up after itself @quick', async ({
    page,
  }) => {
    await startBattle(page);
    const { ships, water } = await peek(page);
    const spots = await Promise.all(
      [...ships.slice(0, 5), water.at(-1)].map((name) => centreOf(square(enemy(page), name))),
    );
    await page.locator('[data-shield]').waitFor({ state: 'detached' });
    await page.evaluate(watchMotion);
    for (const { x, y } of spots) await page.touchscreen.tap(x, y);

    await expect(square(enemy(page), water.at(-1))).toHaveAccessibleName(/miss$/);
    await expect(square(enemy(page), ships[0])).toHaveAccessibleName(/sunk Carrier$/);
    await expect
      .poll(() => seenClasses(page))
      .toEqual(expect.arrayContaining(['tracer', 'blast', 'sinking', 'sunk-name', 'plume', 'incoming']));
    await expect(page.locator('.effect')).toHaveCount(0, { timeout: 20_000 });

    const { properties, widest } = await page.evaluate(() => ({ ...seen, properties: [...seen.properties] }));
    const timing = ['offset', 'computedOffset', 'easing', 'composite'];
    expect(properties.filter((name) => !timing.includes(name)).toSorted()).toEqual(['opacity', 'transform']);
    expect(widest).toBe(PHONE.viewport.width);
  });

  test('a press marks its square before it is released, and a cancelled one fires nothing', async ({
    page,
  }) => {
    await startBattle(page);
    await square(enemy(page), 'E5').hover();
    await page.mouse.down();
    await expect(square(enemy(page), 'E5')).toHaveAttribute('data-aimed');
    await page.mouse.move(1, 1);
    await page.mouse.up();
    await expect(page.locator('[data-aimed]')).toHaveCount(0);
    await expect(square(enemy(page), 'E5')).toHaveAccessibleName('E5, unknown');
  });

  test('the ships that were never found surface at the end', async ({ page }) => {
    await startBattle(page);
    await button(page, 'Resign').click();
    const rising = page.waitForFunction(
      () =>
        document.getAnimations().filter(({ effect }) => effect.target?.matches('.target .ship')).length === 4,
    );
    await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    expect(await (await rising).jsonValue()).toBe(true);
  });
});

for (const [name, speed, reducedMotion] of [
  ['instant speed', 'instant', 'no-preference'],
  ['reduced motion', 'normal', 'reduce'],
])
  test.describe(name, () => {
    test.use({ settings: { speed }, reducedMotion });

    test('goes straight to the still picture', async ({ page }) => {
      await startBattle(page);
      const { ships } = await peek(page);
      await square(enemy(page), ships[0]).hover();
      await page.evaluate(watchMotion);
      await clickSquare(page, ships[0]);
      await expect(status(page)).toContainText(`Hit at ${ships[0]}`);
      expect(await seenClasses(page)).toEqual([]);
    });
  });
