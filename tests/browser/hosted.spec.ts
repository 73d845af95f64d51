import { writeFileSync } from 'node:fs';
import { WEAPON_COST } from '../../src/engine/internal.ts';
import { CATALOGUES } from '../../src/i18n/catalogues.ts';
import {
  button,
  clickSquare,
  command,
  enemy,
  labels,
  mayFire,
  own,
  resign,
  square,
  status,
  verdict,
} from './support/game.ts';
import { hostedTour, nameAt } from './support/hosted-tour.ts';
import {
  expectNoHiddenShip,
  gameIdOf,
  heading,
  link,
  ownWaters,
  recordTraffic,
  savedGame,
  test,
} from './support/hosted.ts';
import { inviteLink, SHORT } from './support/online.ts';
import { staticHost } from './support/static-host.ts';
import { expect, expectAccessible, PHONE } from './support/test.ts';
import { hiddenText, misfits, SMALL_PHONE } from './support/tour.ts';

test.use({ settings: { rules: SHORT, names: ['Ana', ''] } });

/** Three hits win, and the first two sink a ship. */
const TINY = { size: 6, lengths: [2, 1], touching: true, turns: 'alternate' };

async function choose(page, site, choice) {
  await page.goto(`${site}#/online`);
  await button(page, choice).click();
}

async function inviteByTurns(page, site = './') {
  await choose(page, site, 'Play by turns');
  await button(page, 'Start battle').click();
  return inviteLink(page).inputValue();
}

/** Resolves once the server has answered. */
async function fire(page, name) {
  await mayFire(page);
  await clickSquare(page, name);
  await expect(square(enemy(page), name)).toHaveAttribute('aria-label', /miss|hit|sunk/);
}

async function secretOf(page) {
  return (await savedGame(page)).secrets.find(Boolean);
}

async function confirm(page, name) {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}

test('two browsers that are never open together finish a game by turns, with the server killed between moves', async ({
  openProfile,
  hostedServer,
}) => {
  const server = await hostedServer();
  const first = [
    await openProfile({ rules: TINY, names: ['Ana', ''] }),
    await openProfile({ names: ['Bo', ''] }, PHONE),
  ];
  const [ana, bo] = first.map((page) => page.context());
  const traffic = first.map(recordTraffic);
  for (const page of first) await page.close();
  async function visit(profile, address, act) {
    const page = await profile.newPage();
    await page.goto(address);
    const result = await act(page);
    await page.close();
    await server.restart();
    return result;
  }

  const invite = await visit(ana, server.url, (page) => inviteByTurns(page, server.url));
  const id = gameIdOf({ url: () => invite });
  // Bo knows nothing of Ana's fleet yet, and opens at a corner.
  const bos = await visit(bo, invite, async (page) => {
    await expect(heading(page, 'Ana invites you')).toBeVisible();
    await button(page, 'Start battle').tap();
    await fire(page, 'A1');
    return { ...(await ownWaters(page)), secret: await secretOf(page) };
  });
  const anas = await visit(ana, server.url, async (page) => {
    await expect(page).toHaveTitle('(1) Your move · Battleship');
    await link(page, 'Your move 1').click();
    await link(page, /^Bo By turns.*Your move 3 days left/).click();
    await expect(status(page)).toContainText(/Bo (missed|hit|sank).*A1/);
    await fire(page, bos.ships[0]);
    await expect(page).toHaveTitle('Online · Battleship');
    return { ...(await ownWaters(page)), secret: await secretOf(page) };
  });
  const misses = anas.water.filter((name) => name !== 'A1');
  for (const move of [1, 2]) {
    await visit(bo, invite, (page) => fire(page, misses[move]));
    await visit(ana, invite, async (page) => {
      await fire(page, bos.ships[move]);
      if (move === 2) await expect(page.getByText('enemy fleet verified')).toBeVisible();
    });
  }

  // The result reaches Records although Bo has not opened the game since.
  const page = await bo.newPage();
  await page.goto(`${server.url}#/records`);
  await expect(page.getByText(/Lost.*Ana/).first()).toBeVisible();
  await page.goto(invite);
  await expect(verdict(page)).toHaveText(/^Defeat/);
  await expect(page.getByText('enemy fleet verified')).toBeVisible();
  expect((await savedGame(page)).match.log.filter(({ type }) => type === 'fire')).toHaveLength(6);
  await button(page, 'Review').tap();
  await expect(heading(page, 'Review')).toBeVisible();
  expectNoHiddenShip(traffic[0], id, anas.secret);
  expectNoHiddenShip(traffic[1], id, bos.secret);
});

