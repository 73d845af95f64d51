// What the first release stored, linked to and said online. See tests/fixtures/release-1/README.md.
import { formatSquare } from '../../src/engine/index.ts';
import { sample, samplePath } from '../release/support.ts';
import { button, expect, expectShown, expectViews, test } from './support/release.ts';
import { FRAMES, recordedGreeting, releasedPeer } from './support/released-peer.ts';

const VIEWS = sample('views.json');
const LINKS = sample('links.json');
const SEATS = [
  { name: 'host', seat: 0, waiting: 'host-inviting', greetings: ['waiting', 'welcome'], friend: 'Ștefan' },
  { name: 'guest', seat: 1, waiting: 'guest-knocking', greetings: ['knock'], friend: 'Ана' },
];

// Attribute selectors, because asking for a role among two hundred squares is slow.
const squares = (page, board, state = '') =>
  page.locator(`[role=grid][aria-label="${board}"] [role=gridcell]${state && `[aria-label*=", ${state}"]`}`);
const unknown = (page) => squares(page, 'Enemy waters', 'unknown');
const viewNamed = (start) => VIEWS.host.find(({ name }) => name.startsWith(start));

async function type(page, text) {
  const box = page.locator('input[aria-label=Command]');
  await box.fill(text);
  await box.press('Enter');
}

const target = (page) => page.locator('[aria-label="Enemy waters"][aria-disabled=false]');
const armed = (page) => target(page).waitFor();

/** Fires at the last unknown square, and expects an answer. */
async function playOn(page) {
  const square = target(page).locator('[aria-label$=", unknown"]').last();
  const [name] = (await square.getAttribute('aria-label')).split(',');
  await type(page, name);
  await expect(page.getByRole('status').first()).toContainText(name);
}

/** Expects what the release set aside to be there still, and nothing else to have joined it. */
async function expectNothingSetAside(page, profile) {
  const { localStorage: items, indexedDB: databases = [] } = sample(`profiles/${profile}.json`);
  const keptOf = (local, stored) =>
    [
      ...local.map(({ name, value }) => [name, value]),
      // The journal only mirrors `localStorage`.
      ...stored
        .filter(({ name }) => name !== 'battleship-journal')
        .flatMap(({ stores }) =>
          stores.flatMap(({ records }) => records.map(({ key, value }) => [key, value])),
        ),
    ].filter(([key]) => /^(battleship\.)?kept\./.test(key));
  const [now] = (await page.context().storageState({ indexedDB: true })).origins;
  expect(keptOf(now.localStorage, now.indexedDB ?? [])).toEqual(keptOf(items, databases));
}

test('a released profile shows in every mode what it showed then @quick', async ({ open }) => {
  const page = await open('host');
  await expectViews(page, VIEWS.host);
  await expectNothingSetAside(page, 'host');
});

test('every game in a released profile can be played on', async ({ open }) => {
  const page = await open('host');
  const resume = (name) => expectViews(page, [viewNamed(name)]);

  await resume('a salvo');
  await armed(page);
  const before = await unknown(page).count();
  for (const last of [1, 2, 3])
    await unknown(page)
      .nth(before - last)
      .click();
  await button(page, 'Fire 5/5').click();
  await expect(unknown(page)).toHaveCount(before - 5);

  await resume('two players, behind');
  await resume('two players, with');
  await playOn(page);
  for (const hunt of ['today’s hunt', 'a practice hunt', 'a challenge half hunted']) {
    await resume(hunt);
    await playOn(page);
  }

  await resume('a watched game');
  const struck = page.locator(
    '[role=gridcell]:is([aria-label*=", miss"], [aria-label*=", hit"], [aria-label*=", sunk"])',
  );
  const shots = await struck.count();
  await button(page, 'Step').click();
  await expect(struck).toHaveCount(shots + 1);

  await resume('the table helper');
  await type(page, 'a1 miss');
  await expect(squares(page, 'Enemy waters').first()).toHaveAttribute('aria-label', 'A1, miss');

  await resume('2048');
  await button(page, 'Resume').click();
  await page.locator('[aria-label="2048 board"]').press('ArrowUp');
  await expect(squares(page, '2048 board').first()).toHaveText('4');
  await expectNothingSetAside(page, 'host');
});

