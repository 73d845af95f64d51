import type { CDPSession, Page } from '@playwright/test';
import { median } from '../statistics.ts';
import { inTurns, printComparison, printHeading, sampleCount, type Sites } from './comparison.ts';
import { centreOf, DEVICES, slowDown, withPage, type Device, type Point } from './driving.ts';

const VISITS = sampleCount(9);
const ATTEMPTS = 100;

/** Further than a finger may wobble in a tap. */
const PULL_PX = 24;

/** Times count from the start of navigation. */
interface Visit {
  readonly shownMs: number;
  /** Until the painted frame in which a ship has been lifted by real input. */
  readonly draggedMs: number;
  readonly layoutShift: number;
}

interface Probe {
  /** Where and when the first ship was painted. */
  readonly shown: () => Promise<Point & { readonly at: number }>;
  /** When the pressed ship was painted lifted. Null if the next few frames bring no sign of it. */
  readonly lifted: () => Promise<number | null>;
  readonly layoutShift: () => number;
}

/** Runs in the page, before its own scripts. */
function installProbe(): void {
  // A task queued from a frame callback runs once that frame has been laid out and painted.
  const painted = (): Promise<number> =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  const mutation = (target: Node, options: MutationObserverInit): Promise<void> =>
    new Promise((resolve) =>
      new MutationObserver((_, observer) => resolve(observer.disconnect())).observe(target, options),
    );
  const firstShip = (): Element | null => document.querySelector('[data-ship]');

  let layoutShift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) layoutShift += Number(Reflect.get(entry, 'value'));
  }).observe({ type: 'layout-shift', buffered: true });

  const shown = (async () => {
    while (!firstShip()) await mutation(document, { childList: true, subtree: true });
    const at = await painted();
    const { x, y, width, height } = firstShip()?.getBoundingClientRect() ?? new DOMRect();
    return { x: x + width / 2, y: y + height / 2, at };
  })();

  let lifted: Promise<number> | null = null;
  const watchShip = ({ target }: Event): void => {
    const ship = target instanceof Element && target.closest('[data-ship]');
    if (ship) void mutation(ship, { attributeFilter: ['class'] }).then(() => (lifted ??= painted()));
  };
  addEventListener('pointerdown', watchShip, true);

  const probe: Probe = {
    shown: () => shown,
    async lifted() {
      for (let frame = 0; frame < 3; frame++) if (!lifted) await painted();
      return lifted;
    },
    layoutShift: () => layoutShift,
  };
  Reflect.set(window, 'probe', probe);
}

/** Not by `page.evaluate`, which would have the page compile Playwright's helpers while it is being timed. */
async function ask<Name extends keyof Probe>(
  session: CDPSession,
  name: Name,
): Promise<Awaited<ReturnType<Probe[Name]>>> {
  const call = { expression: `probe.${name}()`, awaitPromise: true, returnByValue: true };
  const { result, exceptionDetails } = await session.send('Runtime.evaluate', call);
  if (exceptionDetails) throw new Error(`The probe failed: ${result.description}`);
  return result.value as Awaited<ReturnType<Probe[Name]>>;
}

interface Pointer {
  readonly down: (at: Point) => Promise<unknown>;
  readonly move: (to: Point) => Promise<unknown>;
  readonly up: (at: Point) => Promise<unknown>;
}

function pointerOf(session: CDPSession, { options }: Device): Pointer {
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd') => (at: Point) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: type === 'touchEnd' ? [] : [at] });
  const mouse = (type: 'mousePressed' | 'mouseMoved' | 'mouseReleased') => (at: Point) =>
    session.send('Input.dispatchMouseEvent', { type, ...at, button: 'left', clickCount: 1 });
  return options.hasTouch
    ? { down: touch('touchStart'), move: touch('touchMove'), up: touch('touchEnd') }
    : { down: mouse('mousePressed'), move: mouse('mouseMoved'), up: mouse('mouseReleased') };
}

/** Pulls at the first ship from the moment it is painted until it comes, and then drops it on the board. */
async function visit(page: Page, url: string, device: Device): Promise<Visit> {
  const session = await page.context().newCDPSession(page);
  const pointer = pointerOf(session, device);
  await slowDown(page);
  await page.addInitScript(installProbe);
  await page.goto(url, { waitUntil: 'commit' });
  const { x, y, at: shownMs } = await ask(session, 'shown');
  const pulled = { x: x + PULL_PX, y };
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    await Promise.all([pointer.down({ x, y }), pointer.move(pulled)]);
    const draggedMs = await ask(session, 'lifted');
    if (draggedMs === null) {
      await pointer.up(pulled);
      continue;
    }
    // Fonts and pictures that come late could still move things.
    await page.waitForLoadState();
    await page.waitForTimeout(300);
    const layoutShift = await ask(session, 'layoutShift');
    const berth = await centreOf(page, '[data-square="44"]');
    await pointer.move(berth);
    await pointer.up(berth);
    await page.waitForFunction(() => document.querySelector('[data-ship][aria-label*="5 to "]'));
    return { shownMs, draggedMs, layoutShift };
  }
  throw new Error(`No drag took hold of a ship at ${url}`);
}

/** First visits, with an empty cache. */
export async function measureStartUp(sites: Sites): Promise<void> {
  printHeading(`Start-up, slowed four times, median of ${VISITS}`);
  // The first visit to each site has the server compress its files.
  for (const url of Object.values(sites.urls)) await withPage(sites.newPage(), (page) => page.goto(url));
  for (const device of DEVICES) {
    const visits = await inTurns(sites, VISITS, (url) =>
      withPage(sites.newPage(device.options), (page) => visit(page, url, device)),
    );
    printComparison(visits, {
      label: `${device.name}: ships on screen`,
      figure: (all) => median(all.map(({ shownMs }) => shownMs)),
      unit: ' ms',
    });
    printComparison(visits, {
      label: `${device.name}: a ship is being dragged`,
      figure: (all) => median(all.map(({ draggedMs }) => draggedMs)),
      unit: ' ms',
      target: { ratioAtMost: 0.85 },
    });
    printComparison(visits, {
      label: `${device.name}: worst layout shift`,
      figure: (all) => Math.max(...all.map(({ layoutShift }) => layoutShift)),
      decimals: 4,
    });
  }
}
