import { english } from '../support/english.ts';
import { expect, expectAccessible, test } from './support/test.ts';
import { misfits, SMALL_PHONE, tour } from './support/tour.ts';

test('every screen has no axe violation, by day or night, and fits at 200% zoom', async ({
  page,
  openProfile,
}) => {
  const whole = page.viewportSize();
  await tour(page, await openProfile(), english, async (name) => {
    await test.step(name, () => expectAccessible(page));
    await page.setViewportSize({ width: whole.width / 2, height: whole.height / 2 });
    expect.soft(await page.evaluate(misfits, name.startsWith('battle')), name).toEqual([]);
    await page.setViewportSize(whole);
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
