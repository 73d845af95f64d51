import { useEffect } from 'react';
import { create } from 'zustand';
import type { Rules } from '../../engine/internal.ts';

export type DialogName = 'menu' | 'settings' | 'help' | 'start-over';

/** What the menu and the help need to know of the game behind them. */
export interface GameOnScreen {
  readonly rules: Rules | null;
  /** Starting over would throw a battle away, so it asks first. */
  readonly inBattle: boolean;
  /** Starting over resigns. */
  readonly resigns?: boolean;
  readonly startOver: (() => void) | null;
}

export const useDialogs = create<{ readonly open: DialogName | null; readonly game: GameOnScreen | null }>(
  () => ({ open: null, game: null }),
);

export function openDialog(open: DialogName): void {
  useDialogs.setState({ open });
}

export function closeDialog(): void {
  useDialogs.setState({ open: null });
}

export function useGameOnScreen(game: GameOnScreen): void {
  useEffect(() => {
    useDialogs.setState({ game });
    return () => useDialogs.setState({ game: null });
  });
}
