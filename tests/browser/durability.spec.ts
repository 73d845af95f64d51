import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chromium } from '@playwright/test';
import { CHROMIUM_FLAGS, chromiumPath } from '../../tools/chromium.ts';
import { button, enemy, fireAt, labels, mayFire, peek, resign, startBattle } from './support/game.ts';
import { expect, prepare, test } from './support/test.ts';

/** A browser with a profile on disk, in a process group of its own. */
async function launchOn(folder) {
  const flags = [
    '--headless',
    '--remote-debugging-port=0',
    `--user-data-dir=${folder}`,
    '--window-size=1280,800',
  ];
  if (process.getuid() === 0) flags.push('--no-sandbox');
  const child = spawn(chromiumPath(), [...CHROMIUM_FLAGS, ...flags], {
    detached: true,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const address = await new Promise((resolve) => {
    child.stderr.on('data', (text) =>
      String(text)
        .match(/ws:\S+/)
        ?.forEach(resolve),
    );
  });
  const [context] = (await chromium.connectOverCDP(address)).contexts();
  await prepare(context);
  const kill = async () => {
    process.kill(-Number(child.pid), 'SIGKILL');
    await once(child, 'exit');
  };
  return { page: await context.newPage(), kill };
}

/** Runs in the page: resolves once the writes that have been begun are over, as a player's pause would allow. */
async function writesDone() {
  const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  for (const { name } of await indexedDB.databases()) {
    const database = await done(indexedDB.open(name));
    for (const store of database.objectStoreNames)
      await done(database.transaction(store).objectStore(store).count());
    database.close();
  }
}

test('a game in progress survives a killed browser @quick', async ({ baseURL }, testInfo) => {
  test.skip(process.platform === 'win32', 'Windows has no process groups');
  const folder = testInfo.outputPath('profile');
  const first = await launchOn(folder);
  let board;
  try {
    await startBattle(first.page, baseURL);
    await fireAt(first.page, (await peek(first.page)).ships.slice(0, 8));
    await expect(enemy(first.page).locator('[aria-label$=unknown]')).toHaveCount(92);
    board = await labels(enemy(first.page));
    await first.page.evaluate(writesDone);
  } finally {
    await first.kill();
  }
  const { page, kill } = await launchOn(folder);
  try {
    await page.goto(baseURL, { waitUntil: 'commit' });
    await expect(async () => expect(await labels(enemy(page))).toEqual(board)).toPass({ timeout: 60_000 });
  } finally {
    await kill();
  }
});

test('storage that is emptied on purpose stays empty', async ({ page }) => {
  const journalIsRead = () => page.waitForFunction(() => localStorage.getItem('battleship-serial'));
  await page.goto('./');
  await button(page, 'Shuffle').click();
  await journalIsRead();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  // The first change after the journal has been read raises the serial.
  const serial = await (await journalIsRead()).jsonValue();
  await page.getByRole('radio', { name: 'Hard' }).check({ force: true });
  await page.waitForFunction((before) => localStorage.getItem('battleship-serial') !== before, serial);
  expect(await page.evaluate(() => Object.keys(localStorage))).not.toContain('battleship.draft.computer.0');
});

test('a game that ends while the server is down is on record after a rematch and a reload', async ({
  page,
}) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (sessionStorage.asked = true)));
  await startBattle(page);
  expect(await page.evaluate(() => sessionStorage.asked)).toBeUndefined();
  await page.route('**/*', (route) => route.abort());
  await resign(page);
  await button(page, 'Rematch').click();
  await expect(button(page, 'Start battle')).toBeVisible();
  await expect(page.getByText('storage is full')).toHaveCount(0);
  await page.unrouteAll();
  await page.reload();
  await page.goto('./#/records');
  await expect(page.getByText('1 game on record')).toBeVisible();
  await expect(page.getByText('Safari may erase')).toBeVisible();
  expect(await page.evaluate(() => sessionStorage.asked)).toBe('true');
});

for (const [change, request, left] of [
  ['deletes', () => indexedDB.deleteDatabase('battleship'), '1 game'],
  ['upgrades', () => indexedDB.open('battleship', 2), '2 games'],
]) {
  test(`when another tab ${String(change)} the database, Records goes on`, async ({ page, context }) => {
    await startBattle(page);
    await resign(page);
    await page.getByRole('link', { name: 'Records' }).click();
    await expect(page.getByText('1 game on record')).toBeVisible();
    const other = await context.newPage();
    await other.goto('./health');
    await other.evaluate(`new Promise((resolve) => ((${String(request)})().onsuccess = () => resolve()))`);

    await page.goBack();
    await button(page, 'Rematch').click();
    await button(page, 'Start battle').click();
    await mayFire(page);
    await resign(page);
    await page.getByRole('link', { name: 'Records' }).click();
    await expect(page.getByText(`${String(left)} on record`)).toBeVisible();
  });
}