test('a game by turns replays what was missed, plays live, keeps a shot through an outage, and has a rematch', async ({
  openProfile,
  hostedServer,
}) => {
  const server = await hostedServer();
  const page = await openProfile({ speed: 'slow', names: ['Ana', ''] });
  await page.addInitScript(() => (navigator.setAppBadge = async (count) => void (window.badge = count)));
  const bo = await server.player();
  const invite = await inviteByTurns(page, server.url);
  const id = gameIdOf(page);
  await bo.accept(id, '<b>Bo</b>');
  await expect(page.getByText('Both here')).toBeVisible();
  await button(page, 'Remind').click();
  await expect(page.getByRole('textbox', { name: 'Send a reminder' })).toHaveValue(
    `It’s your move in our game of Battleship: 3 days left.\n${invite}`,
  );
  const { ships, water } = await ownWaters(page);
  await page.goto('about:blank');

  for (const name of [...ships.slice(0, 4), water[0]]) await bo.fire(id, [name]);
  await bo.ask('react', { match: id, kind: 'luck' });
  await page.goto(server.url);
  await expect.poll(() => page.evaluate('window.badge')).toBe(1);
  await page.goto(invite);
  await expect(page.getByText('<b>Bo</b>: Good luck!')).toBeVisible();
  await expect(status(page)).toContainText(`hit your Carrier at ${ships[0]}`);
  await expect(square(own(page), water[0])).toHaveAttribute('aria-label', `${water[0]}, water`);
  await expect(enemy(page)).toHaveAttribute('aria-disabled', 'true');
  await button(page, 'Skip').click();
  await expect(square(own(page), water[0])).toHaveAttribute('aria-label', `${water[0]}, miss`);

  const [target] = await bo.ships(id);
  await server.kill();
  await expect(page.getByText('Reconnecting…')).toBeVisible();
  await mayFire(page);
  await clickSquare(page, target);
  await expect(page.getByText('Keep this game open until your shot is sent.')).toBeVisible();
  await page.goto('about:blank');
  await server.restart();
  await page.goto(invite);
  await expect(square(enemy(page), target)).toHaveAttribute('aria-label', `${target}, hit`);
  expect((await savedGame(page)).match.log).toEqual((await bo.open(id)).match.events);

  await resign(page);
  await expect.poll(() => page.evaluate('window.badge')).toBe(0);
  await button(page, 'Rematch').click();
  await expect(page.getByText('Rematch offered.')).toBeVisible();
  await bo.ask('rematch', { match: id, wanted: true });
  await expect(page.getByText('Games stand at 0–1, and you fire first')).toBeVisible();
  await button(page, 'Start battle').click();
  await bo.place(gameIdOf(page));
  await expect(enemy(page)).toHaveAttribute('aria-disabled', 'false');
});

