import { button, centreOf, grid, peek, square } from './game.ts';

export const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** Visits every screen and dialog in the language of `text`, and calls `stop(name)` at each. */
export async function tour(page, guest, text, stop) {
  const {
    battle,
    challenge,
    common,
    daily,
    menu,
    modes,
    online,
    placing,
    pongball,
    records,
    review,
    table,
    tiles,
  } = text;
  const target = grid(page, battle.enemyWaters);
  const armed = () => target.and(page.locator('[aria-disabled=false]')).waitFor();
  const press = (name) => button(page, name).last().click();
  const at = async (name, sign) => {
    await sign.first().waitFor();
    await stop(name);
  };
  const heading = (name) => page.getByRole('heading', { name, exact: true });
  const visit = async (path, sign) => {
    await page.goto(`./#/${path}`);
    await at(path || 'placing', sign);
  };
  const dialog = async (name, title) => {
    await at(name, page.getByRole('dialog', { name: title }));
    await page.keyboard.press('Escape');
  };
  const fire = async (name) => {
    await armed();
    const { x, y } = await centreOf(square(target, name));
    await page.mouse.click(x, y);
  };
  const resign = async () => {
    await press(battle.resign);
    await at('resign', page.getByRole('dialog'));
    await page.getByRole('dialog').getByRole('button', { name: battle.resign, exact: true }).click();
  };
  const rules = page.getByRole('combobox', { name: common.rules });

  await visit('', heading(placing.heading));
  await rules.selectOption('custom');
  await dialog('rules', text.customRules.heading);
  await press(placing.start);
  await armed();
  await stop('battle-start');
  const { ships, water } = await peek(page);
  for (const name of [ships[0], water[0], water[1]]) await fire(name);
  await armed();
  await stop('battle');
  await press(battle.log);
  await dialog('log', battle.logHeading);
  await press(common.pages.menu);
  await at('menu-dialog', button(page, menu.settings));
  await press(menu.settings);
  await dialog('settings', menu.settings);
  await page.keyboard.press('?');
  await dialog('help', menu.help);
  for (const name of ships.slice(1)) await fire(name);
  await at('ending', heading(text.result.victory));
  await press(text.result.review);
  await at('review', page.getByText(review.hiding.random));
  await visit('records', heading(records.pastGames));

  await page.goto('./#/');
  await press(common.newGame);
  await rules.selectOption('salvo');
  await press(placing.start);
  await fire('A1');
  await stop('battle-salvo');

  await visit('local', heading(modes.firstPlaces));
  await rules.selectOption('standard');
  await press(placing.start);
  await at('curtain', button(page, battle.curtain.ready));
  await visit('watch', heading(modes.watchHeading));
  await press(placing.start);
  await press(modes.pause);
  await stop('battle-watched');

  await page.goto('./#/daily');
  await fire('A1');
  await stop('battle-daily');
  await press(daily.calendar);
  await dialog('calendar', daily.calendar);
  await resign();
  await at('daily-ending', button(page, daily.shareResult));
  await press(daily.shareResult);
  await dialog('daily-share', daily.shareResult);

  await visit('campaign', button(page, text.campaign.setSail));
  await press(text.campaign.locker.heading);
  await dialog('locker', text.campaign.locker.heading);
  await page.goto('./#/campaign/5/battle');
  await fire('A1');
  await stop('battle-lesson');
  await press(text.campaign.goalsHeading);
  await dialog('goals', text.campaign.missions.armoury.title);
  await visit('campaign/4/battle', button(page, placing.start));
  await press(placing.start);
  await armed();
  await stop('battle-mission');
  await resign();
  await at('mission-ending', button(page, text.campaign.retry));

  await visit('challenge', heading(challenge.heading));
  await press(challenge.makeLink);
  await at('challenge-link', heading(challenge.hidden));
  await visit('table', button(page, table.outcomes.sunk));
  await visit('menu', page.getByText(menu.descriptions.daily));
  await visit('wardroom', page.getByText(text.wardroom.welcome));
  await visit('2048', button(page, common.newGame));
  await press(common.newGame);
  await at('2048-game', button(page, tiles.leave));
  await visit('pongball', button(page, pongball.duel));
  await press(pongball.duel);
  await at('pongball-maps', heading(pongball.chooseMap));
  await press(new RegExp(pongball.maps.convoy));
  await at('pongball-game', button(page, pongball.pause));

  const link = page.getByRole('textbox', { name: online.invite.link });
  await visit('online', button(page, text.hosted.choices.invite.name));
  await press(text.hosted.choices.invite.name);
  await at('online-invite', link);
  await guest.goto(await link.inputValue());
  await at('online-placing', button(page, placing.start));
  await press(placing.start);
  await at('online-ready', heading(online.lobby.readyHeading));
  await button(guest, 'Start battle').click();
  await at('battle-online', target);
  await press(online.react);
  await dialog('reactions', online.reactHeading);
}

