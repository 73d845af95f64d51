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