test('two browsers finish a quick match with weapons, and one plays the computer until it is called', async ({
  page,
  openProfile,
  hostedServer,
}) => {
  const server = await hostedServer();
  const other = await openProfile({ names: ['Bo', ''] }, PHONE);
  const pages = [page, other];
  const traffic = pages.map(recordTraffic);
  await choose(page, server.url, 'Quick match');
  await expect(status(page)).toContainText('Nobody else is waiting');
  await page.getByRole('radio', { name: 'Arsenal' }).check();
  await link(page, 'Play the computer meanwhile').click();
  await button(page, 'Start battle').click();
  await mayFire(page);
  await page.reload();
  await other.goto(`${server.url}#/online`);
  await expect(button(other, 'Quick match')).toHaveAccessibleDescription(/1 waiting/);
  await button(other, 'Quick match').tap();
  await other.getByRole('radio', { name: 'Arsenal · 1 waiting' }).tap();
  await confirm(page, 'Go to the game');
  for (const each of pages) await button(each, 'Start battle').click();
  for (const each of pages) await expect(each.getByText('Rating 1500?').last()).toBeVisible();
  for (const each of pages) await expect(enemy(each)).toBeVisible();

  const waters = [await ownWaters(page), await ownWaters(other)];
  const secrets = [await secretOf(page), await secretOf(other)];
  if ((await savedGame(page)).match.opener !== (await savedGame(page)).secrets.findIndex(Boolean))
    await fire(other, waters[0].water.pop());
  for (const name of waters[1].water.slice(0, WEAPON_COST)) {
    await fire(page, name);
    await fire(other, waters[0].water.pop());
  }
  await mayFire(page);
  await command(page, `sonar ${waters[1].ships[0]}`);
  for (const each of pages) await expect(status(each)).toContainText(/onar at \w+ finds [1-9]/);
  await expect(page.getByRole('timer').filter({ hasText: 'seconds left' })).toBeVisible();
  for (const name of waters[1].ships) await fire(page, name);

  await expect(verdict(page)).toHaveText(/^Victory/);
  await expect(verdict(other)).toHaveText(/^Defeat/);
  for (const each of pages) await expect(each.getByText('enemy fleet verified')).toBeVisible();
  await expect(page.getByText(/Rating 1662\?.*\(\+162\)/)).toBeVisible();
  for (const seat of [0, 1]) expectNoHiddenShip(traffic[seat], gameIdOf(page), secrets[seat]);
  expect(traffic.flat().join()).not.toMatch(/"(Ana|Bo)"/);

  for (const each of pages) await button(each, 'Rematch').click();
  await expect(page.getByText('Games stand at 1–0')).toBeVisible();
  await button(other, 'Resign').tap();
  await confirm(other, 'Resign');
  await expect(heading(page, 'This game does not count')).toBeVisible();
  await link(page, 'Your games').click();
  await link(page, 'Leaderboard').click();
  await expect(page.locator('tbody tr')).toHaveText([/^1\D+\d{3}1662\?.*1$/, /^2\D+\d{3}1338\?.*1$/]);
  await page.goto(server.url);
  await expect(enemy(page)).toHaveAttribute('aria-disabled', 'false');
});

test('the clock places the ships as they lie, fires twice for a player who never does, and then voids the game', async ({
  page,
  hostedServer,
}) => {
  const server = await hostedServer({ HOSTED_PLACE_SECONDS: '8', HOSTED_SHOT_SECONDS: '2' });
  const rival = await server.player();
  await choose(page, server.url, 'Quick match');
  await expect(button(page, 'Stop waiting')).toBeVisible();
  await rival.ask('queue', { preset: 'standard' });
  await page.getByRole('textbox', { name: 'Command' }).fill('A1,E1');
  await page.keyboard.press('Enter');
  const id = gameIdOf(page);
  await rival.place(id);
  await expect(enemy(page)).toBeVisible();
  expect((await labels(own(page))).slice(0, 5)).toEqual(
    ['A', 'B', 'C', 'D', 'E'].map((x) => `${x}1, Carrier`),
  );

  const { water } = await ownWaters(page);
  rival.socket.on('match', () => void rival.fire(id, water).catch(() => {}));
  await expect(page.getByText(/The clock fired for you \([12] of 3\)/)).toBeVisible();
  await expect(heading(page, 'This game does not count')).toBeVisible();
});

