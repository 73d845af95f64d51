import { openBurningBattle, expectCarrierSunk, sinkCarrier } from './burning-battle.ts';
import { inTurns, printComparison, printHeading, sampleCount, type Sites } from './comparison.ts';
import { DEVICES, slowDown, withPage } from './driving.ts';

const SINKINGS = sampleCount(3);

/** The shell's flight and the sinking. */
const WATCHED_MS = 250 + 1100;

/** Two refreshes of a 60 Hz screen, and the rounding of their times. */
const SMOOTH_MS = 34;

/** Runs in the page: the gaps between frames, from the next press until this much time has passed. */
function timeFrames(milliseconds: number): { readonly gaps: Promise<number[]> } {
  const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);
  let end = Infinity;
  addEventListener('pointerdown', ({ timeStamp }) => (end = timeStamp + milliseconds), true);
  const watch = async (): Promise<number[]> => {
    const gaps: number[] = [];
    for (let last = await nextFrame(); last < end;) {
      const now = await nextFrame();
      if (end < Infinity) gaps.push(now - last);
      last = now;
    }
    return gaps;
  };
  return { gaps: watch() };
}

export async function measureSinking(sites: Sites): Promise<void> {
  printHeading(`Sinking among ten fires, slowed four times, ×${SINKINGS}`);
  for (const device of DEVICES) {
    const gaps = await inTurns(sites, SINKINGS, (url) =>
      withPage(sites.newPage(device.options), async (page) => {
        await openBurningBattle(page, url);
        await slowDown(page);
        const frames = await page.evaluateHandle(timeFrames, WATCHED_MS);
        await sinkCarrier(page, device);
        const measured = await frames.evaluate((watched) => watched.gaps);
        await expectCarrierSunk(page);
        return measured;
      }),
    );
    printComparison(gaps, {
      label: `${device.name}: frames within 33 ms`,
      figure: (all) => (100 * all.flat().filter((gap) => gap <= SMOOTH_MS).length) / all.flat().length,
      unit: '%',
      decimals: 1,
      target: { atLeast: 95 },
    });
    printComparison(gaps, {
      label: `${device.name}: frames a second`,
      figure: (all) => all.flat().length / ((SINKINGS * WATCHED_MS) / 1000),
    });
    printComparison(gaps, {
      label: `${device.name}: longest frame`,
      figure: (all) => Math.max(...all.flat()),
      unit: ' ms',
    });
  }
}
