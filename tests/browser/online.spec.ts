import { commitmentOf, PRESETS } from '../../src/engine/internal.ts';
import { sign } from '../../src/match/online/keys.ts';
import { hasRedis, startRedis } from '../support/redis.ts';
import {
  button,
  clickSquare,
  enemy,
  mayFire,
  resign,
  savedMatch,
  square,
  status,
  verdict,
} from './support/game.ts';
import {
  balancer,
  bothPlace,
  expectFairEnd,
  fleetOf,
  invite,
  inviteLink,
  logOf,
  placeOf,
  presence,
  script,
  SHORT,
  test,
} from './support/online.ts';
import { staticHost } from './support/static-host.ts';
import { expect, expectAccessible, PHONE } from './support/test.ts';

test.use({ settings: { rules: SHORT, names: ['Ana', ''] } });

const heading = (page, name) => page.getByRole('heading', { name });

function expectNoScroll(page) {
  const overflow = () => {
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
    return [scrollWidth - clientWidth, scrollHeight - clientHeight];
  };
  return expect.poll(() => page.evaluate(overflow)).toEqual([0, 0]);
}

/** In steps short enough not to be taken for a sleep. */
function passTimeUntil(page, locator) {
  return expect(async () => {
    await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + 50_000);
    await expect(locator).toBeVisible({ timeout: 2000 });
  }).toPass();
}

test('two browsers play to the end over the relay on plain HTTP, and no frame gives a ship away @quick', async ({
  page: host,
  openProfile,
  baseURL,
}) => {
  const guest = await openProfile({ names: ['<img src=x>', ''] }, PHONE);
  const frames = [];
  for (const page of [host, guest])
    page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => frames.push(payload)));

  const link = await invite(host, baseURL.replace('127.0.0.1', 'lan.test'));
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  await expect(host.getByText('only for devices on the same network')).toBeVisible();
  await expect(host.getByRole('img', { name: /QR code/ })).toBeVisible();
  await expectAccessible(host);
  await guest.goto(`${link}).`);
  await expect(presence(host)).toHaveText(/^Connected <img src=x> is placing ships/);
  await button(host, 'Connected').click();
  await expect(host.getByRole('dialog', { name: 'Relayed' })).toBeVisible();
  await button(host, 'Close').click();
  await expectAccessible(host);
  await bothPlace(guest, host);

  const play = await script(host, guest);
  await play(4);
  await button(guest, 'React').tap();
  await Promise.all([host.getByText('<img src=x>: Nice shot!').waitFor(), button(guest, 'Nice shot!').tap()]);
  await expectAccessible(guest);

  // Every list of squares sent so far is a shot or a wreck, and neither salt has been sent.
  const sent = frames.join('\n');
  const log = await logOf(host);
  const lists = (text) => new Set(text.replace(/lengths\\?":\[.*?\]/g, '').match(/\[\d[\d,]*\]/g));
  expect(lists(sent)).toEqual(lists(JSON.stringify(log)));
  expect(log.filter(({ type }) => type === 'reveal')).toEqual([]);
  for (const page of [host, guest]) {
    const secret = (await savedMatch(page, placeOf(page).slot)).secrets[placeOf(page).seat];
    expect([sent.includes(commitmentOf(secret)), sent.includes(secret.salt)]).toEqual([true, false]);
  }

  await play();
  await expectFairEnd(host, guest);
  await button(guest, 'Rematch').tap();
  await expect(presence(host)).toContainText('offers a rematch');
  await expectAccessible(host);
  // The offer stands while its maker reads the review, and Online leads back to the series.
  await button(guest, 'Review').tap();
  await expect(heading(guest, 'Review')).toBeVisible();
  await button(host, 'Rematch').click();
  await expect(presence(host)).toContainText('is placing ships');
  await expect(heading(host, 'Place your fleet')).toBeFocused();
  await guest.evaluate(() => (location.hash = '#/online'));
  await expect(guest.getByText('Games stand at 0–1')).toBeInViewport();
  await bothPlace(host, guest);
  await expect(enemy(guest)).toHaveAttribute('aria-disabled', 'false');

  await resign(host);
  await button(guest, 'Rematch').tap();
  await expect(presence(host)).toContainText('offers a rematch');
  await expect(host.getByText('Games 1–1')).toBeVisible();
  await guest.close();
  await expect(presence(host)).toContainText('has left or is reconnecting');
});