test('a tournament of eight ends rightly with a no-show, a reload and a restart', async ({
  page: host,
  openProfile,
  hostedServer,
}) => {
  const server = await hostedServer({ HOSTED_PLACE_SECONDS: '25', HOSTED_GRACE_SECONDS: '2' });
  const watched = recordTraffic(host);
  await choose(host, server.url, 'Host a tournament');
  const code = await host.locator('.room-code').textContent();
  await expect(host.getByRole('img', { name: /QR code/ })).toBeVisible();

  const [cleo, dan] = [await openProfile({}, PHONE), await openProfile({ names: ['Dan', ''] })];
  await dan.goto(await host.getByRole('textbox', { name: 'Tournament link' }).inputValue());
  await button(dan, 'Join the tournament').click();
  await expect(status(dan)).toContainText('You are in');
  await dan.close();
  await cleo.goto(`${server.url}#/online`);
  await cleo.getByRole('textbox', { name: 'Tournament code' }).fill(` ${code.toLowerCase()} `);
  await button(cleo, 'Join').tap();
  await cleo.getByRole('textbox', { name: 'Your name' }).fill('dan');
  await button(cleo, 'Join the tournament').tap();
  await expect(cleo.getByRole('alert')).toContainText('has that name');
  await cleo.getByRole('textbox', { name: 'Your name' }).fill('Cleo');
  await button(cleo, 'Join the tournament').tap();
  const others = [];
  for (let index = 0; index < 7; index++) {
    others.push(await server.player());
    await others[index].ask('join', { code, name: nameAt(index) });
  }
  await button(host, `Remove ${nameAt(6)}`).click();
  await confirm(host, 'Remove');
  others.pop();
  await expect(heading(host, '8 players')).toBeVisible();
  await button(host, 'Start the tournament').click();

  /** Plays the round. Cleo wins her game, and each of the others goes to seat 0. */
  async function playRound(midBattle) {
    await button(cleo, 'Start battle').tap();
    const id = gameIdOf(cleo);
    const games = await Promise.all(others.map((other) => other.inHand()));
    for (const [index, game] of games.entries()) if (game) await others[index].place(game);
    for (const [index, game] of games.entries()) {
      const opened = game && game !== id && (await others[index].open(game));
      if (opened && opened.seat === 1 && opened.match.phase === 'battle')
        await others[index].ask('resign', { match: game });
    }
    const rival = others[games.indexOf(id)];
    if (!rival) return expect(cleo.getByText('Dan did not come back')).toBeVisible({ timeout: 60_000 });
    await expect(enemy(cleo)).toBeVisible();
    const { water } = await ownWaters(cleo);
    for (const [shots, name] of (await rival.ships(id)).entries()) {
      if (shots === 3) await midBattle(id);
      await rival.fire(id, water);
      await fire(cleo, name);
    }
    await expect(cleo.getByText('enemy fleet verified')).toBeVisible();
  }
  const reload = () => cleo.reload();
  await playRound(reload);
  await expect(status(host)).toContainText('Semi-finals', { timeout: 60_000 });
  await playRound(async () => {
    await reload();
    await server.restart();
  });
  let final;
  await playRound(async (id) => {
    final = id;
    await host.locator(`a[href*="${id}"]`).click();
    await expect(host.locator('[role=gridcell][aria-label*=", sunk"]')).toHaveCount(3);
    await expect(host.locator('[role=gridcell][aria-label*=", Destroyer"]')).toHaveCount(0);
  });
  await expect(heading(host, 'Victory for Cleo')).toBeVisible();
  expectNoHiddenShip(watched, final);

  for (const page of [host, cleo]) {
    await button(page, 'Back to the tournament').click();
    await expect(status(page)).toHaveText('Cleo wins the tournament!');
  }
  await expect(host.locator('[data-fate=won]')).toHaveCount(7);
  await expect(host.locator('[data-fate=lost]').filter({ hasText: /^Dan/ })).toHaveCount(1);
  expect(await host.evaluate(misfits, true)).toEqual([]);
});

