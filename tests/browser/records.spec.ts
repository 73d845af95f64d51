import { readFileSync } from 'node:fs';
import { button, enemy, fireAt, peek, resign, startBattle, status, verdict } from './support/game.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const SAMPLE = readFileSync(new URL('../fixtures/backup/backup-1.json', import.meta.url));

const pastGames = (page) => page.getByRole('region', { name: 'Past games' }).getByRole('listitem');

async function bring(page, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
}

async function exported(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()]);
  expect(download.suggestedFilename()).toMatch(/^battleship-\d{4}-\d\d-\d\d\.json$/);
  return readFileSync(await download.path(), 'utf8');
}

test('a win shows in another tab, once, and moves to another browser with a game in progress @quick', async ({
  page,
  context,
  openProfile,
}) => {
  const records = await context.newPage();
  await records.goto('./#/records');
  await expect(records.getByRole('heading', { name: 'A clean logbook' })).toBeVisible();

  await startBattle(page);
  await fireAt(page, (await peek(page)).ships);
  await expect(verdict(page)).toHaveText(/^Victory/);
  await expect(pastGames(records)).toHaveText([/Won against Normal.*Standard · 14 shots/]);
  await page.reload();
  await button(page, 'Rematch').click();
  await button(page, 'Start battle').click();
  await expect(enemy(page)).toHaveAttribute('aria-disabled', 'false');
  const underway = await peek(page);

  const resaved = JSON.stringify(JSON.parse(await exported(records)), null, 4).replaceAll('\n', '\r\n');
  const other = await openProfile();
  await other.goto(records.url());
  await bring(other, Buffer.from(`\ufeff${resaved}`, 'utf16le'));
  await expect(status(other)).toHaveText(/^Imported 1 game\./);
  await bring(other, Buffer.from(resaved));
  await expect(status(other)).toHaveText(/^Nothing new/);
  await expect(pastGames(other)).toHaveCount(1);
  await other.getByRole('link', { name: 'Battleship' }).click();
  await expect(enemy(other)).toHaveAttribute('aria-disabled', 'false');
  expect(await peek(other)).toEqual(underway);
});

test('a cut file is refused, and a whole one fills an accessible page that fits a small phone', async ({
  page,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await page.goto('./#/records');
  await bring(page, SAMPLE.subarray(0, -200));
  await expect(status(page)).toHaveText(/cut short.*Nothing was imported/);
  await expectAccessible(page);

  await bring(page, SAMPLE);
  await expect(pastGames(page)).toHaveCount(4);
  await page.getByText('The chart as a table').click();
  await expectAccessible(page);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.getByLabel('Player').selectOption('Бојан');
  await button(page, 'Review').click();
  await expect(page).toHaveURL(/#\/review\/./);
  await expect(page.getByRole('grid').first()).toBeVisible();
  await page.goBack();
  await expect(pastGames(page)).toHaveText([/Lost to Ștefan/]);
});

test('an import that fills the database half way leaves nothing behind', async ({ page }) => {
  await page.addInitScript(() => {
    const { put } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype);
    IDBObjectStore.prototype.put = function failing(value, key) {
      if (key.startsWith('summaries')) throw new DOMException('Full', 'QuotaExceededError');
      return put.value.call(this, value, key);
    };
  });
  await page.goto('./#/records');
  const stored = () =>
    page.evaluate(() =>
      Object.fromEntries(Object.entries(localStorage).filter(([key]) => key.startsWith('battleship.'))),
    );
  const before = await stored();
  await bring(page, SAMPLE);
  await expect(status(page)).toHaveText('Browser storage is full or blocked. Nothing was imported.');
  expect(await stored()).toEqual(before);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'A clean logbook' })).toBeVisible();
});

test('with the database blocked, play goes on, and the result outlasts a reload and can be exported', async ({
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await startBattle(page);
  await resign(page);
  await page.getByRole('button', { name: 'New game' }).click();
  await page.reload();
  await page.getByRole('link', { name: 'Records' }).click();
  await expect(page.getByText(/blocking the storage that holds the records/)).toBeVisible();
  await expect(pastGames(page)).toHaveText([/Lost to Normal.*by resignation/]);
  expect(JSON.parse(await exported(page)).games).toHaveLength(1);
});
