import type { SavedMatch } from '../../../src/match/state.ts';
import type { Sites } from './comparison.ts';
import { ARMED_GRID, startBattle, withPage } from './driving.ts';

/** Runs in the page: wins games through the interface, each with some misses, and takes the rematch. */
async function playGames({ games, armed }: { games: number; armed: string }): Promise<void> {
  const until = async <Found>(find: () => Found | null | undefined): Promise<Found> => {
    for (const deadline = Date.now() + 30_000; Date.now() < deadline;) {
      await new Promise((resolve) => setTimeout(resolve));
      const found = find();
      if (found) return found;
    }
    throw new Error(`The game never came to ${String(find)}`);
  };
  const button = (name: string): HTMLElement | undefined =>
    [...document.querySelectorAll('button')].find(
      ({ ariaLabel, textContent }) => (ariaLabel ?? textContent).trim() === name,
    );
  for (let game = 0; game < games; game++) {
    const saved = JSON.parse(localStorage.getItem('battleship.match.computer') ?? '') as { data: SavedMatch };
    const ships = saved.data.secrets[1]?.fleet.flat() ?? [];
    for (const square of new Set([0, 27, 55, 82, ...ships])) {
      const cell = await until(() =>
        document.querySelector<HTMLElement>(`${armed} [data-square="${square}"]`),
      );
      cell.click();
      await until(() => !cell.isConnected || !cell.ariaLabel?.includes('unknown'));
    }
    (await until(() => button('Rematch'))).click();
    (await until(() => button('Start battle'))).click();
    await until(() => document.querySelector(armed));
  }
}

/** Today's JavaScript heap after a full collection, once 20 and once 200 games have been played in one tab. */
export async function measureHeap({ newPage, urls }: Sites): Promise<void> {
  await withPage(
    newPage({ viewport: { width: 800, height: 600 }, reducedMotion: 'reduce' }),
    async (page) => {
      const session = await page.context().newCDPSession(page);
      await startBattle(page, urls.today, { level: 'hard', speed: 'instant' });
      const megabytesAfter = async (games: number): Promise<number> => {
        await page.evaluate(playGames, { games, armed: ARMED_GRID });
        await page.waitForTimeout(2500);
        await session.send('HeapProfiler.collectGarbage');
        return (await session.send('Runtime.getHeapUsage')).usedSize / 1e6;
      };
      const [early, late] = [await megabytesAfter(20), await megabytesAfter(180)];
      console.log(
        `\nToday's heap after 20 and 200 games: ${early.toFixed(2)} and ${late.toFixed(2)} MB,`,
        `${((late / early - 1) * 100).toFixed(1)}% more`,
      );
    },
  );
}
