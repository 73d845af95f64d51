import type { Page } from '@playwright/test';
import { allSquares, seededRandom, shuffled, type Rules } from '../../../src/engine/internal.ts';
import type { BenchSite } from '../browser.ts';
import { fireAt, openWith, slowDown, startBattle } from './driving.ts';

const CLICKS = 60;

/** Runs in the page: times each click until the frame that holds its mark has been painted. */
function timeClicks(): void {
  const delays: number[] = [];
  Reflect.set(window, 'delays', delays);
  addEventListener(
    'click',
    ({ target, timeStamp }) => {
      const onFrame = (): void => {
        if (!(target instanceof Element) || !target.querySelector('.mark'))
          return void requestAnimationFrame(onFrame);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => delays.push(performance.now() - timeStamp);
        port2.postMessage(null);
      };
      if (target instanceof Element && target.matches('[data-square]:not(.known)'))
        requestAnimationFrame(onFrame);
    },
    true,
  );
}

/** Starts noting tasks over 50 ms. The returned function gives their lengths. */
async function watchLongTasks(page: Page): Promise<() => Promise<number[]>> {
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) =>
      durations.push(...list.getEntries().map((entry) => entry.duration)),
    ).observe({ type: 'longtask' });
    return durations;
  });
  return async () => {
    await page.waitForTimeout(300);
    return tasks.jsonValue();
  };
}

export interface Firing {
  readonly clickMs: readonly number[];
  /** Tasks over 50 ms in the whole exchange, the Admiral's turns included. */
  readonly longTasks: readonly number[];
}

/** Fires at random at the Admiral, through as many games as it takes. */
export async function measureFiring(
  { newPage, url }: BenchSite,
  rules: Rules,
  holdMs: number,
): Promise<Firing> {
  const [clickMs, longTasks]: [number[], number[]] = [[], []];
  while (clickMs.length < CLICKS) {
    const page = await newPage({ viewport: { width: 1280, height: 800 } });
    await startBattle(page, url, { rules, level: 'admiral', speed: 'fast' });
    await page.waitForTimeout(1000);
    await slowDown(page);
    await page.evaluate(timeClicks);
    const tasksSoFar = await watchLongTasks(page);
    const squares = shuffled(allSquares(rules.size), seededRandom(clickMs.length)).slice(0, CLICKS / 3);
    for (const square of squares) if (!(await fireAt(page, square, holdMs))) break;
    longTasks.push(...(await tasksSoFar()));
    clickMs.push(...(await page.evaluate(() => Reflect.get(window, 'delays') as number[])));
    await page.context().close();
  }
  return { clickMs, longTasks };
}

/** Drags every ship round the board and drops it. Gives the tasks over 50 ms. */
export async function measureDragging({ newPage, url }: BenchSite, rules: Rules): Promise<number[]> {
  const page = await newPage({ viewport: { width: 1280, height: 800 } });
  await openWith(page, url, { rules });
  await page.mouse.move(5, 5);
  await page.waitForTimeout(1000);
  await slowDown(page);
  const tasksSoFar = await watchLongTasks(page);
  for (const index of rules.lengths.keys()) {
    await page.hover(`[data-ship="${index}"]`);
    await page.mouse.down();
    for (const [x, y] of [
      [200, 650],
      [700, 600],
      [300, 200 + 100 * index],
    ] as const)
      await page.mouse.move(x, y, { steps: 20 });
    await page.mouse.up();
  }
  const tasks = await tasksSoFar();
  await page.context().close();
  return tasks;
}
