import { useEffect } from 'react';
import { create } from 'zustand';
import type { Rules } from '../../engine/internal.ts';

export type DialogName = 'menu' | 'settings' | 'help' | 'start-over';

/** The question to put before something is thrown away, in the current language. */
export interface Loss {
  readonly question: string;
  /** Says truly what would be lost. */
  readonly detail: string;
  /** The label of the button that goes ahead. */
  readonly yes: string;
}

/** What the menu and the help need to know of the game behind them. */
export interface GameOnScreen {
  readonly rules: Rules | null;
  /** What New game does. Null leaves this game as it is, and goes to the first screen. */
  readonly startOver: (() => void) | null;
  /** What `startOver` would throw away, or null if nothing. New game asks whenever there is a loss. */
  readonly loss: Loss | null;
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
