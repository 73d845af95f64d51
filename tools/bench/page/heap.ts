import type { SavedMatch } from '../../../src/match/state.ts';
import type { BenchSite } from '../browser.ts';
import { startBattle } from './driving.ts';

/** Runs in the page: wins games through the interface, each with some misses, and takes the rematch. */
async function playGames(games: number): Promise<void> {
  const click = async (selector: string): Promise<void> => {
    while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve));
    document.querySelector<HTMLElement>(selector)?.click();
    await new Promise((resolve) => setTimeout(resolve));
  };
  for (let game = 0; game < games; game++) {
    const saved = JSON.parse(localStorage.getItem('battleship.match.computer') ?? '') as { data: SavedMatch };
    const ships = saved.data.secrets[1]?.fleet.flat() ?? [];
    for (const square of new Set([0, 27, 55, 82, ...ships]))
      await click(`.target [aria-disabled=false] [data-square="${square}"]`);
    await click('.ended .toolbar .primary');
    await click('.placing-start button');
    while (!document.querySelector('.target [aria-disabled=false]'))
      await new Promise((resolve) => setTimeout(resolve));
  }
}

/** The JavaScript heap in bytes, after a full collection, once 20 and once 200 games have been played in one tab. */
export async function measureHeap({ newPage, url }: BenchSite): Promise<[number, number]> {
  const page = await newPage({ viewport: { width: 800, height: 600 }, reducedMotion: 'reduce' });
  const cdp = await page.context().newCDPSession(page);
  await startBattle(page, url, { level: 'hard' });
  const heapAfter = async (games: number): Promise<number> => {
    await page.evaluate(playGames, games);
    await page.waitForTimeout(2500);
    await cdp.send('HeapProfiler.collectGarbage');
    return (await cdp.send('Runtime.getHeapUsage')).usedSize;
  };
  const sizes: [number, number] = [await heapAfter(20), await heapAfter(180)];
  await page.context().close();
  return sizes;
}