test('reloads and a restart of the relay lose nothing, and a third person finds the match full', async ({
  page: host,
  openProfile,
  startServer,
}) => {
  const server = await startServer();
  const [guest, third] = [await openProfile(), await openProfile()];
  const link = await invite(host, server.url);
  await expect(host.getByText('This link works only on this computer')).toBeVisible();
  await guest.goto(link);
  await bothPlace(host, guest);
  const play = await script(host, guest);
  await play(1);
  await Promise.all([host.reload(), guest.reload()]);
  await play(1);
  await mayFire(host);

  await server.kill();
  await expect(presence(guest)).toHaveText('Reconnecting…');
  const resumed = play(1);
  await expect(status(host)).toContainText('Waiting for');
  await expect(enemy(host).locator('[aria-label$=marked]')).toHaveCount(1);
  await startServer(server.port);
  await resumed;
  await third.goto(link);
  await expect(heading(third, 'This match is full')).toBeVisible();
  await play();
  await expectFairEnd(host, guest);
});

test('on a small phone nothing scrolls while a friend is missing, and the win can be claimed', async ({
  openProfile,
}) => {
  const names = ['W'.repeat(24), ''];
  const host = await openProfile({ names }, { ...PHONE, viewport: { width: 320, height: 568 } });
  const guest = await openProfile({ names });
  await host.clock.setSystemTime(Date.now());
  const link = await invite(host);
  await guest.goto(link);
  await button(guest, 'Start battle').click();
  await expect(presence(host)).toContainText('is ready');
  await expectAccessible(guest);
  await host.getByRole('combobox', { name: 'Rules' }).selectOption('salvo');
  for (const page of [host, guest]) await expect(heading(page, 'Rules changed')).toBeVisible();
  await bothPlace(host, guest);
  expect((await savedMatch(guest, placeOf(guest).slot)).match.rules).toEqual(PRESETS.salvo);
  await expectNoScroll(host);

  await guest.goto('about:blank');
  await expect(presence(host)).toContainText('is reconnecting');
  await passTimeUntil(host, button(host, 'Keep waiting'));
  await button(host, 'Keep waiting').tap();
  await expectNoScroll(host);
  await host.setViewportSize({ width: 844, height: 390 });
  await expectNoScroll(host);
  await button(host, 'Claim the win').last().tap();
  await expect(host.getByText('fleet not revealed')).toBeVisible();
  await expectNoScroll(host);
  await host.setViewportSize({ width: 320, height: 568 });
  await expectNoScroll(host);
});

test('a claim outlives the tab that made it, and the leaver returns to a defeat', async ({ openProfile }) => {
  const [host, guest] = [await openProfile(), await openProfile()];
  await host.clock.setSystemTime(Date.now());
  const link = await invite(host);
  await guest.goto(link);
  await bothPlace(host, guest);
  await mayFire(host);
  await guest.goto('about:blank');
  await passTimeUntil(host, button(host, 'Claim the win'));
  await button(host, 'Claim the win').click();
  await host.close();

  await guest.clock.setSystemTime(Date.now() + 600_000);
  await guest.goto(link);
  await expect(verdict(guest)).toHaveText(/^Defeat/);
  await expect(guest.getByText('fleet verified')).toBeVisible();
});

test('the seat stays connected in Records and in a hidden tab, and says what the friend does', async ({
  page: host,
  openProfile,
}) => {
  const guest = await openProfile({ names: ['Bo', ''] });
  const strip = host.getByRole('link', { name: /Back to the match/ });
  const toRecords = () => host.getByRole('link', { name: 'Records' }).click();
  const link = await invite(host);
  await toRecords();
  await guest.goto(link);
  await expect(host).toHaveTitle(/Bo has joined · Records/);
  await expectAccessible(host);
  await strip.click();
  await expect(host).toHaveTitle(/^Online/);
  await bothPlace(host, guest);

  await mayFire(host);
  await clickSquare(host, 'A1');
  await mayFire(guest);
  await toRecords();
  await host.reload();
  await expect(presence(guest)).toHaveText(/^Connected/);
  await clickSquare(guest, 'A1');
  await expect(strip).toContainText('Your turn against');
  await strip.click();
  await resign(host);

  await host.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await button(guest, 'Rematch').click();
  await expect(host).toHaveTitle(/Bo offers a rematch/);

  await button(guest, 'New game').click();
  await expect(guest.getByRole('dialog')).toContainText('stands at 1–0');
  await button(guest, 'Start over').click();
  await expect(inviteLink(guest)).toBeVisible();
  await guest.goto(link);
  await expect(verdict(guest)).toHaveText(/^Victory/);
  await expect(presence(guest)).toHaveText('You left this match.');
});