test('a second profile keeps its side-by-side game, its half-placed fleet and the Admiral’s memory', async ({
  open,
}) => {
  const page = await open('guest');
  await expectViews(page, VIEWS.guest.slice(0, 1));
  await playOn(page);
  await expectViews(page, VIEWS.guest.slice(1));
  await expectNothingSetAside(page, 'guest');
});

test('a released backup gives an empty browser the same games, records and settings', async ({ open }) => {
  const page = await open();
  await page.goto('./#/records');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles(samplePath('backup.json'));
  await expect(page.getByRole('status')).toHaveText(/^Imported 7 games/);
  await expectViews(page, VIEWS.host);
  await expectNothingSetAside(page, 'host');
});

test('released replay links show the same games', async ({ open }) => {
  await expectViews(await open(), VIEWS.replays);
});

test('released addresses, and challenge, score and daily links, lead to the same pages', async ({ open }) => {
  await expectViews(await open(), [...VIEWS.addresses, ...VIEWS.links]);
});

for (const { name, seat, waiting, greetings, friend } of SEATS) {
  const link = `./${LINKS[`invite: ${name}`]}`;

  test(`the ${name} of a released invite meets a released page`, async ({ open, relay }) => {
    const peer = await releasedPeer(relay, 1 - seat);
    const firstBy = (signer) => FRAMES.find((sent) => sent.seat === signer).frame;
    peer.say(firstBy(1 - seat));
    const page = await open(waiting, relay);
    await page.goto(link);
    await expect(page.getByText(new RegExp(`${friend} is placing ships`)).first()).toBeVisible();
    await expect(squares(page, 'Your waters')).toHaveCount(36);

    for (const kind of greetings)
      expect(peer.heard.greetings.find(({ type }) => type === kind)).toMatchObject(recordedGreeting(kind));
    const [number, flag] = [expect.any(Number), expect.any(Boolean)];
    const header = { serial: number, seen: number, visit: number, inTouch: flag, isNews: flag };
    expect(peer.heard.frames[0]).toMatchObject({ ...firstBy(seat), ...header });
  });

  test(`the ${name} of a released series plays it out against a released page`, async ({ open, relay }) => {
    const peer = await releasedPeer(relay, 1 - seat);
    const page = await open(name, relay);
    await expectViews(page, VIEWS[`${name}Online`]);

    // The last two connections were opened from the recorded profiles.
    const resumed = [...new Set(FRAMES.map(({ client }) => client))].slice(-2);
    const script = FRAMES.filter(({ client, frame }) => resumed.includes(client) && !frame.status.reaction);
    const lastMove = (frame) => frame.status.stage.account.moves.at(-1);
    let played = lastMove(script.find((sent) => sent.seat === seat).frame).at;
    const latest = () => peer.heard.frames.at(-1)?.status;
    for (const { seat: signer, frame } of script) {
      if (signer !== seat) {
        peer.say(frame);
        continue;
      }
      const { at, event } = lastMove(frame);
      if (at > played && event.type === 'fire') {
        await armed(page);
        await type(page, formatSquare(event.squares[0], 6));
      }
      played = at;
      const { moves, secret } = frame.status.stage.account;
      await expect.poll(latest, { intervals: [25] }).toMatchObject({ stage: { account: { moves, secret } } });
    }

    await expect(page.getByRole('heading', { name: seat === 0 ? /^Defeat/ : /^Victory/ })).toBeVisible();
    await expect(page.getByText('fleet verified')).toBeVisible();
    await expect.poll(latest).toMatchObject(script.findLast((sent) => sent.seat === seat).frame.status);
    await expectNothingSetAside(page, name);
  });
}

test('two released profiles resume their series with each other', async ({ open, relay }) => {
  const [host, guest] = [await open('host', relay), await open('guest', relay)];
  await host.goto(`./${LINKS['invite: host']}`);
  await guest.goto('./#/online');
  await expectShown(host, VIEWS.hostOnline[0]);
  await expectShown(guest, VIEWS.guestOnline[0]);
  for (const page of [guest, host]) {
    const before = await unknown(page).count();
    await playOn(page);
    await expect(unknown(page)).toHaveCount(before - 1);
  }
});
