import { PRESETS } from '../../src/engine/internal.ts';
import { CATALOGUES } from '../../src/i18n/catalogues.ts';
import { english } from '../support/english.ts';
import { button, enemy, grid, peek, resign, square, status, verdict } from './support/game.ts';
import { expect, expectAccessible, test } from './support/test.ts';
import { misfits, SMALL_PHONE, tour } from './support/tour.ts';
import { DESKTOP, expectFits, LARGE_TEXT, PHONES, windowSetter, zoomed } from './support/windows.ts';

test('every screen has no axe violation, by day or night, and fits in half the window', async ({
  page,
  openProfile,
}) => {
  const setWindow = await windowSetter(page);
  await tour(page, await openProfile(), english, async (name) => {
    await test.step(name, () => expectAccessible(page));
    await setWindow({ width: DESKTOP.width / 2, height: DESKTOP.height / 2 });
    expect.soft(await page.evaluate(misfits, name.startsWith('battle')), name).toEqual([]);
    await setWindow(DESKTOP);
  });
});

/** Runs in the page: what moves, and the chosen options that only a colour would set apart. */
function motionAndColourFaults() {
  const isOutlined = (element) => getComputedStyle(element).outlineStyle !== 'none';
  const chosen = document.querySelectorAll('.choice :checked + span, button[aria-pressed=true]');
  return [
    ...window.moved.splice(0),
    ...[...chosen].filter((element) => !isOutlined(element)).map((element) => element.textContent),
  ];
}

function noteMotion() {
  window.moved = [];
  for (const type of ['animationstart', 'transitionrun'])
    addEventListener(type, (event) => window.moved.push(event.animationName ?? event.propertyName), true);
  Element.prototype.animate = () => window.moved.push('animate()');
}

test('at 320 px, with forced colours and reduced motion, every screen fits and is still', async ({
  openProfile,
}) => {
  const page = await openProfile({}, { ...SMALL_PHONE, forcedColors: 'active', reducedMotion: 'reduce' });
  await page.addInitScript(noteMotion);
  await tour(page, await openProfile(), english, async (name) => {
    expect.soft(await page.evaluate(misfits, name.startsWith('battle')), name).toEqual([]);
    expect.soft(await page.evaluate(motionAndColourFaults), name).toEqual([]);
    await expect(page.locator('.confetti')).toHaveCount(0);
  });
});

test('zoom and large text make the squares larger, and the page scrolls to the tools @quick', async ({
  page,
}) => {
  const setWindow = await windowSetter(page);
  await setWindow(zoomed(4));
  await page.goto('./');
  await button(page, 'Start battle').click();
  await expect(enemy(page)).toHaveAttribute('aria-disabled', 'false');
  await expect(status(page)).toBeInViewport();
  const squareIn = async (window) => {
    await setWindow(window);
    return square(enemy(page), 'A1').evaluate(
      (cell) => cell.getBoundingClientRect().width * devicePixelRatio,
    );
  };
  const usual = await squareIn(DESKTOP);
  expect(await squareIn(zoomed(2))).toBeGreaterThan(usual * 1.4);
  expect(await squareIn(zoomed(4))).toBeGreaterThan(usual * 2);
  expect(await squareIn(LARGE_TEXT)).toBeGreaterThan(await squareIn({ ...LARGE_TEXT, fontSize: 16 }));
  await expectFits(page, setWindow, 'battle', [zoomed(2), zoomed(3), zoomed(4), LARGE_TEXT]);

  await setWindow(zoomed(4));
  await resign(page);
  await expect(verdict(page)).toBeInViewport();
});

test('Salvo in Macedonian with the shot clock fits on every phone, whatever is being said', async ({
  openProfile,
}) => {
  const { battle, placing } = (await CATALOGUES.mk()).translation;
  const page = await openProfile({ rules: PRESETS.salvo, shotClock: 60 }, { locale: 'mk' });
  const setWindow = await windowSetter(page);
  const waters = grid(page, battle.enemyWaters);
  await page.goto('./');
  await button(page, placing.start).click();
  await expect(waters).toHaveAttribute('aria-disabled', 'false');
  await expectFits(page, setWindow, 'battle at the start', PHONES);

  const { ships, water } = await peek(page);
  for (const name of [...ships.slice(-4), water[0]]) await square(waters, name).click();
  await button(page, battle.fireSalvo(5, 5)).click();
  await expect(button(page, battle.fireSalvo(5, 5))).toBeHidden();
  await expect(waters).toHaveAttribute('aria-disabled', 'false');
  await square(waters, water[0]).click();
  await expect(page.locator('.battle-remark')).toBeVisible();
  await expectFits(page, setWindow, 'battle after a salvo, with a remark', PHONES);

  await setWindow(PHONES[0]);
  for (const part of [square(waters, 'J10'), button(page, battle.resign), page.locator('.shot-clock')])
    await expect(part).toBeInViewport({ ratio: 0.99 });
});