test('a friend whose browser lies is caught, and the false report is named', async ({
  page: host,
  openProfile,
}) => {
  const guest = await openProfile();
  let shared = null;
  await guest.routeWebSocket(/socket\.io/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (!shared || !message.startsWith('42["send"')) return server.send(message);
      const [event, { room, payload }] = JSON.parse(message.slice(2));
      const lie = sign(shared, 1, payload.slice(32).replaceAll('"hit"', '"miss"'));
      server.send(`42${JSON.stringify([event, { room, payload: lie }])}`);
    });
  });
  await guest.goto(await invite(host));
  await bothPlace(host, guest);
  const key = `battleship.series.${placeOf(guest).slot}`;
  shared = await guest.evaluate((name) => JSON.parse(localStorage.getItem(name)).data.pair.shared, key);

  const [target] = (await fleetOf(guest)).ships;
  await mayFire(host);
  await clickSquare(host, target);
  await expect(square(enemy(host), target)).toHaveAttribute('aria-label', `${target}, miss`);
  await resign(host);
  await expect(host.getByText(`cheated: reported “miss” at ${target}`)).toBeVisible();
});

test('a friend’s arrival leaves the host’s custom rules in hand', async ({ page: host, openProfile }) => {
  const guest = await openProfile();
  const link = await invite(host);
  await host.getByRole('combobox', { name: 'Rules' }).selectOption('Custom');
  await host.getByLabel('Ship lengths').fill('6,5,1');
  await guest.goto(link);
  await expect(presence(guest)).toContainText('is placing ships');
  await button(host, 'Use these rules').click();
  for (const page of [host, guest]) await expect(button(page, 'Supercarrier, in dock')).toBeVisible();
});

test('a player can try their own invite in another tab, and leave', async ({ page: host, context }) => {
  const link = await invite(host);
  const guest = await context.newPage();
  await guest.goto(link);
  await expect(heading(guest, 'This is your own invite')).toBeVisible();
  await button(guest, 'Take the other seat').click();
  await bothPlace(host, guest);
  await guest.reload();
  await expect(presence(guest)).toHaveAttribute('data-path', 'relayed');

  await button(guest, 'Menu').click();
  await button(guest, 'New game').click();
  await button(guest, 'Start over').click();
  await expect(inviteLink(guest)).not.toHaveValue(link);
  await expect(verdict(host)).toHaveText(/^Victory/);
  await expect(presence(host)).toContainText('has left.');
  await expect(host.getByText('fleet verified')).toBeVisible();
});

test('a static host explains that it has no relay, and can point at one elsewhere', async ({
  page: host,
  openProfile,
  startServer,
}) => {
  const site = await staticHost(new URL('../../dist', import.meta.url).pathname);
  await host.goto(`${site.url}#/online`);
  await expect(status(host)).toContainText('has no server');

  const { url: relay } = await startServer(0, { ALLOWED_ORIGINS: new URL(site.url).origin });
  const guest = await openProfile();
  for (const page of [host, guest])
    await page.route('**/relay.json', (route) => route.fulfill({ json: { relay } }));
  await host.reload();
  const link = await invite(host, site.url);
  await guest.goto(link.replace('127.0.0.1', 'lan.test'));
  await expect(status(guest)).toContainText('does not accept this site');
  await guest.goto(link);
  await expect(presence(guest)).toContainText('Ana is placing ships');
  site.stop();
});

test('two instances and Redis carry a match, which survives the loss of one', async ({
  page: host,
  openProfile,
  startServer,
}) => {
  test.skip(!hasRedis(), 'redis-server is not installed');
  const redis = await startRedis();
  const servers = await Promise.all([0, 0].map((port) => startServer(port, { REDIS_URL: redis.url })));
  const fronts = [await balancer(servers), await balancer(servers.toReversed())];
  try {
    const guest = await openProfile();
    await guest.goto((await invite(host, fronts[0].url)).replace(fronts[0].url, fronts[1].url));
    await bothPlace(host, guest);
    const play = await script(host, guest);
    await play(2);
    for (const server of servers)
      expect(await server.health()).toMatchObject({ connections: 1, redis: 'up' });

    await servers[1].kill();
    await play();
    await expectFairEnd(host, guest);
    expect(await servers[0].health()).toMatchObject({ connections: 2 });
  } finally {
    for (const front of fronts) front.close();
    for (const server of servers) await server.kill();
    await redis.stop();
  }
});
