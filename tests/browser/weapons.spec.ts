import { PRESETS } from '../../src/engine/internal.ts';
import { button, command, enemy, fireAt, grid, labels, mayFire, own, peek, resign } from './support/game.ts';
import { savedMatch, square, startBattle, status, verdict } from './support/game.ts';
import { bothPlace, expectFairEnd, fleetOf, invite } from './support/online.ts';
import { heard, listen } from './support/sound.ts';
import { expect, expectAccessible, test } from './support/test.ts';
import { hiddenText, misfits, SMALL_PHONE } from './support/tour.ts';

const radio = (page, name) => page.getByRole('radio', { name, exact: true });
const islandsOn = async (board) => (await labels(board)).filter((label) => label.endsWith(', island'));
const ownMoves = async (page, slot) =>
  (await savedMatch(page, slot)).match.log.filter(
    ({ type, seat, weapon }) => type === 'fire' && seat === 0 && weapon,
  );

/** Misses until the charge is 3 or 6, away from row 1 and column A, where the tests aim. */
async function load(page, charge = 3, slot = 'computer') {
  const { water } = await peek(page, slot);
  await fireAt(page, water.slice(-charge), command);
  await mayFire(page);
}

test.describe('Arsenal', () => {
  test.use({ settings: { rules: PRESETS.arsenal, level: 'easy' } });

  test('the mouse previews and uses a weapon, which is seen and heard', async ({ page }) => {
    await listen(page);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await startBattle(page);
    await load(page, 6);
    await page.evaluate(() => {
      const key = 'battleship.settings';
      localStorage.setItem(key, localStorage.getItem(key).replace('"instant"', '"fast"'));
    });
    await page.reload();
    await radio(page, 'Sonar').check();
    await square(enemy(page), 'C3').hover();
    await expect(page.locator('.target .reach')).toBeVisible();
    const sweep = page.locator('.sonar-beam').waitFor({ state: 'attached' });
    await square(enemy(page), 'C3').dblclick({ delay: 40 });
    await sweep;
    await expect(status(page)).toContainText(/Sonar at C3 finds .* Now attack\./);
    await expect(square(enemy(page), 'C3')).toHaveAttribute('aria-label', /^C3, unknown, sonar \d$/);

    await radio(page, 'Torpedo').check();
    await expectAccessible(page);
    await button(page, 'Torpedo from A1 heading south').click();
    expect(await ownMoves(page)).toMatchObject([{ weapon: 'sonar' }, { squares: [0], heading: 'south' }]);
    await expect.poll(() => heard(page)).toContain('torpedo');
  });

  test('the keyboard does all of it @quick', async ({ page }) => {
    await startBattle(page);
    await load(page, 6);
    await square(enemy(page), 'A1').focus();
    for (const key of ['w', 'Escape']) await page.keyboard.press(key);
    await expect(radio(page, 'Shell')).toBeChecked();
    await expect(page.getByRole('dialog')).toHaveCount(0);
    for (const key of ['w', 'w', 'ArrowDown', 'ArrowRight']) await page.keyboard.press(key);
    await expect(page.getByText('Torpedo from A2 heading east')).toBeAttached();
    await page.keyboard.press('r');
    await expect(page.getByText('Torpedo from B1 heading south')).toBeAttached();
    await page.keyboard.press('Enter');
    await mayFire(page);
    await page.keyboard.type('strike f2\n');
    expect(await ownMoves(page)).toMatchObject([{ squares: [1], heading: 'south' }, { weapon: 'strike' }]);
  });

  test('with the mouse and the cursor apart, a weapon goes only where it was previewed', async ({ page }) => {
    await startBattle(page);
    await load(page, 6);
    await square(enemy(page), 'H8').hover();
    await square(enemy(page), 'A1').focus();
    for (const key of ['ArrowDown', 'w', 'Enter']) await page.keyboard.press(key);
    await expect(status(page)).toContainText('Sonar at A2');

    for (const key of ['ArrowDown', 'w']) await page.keyboard.press(key);
    await square(enemy(page), 'G7').hover();
    await page.keyboard.press('Enter');
    await expect(page.getByText('Torpedo from A3 heading east')).toBeAttached();
    expect(await ownMoves(page)).toHaveLength(1);
    await page.keyboard.press('Enter');
    expect(await ownMoves(page)).toMatchObject([{ weapon: 'sonar' }, { squares: [20], heading: 'east' }]);
  });

  test.describe('on a small phone', () => {
    test.use(SMALL_PHONE);

    test('the first tap previews and the second fires, and nothing scrolls', async ({ page }) => {
      await startBattle(page);
      await load(page);
      await radio(page, 'Air strike').tap();
      for (const name of ['B2', 'C2']) await square(enemy(page), name).tap();
      await expect(status(page)).toContainText('Air strike on C2. Tap again');
      expect(await ownMoves(page)).toEqual([]);
      expect([...(await page.evaluate(misfits, true)), ...(await page.evaluate(hiddenText))]).toEqual([]);
      await expectAccessible(page);
      await square(enemy(page), 'C2').tap();
      expect(await ownMoves(page)).toMatchObject([{ weapon: 'strike', squares: [12] }]);
    });
  });

  test('a challenge’s score counts a weapon as one shot', async ({ page, openProfile }) => {
    await page.goto('./#/challenge');
    await button(page, 'Make the link').click();
    const link = await page.getByRole('textbox', { name: 'Challenge link' }).inputValue();
    const friend = await openProfile();
    await friend.goto(link);
    await mayFire(friend);
    await load(friend, 6, `challenge.${link.split('/').at(-1)}`);
    for (const typed of ['sonar B2', 'torpedo A2']) await command(friend, typed);
    await resign(friend);
    await button(friend, 'Send your score').click();
    await page.goto(await friend.getByRole('textbox', { name: 'Score link' }).inputValue());
    await expect(page.getByRole('heading', { name: 'Your friend gave up after 7 shots' })).toBeVisible();
    await expect(square(grid(page, 'The hunted waters'), 'B2')).toHaveAttribute('aria-label', /sonar \d$/);
    await expect(status(page)).toContainText('The Admiral sank this fleet in');
  });

  test('the table helper takes weapons, and keeps them through a reload', async ({ page }) => {
    await page.goto('./#/table');
    for (const typed of ['J10 miss', 'J9 miss', 'J8 miss', 'lost', 'lost', 'lost'])
      await command(page, typed);
    await radio(page, 'Sonar').check();
    await square(enemy(page), 'C3').click();
    await button(page, '2').click();
    await command(page, 'torpedo A3 east');
    await page.reload();
    await square(enemy(page), 'C3').click();
    await button(page, 'Hit').click();
    await expect(square(enemy(page), 'B3')).toHaveAttribute('aria-label', 'B3, miss');
    await expect(square(enemy(page), 'C3')).toHaveAttribute('aria-label', 'C3, hit, sonar 2');
    await expect(page.getByRole('meter')).toHaveAttribute('aria-valuenow', '0');
  });

  test('two computers play it out', async ({ page }) => {
    await page.goto('./#/watch');
    await button(page, 'Start battle').click();
    await expect(verdict(page)).toBeVisible();
    await expect(page.getByRole('meter')).toHaveCount(2);
    expect((await savedMatch(page, 'watch')).match.log.some(({ weapon }) => weapon)).toBe(true);
  });
});

