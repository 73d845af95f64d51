import { PRESETS } from '../../src/engine/internal.ts';
import {
  button,
  clickSquare,
  command,
  enemy,
  fireAt,
  labels,
  mayFire,
  peek,
  placeBoth,
  resign,
  savedMatch,
  square,
  startBattle,
  status,
  verdict,
} from './support/game.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const rulesPicker = (page) => page.getByRole('combobox', { name: 'Rules' });

for (const [preset, name, level] of [
  ['batalhaNaval', 'Batalha Naval', 'Admiral'],
  ['classic', 'Classic', 'Hard'],
  ['seaBattle', 'Sea Battle', 'Normal'],
]) {
  test(`${name} is played to the end against ${level}`, async ({ page }) => {
    await page.goto('./');
    await rulesPicker(page).selectOption(name);
    await page.getByRole('radio', { name: level }).check();
    await button(page, 'Start battle').click();
    await expect(button(page, `Rules: ${name}`)).toBeVisible();
    await mayFire(page);
    expect((await savedMatch(page)).match.rules).toEqual(PRESETS[preset]);
    const { ships, water } = await peek(page);
    await fireAt(page, [water[0], ...ships]);
    await expect(verdict(page)).toHaveText('Victory!');
  });
}

test('Salvo is marked, unmarked, fired and typed to the end', async ({ page }) => {
  await page.goto('./');
  await rulesPicker(page).selectOption('Salvo');
  await button(page, 'Start battle').click();
  await mayFire(page);
  const { ships, water } = await peek(page);
  await fireAt(page, [water[0], water[0], ...ships.splice(0, 5)]);
  await expect(status(page)).toContainText('Salvo ready');
  await expectAccessible(page);
  await button(page, 'Fire 5/5').click();
  const targets = [...ships, ...water];
  while (await mayFire(page)) {
    const due = Number((await button(page, /^Fire 0\//).textContent()).split('/')[1]);
    await command(page, targets.splice(0, due).join(', '));
  }
  await expect(verdict(page)).toHaveText('Victory!');
});

test('custom rules refuse a fleet that cannot fit, and play one that can', async ({ page }) => {
  await page.goto('./');
  await rulesPicker(page).selectOption('Custom');
  await page.getByLabel('Board size').selectOption('6');
  await page.getByLabel('Ships may touch').uncheck();
  await page.getByLabel('Ship lengths').fill('5 5 5 5');
  await button(page, 'Use these rules').click();
  await expect(page.getByRole('alert')).toContainText('This fleet cannot fit');
  await expectAccessible(page);
  await page.getByLabel('Ship lengths').fill('6; 1');
  await button(page, 'Use these rules').click();
  await rulesPicker(page).selectOption('Standard');
  await rulesPicker(page).selectOption('Custom');
  await expect(page.getByLabel('Ship lengths')).toHaveValue('6, 1');
  await button(page, 'Use these rules').click();
  await button(page, 'Start battle').click();
  await mayFire(page);
  expect(await labels(enemy(page))).toHaveLength(36);
  await fireAt(page, (await peek(page)).ships);
  await expect(verdict(page)).toHaveText('Victory!');
});

test('two players pass the device, with no fleet behind the curtain @quick', async ({ page }) => {
  const expectCurtain = async (name) => {
    await expect(page.getByRole('heading', { name: new RegExp(`^Pass to ${name}`) })).toBeFocused();
    expect(await page.content()).not.toMatch(/role="grid|Carrier/);
  };
  const lift = async () => {
    await expect(page.locator('[data-shield]')).toHaveCount(0);
    for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  };
  await placeBoth(page, 'Pass the device');
  await expectCurtain('Ana');
  await expectAccessible(page);
  await lift();
  const { water } = await peek(page, 'local', 1);
  await fireAt(page, [water[0]], command);
  await expectCurtain('Ben');
  await expect(status(page)).toContainText(`Ana missed at ${water[0]}`);
  await lift();
  await page.reload();
  await expectCurtain('Ben');
  await lift();
  await fireAt(page, (await peek(page, 'local', 0)).ships, command);
  await expect(verdict(page)).toHaveText(/^Victory for Ben/);
});

test('two players side by side see no fleet and need no curtain', async ({ page }) => {
  await placeBoth(page, 'Side by side');
  await fireAt(page, [(await peek(page, 'local', 1)).water[0]]);
  await expect(page.locator('.player-board').first().getByRole('grid')).toHaveAttribute(
    'aria-disabled',
    'false',
  );
  await expect(square(enemy(page), 'A1')).toBeFocused();
  await expect(page.locator('.sea .ship')).toHaveCount(0);
  await fireAt(page, (await peek(page, 'local', 0)).ships);
  await expect(verdict(page)).toHaveText(/^Victory for Ben/);
});

test.describe('watching', () => {
  test.use({ settings: { speed: 'slow' } });

  test('pauses, steps, shows the odds, survives a reload and keeps a tally', async ({ page }) => {
    const shots = async () =>
      (await savedMatch(page, 'watch')).match.log.filter(({ type }) => type === 'report').length;
    await page.goto('./#/watch');
    await expect(button(page, 'Start battle')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Start battle').click();
    await button(page, 'Pause').click();
    await page.reload();
    await expect(status(page)).toContainText('Paused');
    await expect(page.locator('.sea .ship')).toHaveCount(8);
    const before = await shots();
    await button(page, 'Step').click();
    await expect.poll(shots).toBe(before + 1);
    await page.getByRole('switch', { name: 'Odds' }).check();
    await expect(page.locator('[aria-label$="best shot"]')).toHaveCount(1);
    await expectAccessible(page);
    await page.getByRole('switch', { name: 'Odds' }).uncheck();
    await page.getByRole('combobox', { name: 'Computer’s speed' }).selectOption('Instant');
    await page.getByRole('switch', { name: 'Repeat' }).check();
    await button(page, 'Play').click();
    await expect(page.getByText(/Games (2–0|1–1|0–2)/)).toBeVisible({ timeout: 90_000 });
  });
});

test('Hint, Undo and the shot clock @quick', async ({ page }) => {
  await page.clock.install();
  await startBattle(page);
  const { water } = await peek(page);
  await page.keyboard.type('h\n');
  await page.getByRole('dialog').getByRole('button', { name: 'Hint' }).click();
  await expect(status(page)).toContainText(/Best shot: [EF][56]/);
  await expectAccessible(page);
  await clickSquare(page, water[0]);
  await mayFire(page);
  await page.keyboard.press('u');
  await expect(square(enemy(page), water[0])).toHaveAccessibleName(`${water[0]}, unknown`);

  await page.keyboard.press('Escape');
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: '10 s' }).check();
  await page.keyboard.press('Escape');
  await expect(page.getByText(/\d+ seconds left/).first()).toBeVisible();
  await page.clock.runFor(10_500);
  await expect
    .poll(async () => (await labels(enemy(page))).filter((label) => !label.endsWith('unknown')).join())
    .toMatch(/[EF][56], /);
  await expect(status(page)).toContainText('Time ran out');
});

test('the menu, help, settings and log, with the game kept and Back working', async ({ page }) => {
  await startBattle(page);
  await fireAt(page, ['E5']);
  await button(page, 'Log').click();
  await expect(page.getByRole('dialog').getByRole('listitem').last()).toContainText('E5');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Log')).toBeFocused();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('A hit earns another shot');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Resume')).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Settings').click();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Night' }).check();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(11, 22, 34)');
  await button(page, 'Close').click();
  await button(page, 'Menu').click();
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /^Records/ })
    .click();
  await button(page, 'Menu').click();
  await expect(page.getByRole('link', { name: /Against the computer.*Resume/ })).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(square(enemy(page), 'E5')).toHaveAccessibleName(/miss|hit/);
});

test('the Admiral says what it remembers, and forgets when told', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('radio', { name: 'Admiral' }).check();
  await expect(page.getByText('remembers how you place your ships')).toBeVisible();
  await button(page, 'Start battle').click();
  await resign(page);
  await button(page, 'New game').click();
  await expect(page.getByText('It remembers 1 fleet of yours')).toBeVisible();
  await button(page, 'Make it forget').click();
  await page.reload();
  await expect(page.getByRole('radio', { name: 'Admiral' })).toBeChecked();
  await expect(button(page, 'Make it forget')).toHaveCount(0);
});