test('a one-use link brings the games to a second device, and erasing forgets both', async ({
  page,
  openProfile,
}) => {
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  page.on('websocket', (socket) => requests.push(socket.url()));
  const identityOf = (each) => each.evaluate(() => localStorage.getItem('battleship.identity'));
  await page.goto('./');
  await button(page, 'Start battle').waitFor();
  expect(requests.filter((url) => /relay\.json|your-move|socket/.test(url))).toEqual([]);
  await page.goto('./#/online/leaderboard');
  await heading(page, 'Leaderboard').waitFor();
  expect(await identityOf(page)).toBeNull();

  const invite = await inviteByTurns(page);
  await link(page, 'Your games').click();
  await button(page, 'Play on another device').click();
  const transfer = await page.getByRole('textbox', { name: 'Link for your other device' }).inputValue();
  await page.keyboard.press('Escape');
  const [phone, stranger] = [await openProfile({}, PHONE), await openProfile()];
  await inviteByTurns(phone);
  await phone.goto(transfer);
  await button(phone, 'Bring them here').tap();
  await button(phone, 'Replace').tap();
  await expect(phone.locator('.call-sign')).toHaveText(await page.locator('.call-sign').textContent());
  await stranger.goto(transfer);
  await button(stranger, 'Bring them here').click();
  await expect(heading(stranger, 'This link no longer works')).toBeVisible();

  await stranger.goto(invite);
  await expect(heading(stranger, 'Ana invites you')).toBeVisible();
  await link(phone, /^Open invite/).tap();
  await button(phone, 'Withdraw the invite').tap();
  await confirm(phone, 'Withdraw the invite');
  await expect(heading(stranger, 'This invite was withdrawn')).toBeVisible();
  await expect(link(page, /No result/)).toBeVisible();

  await button(page, 'Erase').click();
  await confirm(page, 'Erase');
  await expect(page.getByRole('alert')).toContainText('has been erased');
  await expect(link(page, /No result/)).toHaveCount(0);
  for (const each of [page, phone]) await expect.poll(() => identityOf(each)).toBeNull();
});

test('a battle that is resigned by erasing the player is in Records', async ({ page, hostedServer }) => {
  const server = await hostedServer();
  const bo = await server.player();
  await inviteByTurns(page, server.url);
  await bo.accept(gameIdOf(page), 'Bo');
  await bo.fire(gameIdOf(page), (await ownWaters(page)).water.slice(0, 1));
  await fire(page, 'A1');
  await page.goto(`${server.url}#/online/games`);
  await button(page, 'Erase').click();
  await confirm(page, 'Erase');
  await expect(page.getByRole('alert')).toContainText('has been erased');
  await page.goto(`${server.url}#/records`);
  await expect(page.getByText('1 game on record')).toBeVisible();
});

test('a static host and a server without its database say what is missing, and the rest works', async ({
  page,
  hostedServer,
}) => {
  const site = await staticHost(new URL('../../dist', import.meta.url).pathname);
  await choose(page, site.url, 'Play by turns');
  await expect(status(page)).toContainText('has no server');
  site.stop();

  const notAFolder = test.info().outputPath('file');
  writeFileSync(notAFolder, '');
  const server = await hostedServer({ BATTLESHIP_DATA: notAFolder });
  await choose(page, server.url, 'Host a tournament');
  await expect(status(page)).toContainText('cannot open its database');
  await link(page, 'Your games').click();
  await expect(status(page)).toContainText('cannot open its database');
  await button(page, 'Invite a friend').click();
  await expect(inviteLink(page)).toBeVisible();
});

// Macedonian has the longest words.
test('every hosted screen passes axe and fits a small phone', async ({ openProfile, hostedServer }) => {
  test.slow();
  const page = await openProfile({ language: 'mk' }, SMALL_PHONE);
  const { translation } = await CATALOGUES.mk();
  await hostedTour(page, await hostedServer(), translation, async (name) => {
    await page.evaluate(() => document.fonts.ready);
    expect.soft(await page.evaluate(misfits, name.startsWith('battle')), name).toEqual([]);
    expect.soft(await page.evaluate(hiddenText), name).toEqual([]);
    await expectAccessible(page);
  });
});
