import type { Page } from '@playwright/test';
import { allSquares, PRESETS, seededRandom, shuffled, type Square } from '../../../src/engine/internal.ts';
import { median, percentile } from '../statistics.ts';
import { inTurns, printComparison, printHeading, sampleCount, type Sites } from './comparison.ts';
import {
  ARMED_GRID,
  centreOf,
  DEVICES,
  enemySquare,
  press,
  slowDown,
  startBattle,
  withPage,
  type Device,
} from './driving.ts';

const SIZES = [10, 15];
const GAMES = sampleCount(3);
const SHOTS_A_GAME = 14;

/** Runs in the page: times each press until the first frame that shows a change in its square has been painted. */
function timePresses(): number[] {
  const delays: number[] = [];
  let onPainted: (() => void) | null = null;
  const notePainted = (): void => {
    onPainted?.();
    onPainted = null;
  };
  // Whatever runs first after a frame marks its end, and input goes ahead of a message.
  const channel = new MessageChannel();
  channel.port1.onmessage = notePainted;
  for (const name of ['pointerup', 'touchend', 'mousemove', 'mousedown', 'click'])
    addEventListener(name, notePainted, { capture: true, passive: true });

  const onPress = ({ target, timeStamp }: Event): void => {
    const square = target instanceof Element && target.closest('[data-square]');
    if (!square) return;
    requestAnimationFrame(function onFrame() {
      if (!square.hasAttribute('data-aimed') && !square.querySelector('.mark'))
        return void requestAnimationFrame(onFrame);
      onPainted = () => delays.push(performance.now() - timeStamp);
      channel.port2.postMessage(null);
    });
  };
  addEventListener('pointerdown', onPress, true);
  return delays;
}

/** Fires at each square as soon as the game allows, while the last shots are still being played out. */
async function fireAtAll(page: Page, device: Device, squares: readonly Square[]): Promise<number[]> {
  const delays = await page.evaluateHandle(timePresses);
  const waitUntilTimed = (count: number): Promise<unknown> =>
    page.waitForFunction(([all, least]) => all.length >= least, [delays, count] as const, { polling: 30 });
  for (const [fired, square] of squares.entries()) {
    const selector = enemySquare(square);
    if (!device.options.hasTouch) {
      const { x, y } = await centreOf(page, selector);
      await page.mouse.move(x, y);
    }
    const turn = await page.waitForFunction(
      (armed) => {
        if (document.querySelector(armed)) return 'ours';
        const headings = [...document.querySelectorAll('h1, h2')];
        return headings.some(({ textContent }) => /^(Victory|Defeat)/.test(textContent)) && 'over';
      },
      ARMED_GRID,
      { polling: 30 },
    );
    if ((await turn.jsonValue()) === 'over') break;
    await press(page, device, await centreOf(page, selector));
    await waitUntilTimed(fired + 1);
    await page.waitForFunction(
      (pressed) => !document.querySelector(pressed)?.ariaLabel?.includes('unknown'),
      selector,
      { polling: 30 },
    );
  }
  return delays.jsonValue();
}

/** Random shots at the Admiral, at Fast speed and with motion on. */
export async function measurePresses(sites: Sites): Promise<void> {
  printHeading(`Press to its frame, slowed four times, ${GAMES * SHOTS_A_GAME} shots`);
  for (const size of SIZES) {
    for (const device of DEVICES) {
      const delays = await inTurns(sites, GAMES, (url, round) =>
        withPage(sites.newPage(device.options), async (page) => {
          const rules = { ...PRESETS.standard, size };
          await startBattle(page, url, { rules, level: 'admiral', speed: 'fast' });
          await slowDown(page);
          const squares = shuffled(allSquares(size), seededRandom(round));
          return fireAtAll(page, device, squares.slice(0, SHOTS_A_GAME));
        }),
      );
      const name = `${size}×${size}, ${device.options.hasTouch ? 'touch' : 'mouse'}`;
      printComparison(delays, {
        label: `${name}: median`,
        figure: (games) => median(games.flat()),
        unit: ' ms',
        target: { ratioAtMost: 0.6 },
      });
      printComparison(delays, {
        label: `${name}: 95th percentile`,
        figure: (games) => percentile(games.flat(), 0.95),
        unit: ' ms',
        target: { atMost: 50 },
      });
    }
  }
}
