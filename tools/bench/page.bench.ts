import { withBrowser } from './browser.ts';
import type { Sites } from './page/comparison.ts';
import { measureHeap } from './page/heap.ts';
import { measurePresses } from './page/press.ts';
import { measureSinking } from './page/sinking.ts';
import { measureStartUp } from './page/start-up.ts';
import { measureWaiting } from './page/waiting.ts';
import { withRelease } from './release.ts';

const MEASURES: Readonly<Record<string, (sites: Sites) => Promise<void>>> = {
  'start-up': measureStartUp,
  press: measurePresses,
  sinking: measureSinking,
  waiting: measureWaiting,
  heap: measureHeap,
};

export const parts: readonly string[] = Object.keys(MEASURES);

export async function run(chosen: readonly string[]): Promise<void> {
  await withRelease((released) =>
    withBrowser(async ({ newPage, url }) => {
      for (const part of chosen) await MEASURES[part]?.({ newPage, urls: { released, today: url } });
    }),
  );
}
