import { formatSquare } from '../../../src/engine/internal.ts';
import { expect } from './test.ts';

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
export const status = (page) => page.getByRole('status');
export const verdict = (page) => page.getByRole('heading', { name: /^(Victory|Defeat)/ });

// Attribute selectors, because asking for a role among two hundred squares is slow.
export const grid = (page, name) => page.locator(`[role=grid][aria-label="${name}"]`);
export const enemy = (page) => grid(page, 'Enemy waters');
export const own = (page) => grid(page, 'Your waters');
export const square = (board, name) => board.locator(`[role=gridcell][aria-label^="${name},"]`);
export const labels = (board) =>
  board.locator('[role=gridcell]').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function command(page, text) {
  const box = page.locator('input[aria-label=Command]');
  const opener = button(page, 'Type a command');
  await box.or(opener).first().waitFor();
  if (!(await box.isVisible())) await opener.click();
  await box.fill(text);
  await box.press('Enter');
}

export async function startBattle(page, address = './') {
  await page.goto(address);
  await button(page, 'Start battle').click();
  await expect(enemy(page)).toHaveAttribute('aria-disabled', 'false');
}

export async function resign(page) {
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await expect(verdict(page)).toBeVisible();
}

export const savedMatch = (page, slot = 'computer') =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key))?.data, `battleship.match.${slot}`);

/** The names of the squares with and without a ship. A test may peek at the save, so that its games are short. */
export async function peek(page, slot = 'computer', seat = 1) {
  const { match, secrets } = await savedMatch(page, slot);
  const { size } = match.rules;
  const taken = secrets[seat].fleet.flat();
  const all = Array.from({ length: size * size }, (_, index) => index);
  return {
    ships: taken.map((index) => formatSquare(index, size)),
    water: all.filter((index) => !taken.includes(index)).map((index) => formatSquare(index, size)),
  };
}

/** Waits until the player may fire. Resolves to false if the game has ended instead. */
export async function mayFire(page) {
  const state = await page.waitForFunction(() => {
    if (/^(Victory|Defeat)/.test(document.querySelector('h1')?.textContent)) return 'over';
    // Unlike a locator's click, a bare one does not wait for the input guard.
    if (document.querySelector('[data-shield]')) return false;
    return document.querySelector('[aria-label="Enemy waters"][aria-disabled=false]') && 'armed';
  });
  return (await state.jsonValue()) === 'armed';
}

/** A real click, without the waiting that makes a whole game of `locator.click` slow. */
export async function clickSquare(page, name) {
  const { x, y } = await centreOf(square(enemy(page), name));
  await page.mouse.click(x, y);
}

/** Fires at each square in turn, until they run out or the game ends. */
export async function fireAt(page, names, fire = clickSquare) {
  for (const name of names) {
    if (!(await mayFire(page))) return;
    await fire(page, name);
  }
}

/** Places both fleets at random for Ana and Ben, in the given style of sharing the screen. */
export async function placeBoth(page, style) {
  await page.goto('./#/local');
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ana');
  await page.getByRole('textbox', { name: 'Second player’s name' }).fill('Ben');
  await page.getByRole('radio', { name: style }).check();
  await button(page, 'Start battle').click();
  await expect(page.getByRole('heading', { name: /^Pass to Ben/ })).toBeVisible();
  await button(page, 'Ready').click();
  await expect(button(page, 'Carrier, in dock')).toBeVisible();
  await button(page, 'Start battle').click();
}