/** Runs in the page: text that lies under other text, a board or a control, or that no scrolling can reach. */
export function hiddenText() {
  const scope = document.querySelector('dialog[open]') ?? document.querySelector('.overlay') ?? document.body;
  const overlap = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const isLarge = ({ left, right, top, bottom }) => right - left > 2 && bottom - top > 2;
  // What scrolls under these comes out again.
  const PINNED = '.placing-start, .briefing-orders, .dialog-head';
  const faults = new Set();
  const lines = [];
  const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { parentElement: element, data: text } = walker.currentNode;
    // A remark floats over pictures, and tiles slide over each other.
    const exempt = '.visually-hidden, .battle-remark, .sea, .game-stage > :not(.overlay), svg';
    if (!text.trim() || element.closest(exempt) || !element.checkVisibility({ visibilityProperty: true }))
      continue;
    const range = new Range();
    range.selectNode(walker.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      let box = { left, right, top: top + height / 4, bottom: bottom - height / 4 };
      let pinned = false;
      for (let outer = element; outer && isLarge(box); outer = outer.parentElement) {
        const { overflowY, textOverflow, clipPath, position } = getComputedStyle(outer);
        pinned ||= position === 'sticky' && outer.matches(PINNED);
        if (clipPath !== 'none') box = {};
        if (overflowY === 'visible') continue;
        const shown = overlap(box, outer.getBoundingClientRect());
        const isCut =
          shown.right - shown.left < box.right - box.left - 2 ||
          shown.bottom - shown.top < box.bottom - box.top - 2;
        if (isCut && overflowY === 'hidden' && textOverflow !== 'ellipsis') faults.add(`cut: ${text}`);
        box = shown;
      }
      if (!isLarge(box) || pinned) continue;
      if (box.left + scrollX < -1 || box.top + scrollY < -1) faults.add(`off the page: ${text}`);
      lines.push({ element, text, box });
    }
  }
  const solids = [
    ...scope.querySelectorAll('.sea, .fleet-list li, button, select, input[type=text], .battle-remark'),
  ]
    .filter((element) => !element.closest(PINNED))
    .map((element) => ({
      element,
      text: element.className || element.tagName,
      box: element.getBoundingClientRect(),
    }));
  for (const line of lines)
    for (const other of [...lines, ...solids])
      if (!other.element.contains(line.element) && isLarge(overlap(line.box, other.box)))
        faults.add(`${line.element.closest('.board') ? 'coordinates' : line.text} under ${other.text}`);
  return [...faults];
}

/** Runs in the page: what sticks out of the screen, and which controls cannot hold their words. */
export function misfits(mustNotScroll) {
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = document.documentElement;
  const isCut = (element) => {
    const { left, right, width } = element.getBoundingClientRect();
    // A stop on the campaign's chart wears its ring, stars and flag outside it.
    const overflows = element.scrollWidth > element.clientWidth + 1 && !element.matches('.stop');
    return width > 1 && (left < -1 || right > clientWidth + 1 || overflows);
  };
  const controls = document.querySelectorAll(
    ':is(button, a, h1, h2, dialog, .choice span, th, dt):not([role=grid] *)',
  );
  return [
    ...(scrollWidth > clientWidth ? [`${scrollWidth} px wide`] : []),
    ...(mustNotScroll && scrollHeight > clientHeight ? [`${scrollHeight} px tall`] : []),
    ...[...controls]
      .filter((element) => element.textContent && isCut(element))
      .map((element) => element.textContent),
  ];
}
