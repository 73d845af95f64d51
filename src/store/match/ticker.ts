import { isAway, useAttention } from '../attention.ts';

const TICK_MS = 200;

/** A longer gap means that the device slept, which is not time spent playing. */
const LONGEST_TICK_MS = 2000;

/** Reports the time that passes while the player can see the game, until the returned function is called. */
export function startTicker(onTick: (milliseconds: number) => void, onHidden: () => void): () => void {
  let last = Date.now();
  const timer = setInterval(() => {
    const passed = Math.min(LONGEST_TICK_MS, Math.max(0, Date.now() - last));
    last = Date.now();
    if (!isAway()) onTick(passed);
  }, TICK_MS);
  const unsubscribe = useAttention.subscribe(({ hidden }, before) => {
    last = Date.now();
    if (hidden && !before.hidden) onHidden();
  });
  return () => {
    clearInterval(timer);
    unsubscribe();
  };
}