test('rules without weapons or islands fetch nothing for them', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await startBattle(page);
  await load(page);
  await enemy(page).press('?');
  await expect(page.getByRole('heading', { name: 'Marks' })).toBeVisible();
  expect(fetched.filter((url) => /weapon|sight|islands|coasts|torpedo|aircraft/i.test(url))).toEqual([]);
});

test('Archipelago keeps its islands through a reload, and has new ones for each game', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption({ label: 'Archipelago' });
  await button(page, 'Other islands').click();
  const first = await islandsOn(own(page));
  await button(page, 'Carrier, in dock').click();
  await square(own(page), first[0].split(',')[0]).click();
  await page.reload();
  await expect(button(page, /^Carrier, .*not allowed: Carrier is on an island/)).toBeVisible();
  await button(page, 'Shuffle').click();
  await button(page, 'Start battle').click();
  await mayFire(page);
  expect(await islandsOn(enemy(page))).toEqual(first);
  await expect(page.locator('.islands')).toHaveCount(2);
  await resign(page);
  await button(page, 'Rematch').click();
  await expect(button(page, 'Shuffle')).toBeVisible();
  expect(await islandsOn(own(page))).not.toEqual(first);
  await page.goto('./#/records');
  await expect(page.getByRole('main')).toContainText('Archipelago');
});

test('Custom takes islands by drag and by key, and says why it refuses', async ({ page }) => {
  await page.goto('./');
  await page.getByRole('combobox', { name: 'Rules' }).selectOption('custom');
  const [dialog, map] = [page.getByRole('dialog'), grid(page, 'Map of the islands')];
  await dialog.getByRole('switch', { name: /^Weapons/ }).check();
  await radio(dialog, 'Salvo').check();
  await button(page, 'Use these rules').click();
  await expect(dialog.getByRole('alert')).toContainText('Weapons do not go with a salvo');
  await radio(dialog, 'Alternate').check();
  await radio(dialog, 'Drawn').check();
  await square(map, 'B2').hover();
  await page.mouse.down();
  for (const name of ['C2', 'D2']) await square(map, name).hover();
  await page.mouse.up();
  for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expectAccessible(page);
  await button(page, 'Use these rules').click();
  expect(await islandsOn(own(page))).toEqual(['B2', 'C2', 'D2', 'B3'].map((name) => `${name}, island`));
});

test('two friends play with weapons among islands', async ({ page: guest, openProfile }) => {
  const rules = { size: 6, lengths: [2], touching: true, turns: 'again', weapons: true, islands: [14] };
  const host = await openProfile({ rules });
  await guest.goto(await invite(host, test.info().project.use.baseURL));
  await bothPlace(host, guest);
  const [target, misses] = [
    await fleetOf(guest),
    (await fleetOf(host)).water.filter((name) => name !== 'C3'),
  ];
  for (const name of target.water.filter((water) => water !== 'C3').slice(0, 3)) {
    await fireAt(host, [name], command);
    await fireAt(guest, [misses.pop()], command);
  }
  await fireAt(host, [`sonar ${target.ships[0]}`], command);
  await expect(status(guest).first()).toContainText(`sonar at ${target.ships[0]} finds 2 ship squares`);
  await fireAt(host, target.ships, command);
  await expectFairEnd(host, guest);
});
