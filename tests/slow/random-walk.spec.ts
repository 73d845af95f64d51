import { pick, PRESETS, seededRandom } from '../../src/engine/internal.ts';
import { expect, test } from '../browser/support/test.ts';
import { instrument, results, shownSecret, survey } from './walk-probes.ts';

const STEPS = 5000;
const SEED = Number(process.env.SEED ?? 1);
const KEYS =
  'Tab Shift+Tab Enter Space Escape ArrowUp ArrowDown ArrowLeft ArrowRight Delete r u h f q p ? a 5'.split(
    ' ',
  );
const BLINK_STEPS = 12;
/** A little longer than the game takes a change to be the player's own doing. */
const REACTION_MS = 600;

/** Chance alone would seldom lead to some modes, so each leg of the walk starts from a bookmark. */
const BOOKMARKS = ['', 'campaign', 'local', 'online', '', 'daily', 'campaign', 'online', 'local', 'table'];
const LEG_STEPS = 250;

/** The only controls that may shorten or replace a saved game. */
const MAY_END_A_GAME = /^(Start over|New game|Rematch|Undo|Skip the lessons)$/;

test.use({ viewport: { width: 900, height: 640 }, settings: { rules: PRESETS.arsenal } });

test(`a hasty walk of ${STEPS} steps loses no game or result, and shows no hidden fleet`, async ({
  page,
}) => {
  test.setTimeout(1_200_000);
  const random = seededRandom(SEED);
  await page.addInitScript(instrument, SEED);
  await page.addInitScript(
    `window.probes = { ${[survey, shownSecret, results].map((probe) => `${probe.name}: ${String(probe)}`).join()} }`,
  );
  page.on('filechooser', () => {});
  await page.goto('./');
  // Playwright's own `click` waits for a frame and its `evaluate` is slow, which thousands of steps would feel.
  const cdp = await page.context().newCDPSession(page);
  const click = ([x, y], button = 'left', clickCount = 1) =>
    Promise.all(
      ['mousePressed', 'mouseReleased'].map((type) =>
        cdp.send('Input.dispatchMouseEvent', { type, x, y, button, clickCount }),
      ),
    );
  async function look(...rolls) {
    const expression = `(async () => ({ secret: probes.shownSecret(), ...probes.survey(${rolls.join()}), ...(await probes.results()) }))()`;
    let value;
    // The page may be reloading, after a press on Reload or Update.
    await expect(async () => {
      const reply = await cdp.send('Runtime.evaluate', {
        expression,
        returnByValue: true,
        awaitPromise: true,
      });
      if (reply.exceptionDetails) throw new Error(reply.result.description);
      value = reply.result.value;
    }).toPass({ intervals: [50], timeout: 20_000 });
    return value;
  }
  const typeAhead = () =>
    page.keyboard.type(`${pick(['a', 'c', 'f', 'h', 'sonar e'], random)}${pick([1, 4, 6], random)}\n`);
  await cdp.send('Network.enable');
  const serve = (up) =>
    cdp.send('Network.setBlockedURLs', { urls: up ? [] : ['*/assets/*', '*/sounds/*', '*/relay.json'] });

  const seen = { pages: new Set(), firedIn: new Set(), shots: 0, armed: false, handOvers: 0, blinks: 0 };
  /** Timing makes each walk a little different, so a fault must tell how it came about. */
  const trail = [];
  let before = { games: {} };
  let mayLiftCurtain = false;
  /** The step at which the server comes back, and whether this page has had to do without it. */
  let [upAt, hasBlinked] = [0, false];
  const reload = async () => {
    await serve(true);
    await page.reload();
    [upAt, hasBlinked] = [0, false];
  };

  for (let step = 0; step < STEPS; step++) {
    if (step === upAt) await serve(true);
    if (step % LEG_STEPS === 0) {
      await page.goto(`./#/${BOOKMARKS[(step / LEG_STEPS) % BOOKMARKS.length]}`);
      await reload();
    }
    const now = await look(random(), random());
    const lost = Object.entries(before.games).find(
      ([key, { id, shots, over }]) =>
        !over && shots > 0 && (now.games[key]?.id !== id || now.games[key].shots < shots),
    );
    const fault =
      (now.setAside && 'damaged a save') ||
      (now.crashed && !hasBlinked && 'broke the screen') ||
      (now.secret && `showed a hidden fleet ${now.secret}`) ||
      (now.used.includes('Ready') && !mayLiftCurtain && 'lifted the curtain by accident') ||
      (lost && !now.used.some((name) => MAY_END_A_GAME.test(name)) && `lost ${lost[0]}`) ||
      (now.decided.join() !== now.recorded.join() &&
        `decided ${now.decided.join()} but recorded ${now.recorded.join()}`);
    if (fault)
      throw new Error(`Step ${step} on #/${now.page} ${fault}, after\n${trail.slice(-8).join('\n')}`);
    const hasArrived = now.page !== before.page;
    before = now;
    seen.pages.add(now.page);
    for (const [key, { shots, armed }] of Object.entries(now.games)) {
      if (shots > 0) seen.firedIn.add(key.split('.')[2]);
      seen.shots = Math.max(seen.shots, shots);
      seen.armed ||= armed;
    }

    const roll = random();
    const { used, focus, target, point } = now;
    trail.push(JSON.stringify({ used, focus, target, point, roll, at: Math.round(performance.now()) }));
    mayLiftCurtain = false;
    // The last screen may still be drawn, and nobody aims at one that they have just left.
    if (hasArrived && now.page === 'local') await page.waitForTimeout(REACTION_MS);
    else if (roll < 0.005 || (hasBlinked && (now.blank || now.crashed))) await reload();
    else if (roll < 0.015)
      await page.evaluate(() => void (navigation.canGoBack && navigation.back().finished.catch(() => {})));
    else if (roll < 0.02) {
      await serve(false);
      [upAt, hasBlinked] = [step + BLINK_STEPS, true];
      seen.blinks++;
    } else if (roll < 0.3 || !now.point) {
      mayLiftCurtain = now.focus === 'Ready';
      await (roll < 0.07 ? typeAhead() : page.keyboard.press(pick(KEYS, random)));
    } else {
      mayLiftCurtain = now.target === 'Ready';
      const taps = [click(now.point, roll > 0.98 ? 'right' : 'left')];
      if (roll < 0.45) taps.push(click(now.point, 'left', 2));
      await Promise.all(taps);
      // A player who has not noticed a miss taps and types on, just as the curtain comes down.
      const hasMissed =
        now.page === 'local' &&
        now.target === 'a square' &&
        (await page.locator('[role=grid][aria-disabled=true]').count());
      if (hasMissed && (await page.waitForSelector('.curtain', { timeout: 2500 }).catch(() => null))) {
        await click(now.point);
        await typeAhead();
        seen.handOvers++;
      }
    }
  }

  await reload();
  const { decided } = await look(0, 0);
  await page.goto('./#/records');
  // A walk that went nowhere would prove nothing.
  expect(decided.length).toBeGreaterThan(1);
  await expect(page.getByText(`${decided.length} games on record`)).toBeVisible();
  expect(seen.pages.size).toBeGreaterThanOrEqual(8);
  expect([...seen.firedIn]).toEqual(expect.arrayContaining(['computer', 'local', 'campaign', 'daily']));
  expect(seen.armed).toBe(true);
  expect(seen.shots).toBeGreaterThan(10);
  expect(Math.min(seen.handOvers, seen.blinks)).toBeGreaterThan(0);
});
