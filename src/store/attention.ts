import { create } from 'zustand';

/** Whether the player can see the game. Clocks stop while they cannot. */
interface Attention {
  readonly dialogs: number;
  readonly hidden: boolean;
}

export const useAttention = create<Attention>(() => ({ dialogs: 0, hidden: false }));

/** Counts a dialog as open until the returned function is called. */
export function countDialog(): () => void {
  const add = (change: number): void =>
    useAttention.setState(({ dialogs }) => ({ dialogs: dialogs + change }));
  add(1);
  return () => add(-1);
}

export function isAway({ dialogs, hidden }: Attention = useAttention.getState()): boolean {
  return hidden || dialogs > 0;
}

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
