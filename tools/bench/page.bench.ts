import { PRESETS } from '../../src/engine/internal.ts';
import { withBrowser } from './browser.ts';
import { measureHeap } from './page/heap.ts';
import { measureDragging, measureFiring } from './page/response.ts';
import { measureStartUp } from './page/start-up.ts';
import { median, percentile } from './statistics.ts';

/** A tap gives the page its press and release at once; a mouse button stays down for a moment. */
const HOLDS_MS = { tap: 0, click: 80 };

function describeTasks(tasks: readonly number[]): string {
  return `${tasks.length} tasks over 50 ms${tasks.length > 0 ? `, the longest ${Math.max(...tasks).toFixed(0)} ms` : ''}`;
}

export async function run(): Promise<void> {
  await withBrowser(async (site) => {
    console.log('With the processor slowed four times:');
    const { game, bare } = await measureStartUp(site);
    const [ours = NaN, theirs = NaN] = [game, bare].map((visits) =>
      median(visits.map((visit) => visit.readyMs)),
    );
    console.log(
      `A ship can be dragged after ${ours.toFixed(0)} ms, a bare page after ${theirs.toFixed(0)} ms: ${(ours / theirs).toFixed(2)} times`,
    );
    console.log(`Layout shift: ${Math.max(...game.map((visit) => visit.layoutShift)).toFixed(4)} at worst`);
    for (const size of [10, 15]) {
      const rules = { ...PRESETS.classic, size };
      for (const [gesture, holdMs] of Object.entries(HOLDS_MS)) {
        const { clickMs, longTasks } = await measureFiring(site, rules, holdMs);
        console.log(
          `${size}×${size}, ${gesture} to painted mark: median ${median(clickMs).toFixed(0)} ms, 95th percentile ${percentile(clickMs, 0.95).toFixed(0)} ms`,
        );
        console.log(`  in those ${clickMs.length} turns against the Admiral: ${describeTasks(longTasks)}`);
      }
      console.log(`${size}×${size}, dragging: ${describeTasks(await measureDragging(site, rules))}`);
    }
    const [early, late] = await measureHeap(site);
    console.log(
      `At full speed, the heap after 20 and 200 games: ${(early / 1e6).toFixed(2)} and ${(late / 1e6).toFixed(2)} MB, ${((late / early - 1) * 100).toFixed(1)}% more`,
    );
  });
}
