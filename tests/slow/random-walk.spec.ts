import { pick, seededRandom } from '../../src/engine/internal.ts';
import { expect, test } from '../browser/support/test.ts';

const STEPS = 5000;
const SEED = Number(process.env.SEED ?? 1);
const KEYS = [
  'Tab',
  'Shift+Tab',
  'Enter',
  'Space',
  'Escape',
  'ArrowUp',
  'ArrowDown',
  'ArrowLeft',
  'ArrowRight',
  'Delete',
  'r',
  'u',
  'h',
  'f',
  'q',
  'p',
  '?',
  'a',
  '5',
];

/** The only controls that may shorten or replace a saved game. */
const MAY_END_A_GAME = /^(Start over|New game|Rematch|Undo)$/;

/** Runs in the page: makes its randomness repeatable, and notes each control used and each saved game that shrinks. */
function instrument(seed) {
  let state = seed + Number((sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1));
  crypto.getRandomValues = (array) => {
    for (let index = 0; index < array.length; index++) {
      state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
      array[index] = state >>> (32 - 8 * array.BYTES_PER_ELEMENT);
    }
    return array;
  };
  window.used = [];
  addEventListener(
    'click',
    ({ target }) => window.used.push(target.closest('button')?.textContent ?? ''),
    true,
  );
  addEventListener('keydown', ({ key }) => key === 'u' && window.used.push('Undo'), true);
}

/** Runs in the page: reports its state, and picks a control that can be clicked. */
function survey([kind, which]) {
  const games = {};
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith('battleship.match.'))) {
    const { id, log } = JSON.parse(localStorage[key]).data.match;
    games[key] = { id, events: log.length, over: log.some(({ type }) => type === 'reveal') };
  }
  const scope = document.querySelector('dialog[open]') ?? document;
  const squares = [
    ...scope.querySelectorAll(
      '[role=grid]:not([aria-label="Your waters"]) [role=gridcell], .placing [role=gridcell]',
    ),
  ];
  const area =
    scope === document && kind > 0.04 && document.querySelector('main button, main a')
      ? document.querySelector('main')
      : scope;
  const controls = [...area.querySelectorAll('button, a[href^="#"], input:not([type=file]), summary')].filter(
    (control) => control.checkVisibility(),
  );
  const choices = kind > 0.4 && squares.length > 0 ? squares : controls;
  const target = choices[Math.floor(which * choices.length)];
  target?.scrollIntoView({ block: 'nearest' });
  const box = target?.getBoundingClientRect();
  return {
    games,
    used: window.used.splice(0),
    page: location.hash.split('/')[1] ?? '',
    point: box && [box.x + box.width / 2, box.y + box.height / 2],
    broken:
      Object.keys(localStorage).some((key) => key.includes('.kept.')) ||
      document.querySelector('h1')?.textContent === 'Something went wrong',
  };
}

test.use({ viewport: { width: 900, height: 640 } });

test(`a random walk of ${STEPS} clicks, keys, reloads and Back presses loses no game`, async ({ page }) => {
  test.setTimeout(900_000);
  const random = seededRandom(SEED);
  await page.addInitScript(instrument, SEED);
  await page.addInitScript(`window.survey = ${String(survey)}`);
  page.on('filechooser', () => {});
  await page.goto('./');
  // Playwright's own `click` waits for a frame and its `evaluate` is slow, which thousands of steps would feel.
  const cdp = await page.context().newCDPSession(page);
  const click = ([x, y], button) =>
    Promise.all(
      ['mousePressed', 'mouseReleased'].map((type) =>
        cdp.send('Input.dispatchMouseEvent', { type, x, y, button, clickCount: 1 }),
      ),
    );
  async function look(...rolls) {
    const expression = `survey(${JSON.stringify(rolls)})`;
    const { result, exceptionDetails } = await cdp.send('Runtime.evaluate', {
      expression,
      returnByValue: true,
    });
    if (exceptionDetails) throw new Error(result.description);
    return result.value;
  }
  const pages = new Set();
  let before = {};
  let longest = 0;

  for (let step = 0; step < STEPS; step++) {
    const now = await look(random(), random());
    if (now.broken) throw new Error(`Step ${step} broke #/${now.page}`);
    const lost = Object.entries(before).find(
      ([key, { id, events, over }]) => !over && (now.games[key]?.id !== id || now.games[key].events < events),
    );
    if (lost && !now.used.some((name) => MAY_END_A_GAME.test(name)))
      throw new Error(`Step ${step} lost ${lost[0]} after ${now.used.join()}`);
    before = now.games;
    pages.add(now.page);
    longest = Math.max(longest, ...Object.values(now.games).map(({ events }) => events));

    const roll = random();
    if (roll < 0.005) await page.reload();
    else if (roll < 0.015) await page.evaluate(() => navigation.canGoBack && history.back());
    else if (roll < 0.3 || !now.point) await page.keyboard.press(pick(KEYS, random));
    else await click(now.point, roll > 0.98 ? 'right' : 'left');
  }
  // A walk that went nowhere would prove nothing.
  expect(pages.size).toBeGreaterThanOrEqual(7);
  expect(longest).toBeGreaterThan(20);
});
