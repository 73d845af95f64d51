import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { FIRST_SOUND_FILES } from '../../src/platform/sound-files.ts';
import { button, enemy, fireAt, labels, mayFire, peek, startBattle, verdict } from './support/game.ts';
import { staticHost } from './support/static-host.ts';
import { expect, expectAccessible, test } from './support/test.ts';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const kept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

test.use({ serviceWorkers: 'allow' });

let host;
test.beforeEach(async () => {
  host = await staticHost(`${ROOT}/dist`);
});
test.afterEach(() => host.stop());

test('after one visit to a sub-path of a static host, everything but online works with no network', async ({
  page,
  context,
}) => {
  await page.goto(host.url);
  await kept(page);
  const cdp = await context.newCDPSession(page);
  const { installabilityErrors } = await cdp.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.map(({ errorId }) => errorId).filter((id) => id !== 'in-incognito')).toEqual(
    [],
  );
  host.stop();

  const failed = [];
  // A reload aborts whatever is still loading, which says nothing about the offline copy.
  page.on(
    'requestfailed',
    (request) => request.failure().errorText === 'net::ERR_ABORTED' || failed.push(request.url()),
  );
  const sounds = new Set();
  page.on(
    'response',
    (response) => response.url().endsWith('.mp3') && response.ok() && sounds.add(response.url()),
  );
  await startBattle(page, `${host.url}?from=home`);
  const { ships, water } = await peek(page);
  await fireAt(page, [water[0], ...ships]);
  await expect(verdict(page)).toHaveText('Victory!');
  expect(sounds.size).toBe(FIRST_SOUND_FILES.length);
  await button(page, 'Review').click();
  await expect(page.getByRole('status').first()).toContainText('Costliest');

  for (const address of [
    'local',
    'watch',
    'daily',
    'campaign',
    'campaign/1',
    'challenge',
    'table',
    'records',
    'wardroom',
    '2048',
    'pongball',
  ]) {
    await page.goto(`${host.url}#/${address}`);
    await page.reload();
    await expect(page.locator('main h1')).toHaveCount(1);
    await expect(page.locator('main h1')).not.toHaveText('Something went wrong');
  }
  expect(failed).toEqual([]);
});

test('a new version is offered in mid-match, forced on no tab, and keeps the game', async ({
  page,
  context,
}, testInfo) => {
  const next = testInfo.outputPath('next');
  const change = {
    name: 'change',
    transform: (code, id) => (id.endsWith('src/main.tsx') ? `${code};window.isNext=true` : null),
  };
  await build({ root: ROOT, logLevel: 'silent', plugins: [change], build: { outDir: next } });

  await startBattle(page, host.url);
  await kept(page);
  const { ships } = await peek(page);
  await fireAt(page, ships.slice(0, 2));
  const other = await context.newPage();
  await other.goto(`${host.url}#/local`);
  await expect(button(other, 'Shuffle')).toBeVisible();

  host.deploy(next);
  await page.evaluate(() =>
    navigator.serviceWorker.ready.then((registration) => registration.update()).then(() => {}),
  );
  await expect(page.getByRole('alert')).toContainText('A new version is ready');
  await expectAccessible(page);
  await fireAt(page, ships.slice(2, 4));
  const board = await labels(enemy(page));
  expect(await page.evaluate(() => window.isNext)).toBeUndefined();

  await button(page, 'Update').click();
  await page.waitForFunction(() => window.isNext);
  await mayFire(page);
  expect(await labels(enemy(page))).toEqual(board);
  await fireAt(page, ships.slice(4));
  await expect(verdict(page)).toHaveText('Victory!');
  // The other tab still runs the old version, whose files the host no longer has.
  await other.getByRole('link', { name: 'Daily' }).click();
  await expect(enemy(other)).toBeVisible();
  expect(await other.evaluate(() => window.isNext)).toBeUndefined();
});

test.describe('without a service worker', () => {
  test.use({ serviceWorkers: 'block' });

  test('a part that a new version has replaced leads to an offer to update', async ({ page }) => {
    await page.goto(host.url);
    await page.route('**/DailyScreen*', (route) => route.fulfill({ status: 404 }));
    await page.route(host.url, (route) =>
      route.fulfill({ body: '<script src="./assets/next.js"></script>' }),
    );
    await page.getByRole('link', { name: 'Daily' }).click();
    await expect(page.getByRole('alert')).toContainText('A new version is ready');
    await page.unrouteAll();
    await button(page, 'Update').click();
    await expect(enemy(page)).toBeVisible();
  });
});
