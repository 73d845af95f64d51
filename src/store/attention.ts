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

/** A longer gap means that the device slept, which is not time spent playing. */
const LONGEST_TICK_MS = 2000;

export interface Ticker {
  /** Null stops the timer until a period is set again. */
  readonly setPeriod: (milliseconds: number | null) => void;
  readonly stop: () => void;
}

/** Reports the time that passes while the player can see the game. While they cannot, no timer runs. */
export function createTicker(onTick: (milliseconds: number) => void, onHidden: () => void): Ticker {
  let wanted: number | null = null;
  let running: number | null = null;
  let timer: ReturnType<typeof setInterval> | undefined;

  function setPeriod(milliseconds: number | null): void {
    wanted = milliseconds;
    const period = isAway() ? null : wanted;
    if (period === running) return;
    running = period;
    clearInterval(timer);
    if (period === null) return;
    let last = Date.now();
    timer = setInterval(() => {
      // In whole periods, with the rest carried over, so that a late timer makes no clock skip a second.
      const passed = Math.round((Date.now() - last) / period) * period;
      last += passed;
      onTick(Math.min(LONGEST_TICK_MS, Math.max(0, passed)));
    }, period);
  }

  const unsubscribe = useAttention.subscribe(({ hidden }, before) => {
    setPeriod(wanted);
    if (hidden && !before.hidden) onHidden();
  });
  function stop(): void {
    unsubscribe();
    setPeriod(null);
  }
  return { setPeriod, stop };
}
