import { button, grid } from './game.ts';
import { gameIdOf, link } from './hosted.ts';
import { expect } from './test.ts';

const LONG_NAME = 'Maximiliana Wolfenbüttel';
const NAMES =
  'Ana Bogdan Carla Dimitar Elena Felipe Gabriela Horia Ivana João Kiril Luana Mihai Nádia Oana Petar'.split(
    ' ',
  );

export const nameAt = (index) =>
  `${NAMES[index % NAMES.length]} ${'ABCD'[Math.floor(index / NAMES.length)]}.`;

/** Visits every screen of hosted games in the language of `text`, and calls `stop(name)` at each. */
export async function hostedTour(page, server, text, stop, entrants = 5) {
  const { battle, hosted, online, placing, tournament } = text;
  const press = (name) => button(page, name).last().click();
  const at = async (name, sign) => {
    await sign.first().waitFor();
    await stop(name);
  };
  const choose = async (choice) => {
    await page.goto(`${server.url}#/online`);
    await press(hosted.choices[choice].name);
  };
  const target = grid(page, battle.enemyWaters);
  const armed = target.and(page.locator('[aria-disabled=false]'));
  const escape = () => page.keyboard.press('Escape');
  const friend = await server.player();

  await page.goto(`${server.url}#/online`);
  await at('choices', button(page, hosted.choices.turns.name));
  await choose('turns');
  await at('turns-setup', button(page, placing.start));
  await press(placing.start);
  await at('turns-invite', button(page, hosted.turns.withdraw));
  const byTurns = gameIdOf(page);
  await friend.accept(byTurns, LONG_NAME);
  await at('battle-turns-waiting', button(page, hosted.turns.remind));
  await press(hosted.turns.remind);
  await at('reminder', page.getByRole('dialog'));
  await escape();
  while (await friend.fire(byTurns));
  await at('battle-turns', armed);
  await page.goto(`${server.url}#/`);
  await at('first-screen', link(page, hosted.yourMove));

  const { match } = await friend.open(byTurns);
  const invite = { match: 'f'.repeat(24), rules: match.rules, days: 7, name: LONG_NAME };
  await friend.ask('invite', { ...invite, fleet: (await friend.open(byTurns)).secret.fleet });
  await page.goto(`${server.url}#/online/game/${invite.match}`);
  await at('turns-invited', page.getByRole('heading', { name: LONG_NAME }));

  await choose('quick');
  await page.getByRole('radio', { name: text.common.presets.arsenal }).check();
  await at('quick-waiting', button(page, hosted.quick.stop));
  await link(page, hosted.quick.meanwhile).click();
  await at('quick-meanwhile', link(page, hosted.quick.seeking));
  await friend.ask('queue', { preset: 'arsenal' });
  await at('quick-call', button(page, hosted.quick.go));
  await press(hosted.quick.go);
  await at('quick-placing', button(page, battle.resign));
  await press(placing.start);
  await at('quick-ready', page.getByRole('heading', { name: online.lobby.readyHeading }));
  const quick = gameIdOf(page);
  await friend.place(quick);
  while (await friend.fire(quick));
  await at('battle-quick', armed);
  const ships = await friend.ships(quick);
  await target
    .locator(`[aria-label^="${['A1', 'J1', 'A10', 'J10', 'E5'].find((name) => !ships.includes(name))},"]`)
    .click();
  await expect.poll(() => friend.fire(quick)).toBe(true);
  await friend.ask('resign', { match: quick });
  await friend.ask('rematch', { match: quick, wanted: true });
  await at('quick-result', page.getByText(hosted.rematchWanted));
  await page.goto(`${server.url}#/online/leaderboard`);
  await at('leaderboard', page.getByRole('table'));

  const others = [];
  for (let count = 0; count < entrants; count++) others.push(await server.player());
  for (const format of ['knockout', 'round-robin']) {
    await choose('tournament');
    await page.getByRole('radio', { name: tournament.formats[format] }).check();
    const code = await page.locator('.room-code').textContent();
    for (const [index, other] of others.entries())
      await other.ask('join', { code, name: index === 1 ? LONG_NAME : nameAt(index) });
    await at(`${format}-lobby`, page.getByRole('heading', { name: tournament.players(entrants) }));
    await press(tournament.start);
    const watch = link(page, tournament.watch);
    await watch.first().waitFor();
    const games = await Promise.all(others.map((other) => other.inHand()));
    const playing = others.flatMap((other, index) => (games[index] ? [[other, games[index]]] : []));
    for (const [other, game] of playing) await other.place(game);
    for (const [other, game] of playing) while (await other.fire(game));
    for (const [other, game] of playing.slice(0, playing.length / 2))
      await other.ask('resign', { match: game });
    await at(format, watch);
    if (format === 'knockout') {
      await watch.last().click();
      await at('battle-spectator', button(page, tournament.heading));
      await press(tournament.heading);
    }
    await press(tournament.playersHeading);
    await at(`${format}-players`, button(page, tournament.cancel));
    await press(tournament.cancel);
    await press(tournament.cancel);
    await at('cancelled', page.getByRole('heading', { name: tournament.cancelled.heading }));
  }
  const { code } = await friend.ask('host', { rules: match.rules, format: 'knockout' });
  await page.goto(`${server.url}#/online/room/${code}`);
  await at('guest-lobby', button(page, tournament.join));
  await press(tournament.join);

  await page.goto(`${server.url}#/online`);
  await at('games', link(page, tournament.name(code)));
  await press(hosted.identity.move);
  await at('second-device', page.getByRole('dialog'));
  await escape();
}
