import { create } from 'zustand';
import { platform } from './platform.ts';
import { readText, watchName, writeText } from './storage.ts';
import type { Lineup } from '../match/match.ts';
import type { Placed } from './saved/drafts.ts';
import { notify } from './notices.ts';

/**
 * A slot holds one game in progress, so that each mode keeps its own. One tab at a time may write to it:
 * the tab that opened it last. This needs no Web Locks, which plain HTTP lacks.
 */
export type SlotStatus = 'empty' | 'underway' | 'elsewhere';

/** The slots that this tab has on screen. */
export const useSlots = create<Readonly<Record<string, SlotStatus | undefined>>>(() => ({}));

let tabId: string | null = null;

export function matchNameOf(slot: string): string {
  return `match.${slot}`;
}

export function hasSavedMatch(slot: string): boolean {
  return readText(matchNameOf(slot)) !== null;
}

export function ownsSlot(slot: string): boolean {
  const owner = readText(`tab.${slot}`);
  return owner === null || owner === tabId;
}

export function refreshSlot(slot: string): void {
  useSlots.setState({ [slot]: !ownsSlot(slot) ? 'elsewhere' : hasSavedMatch(slot) ? 'underway' : 'empty' });
}

export function takeSlot(slot: string): void {
  tabId ??= platform().random().toString(36).slice(2);
  writeText(`tab.${slot}`, tabId);
  refreshSlot(slot);
}

/** Takes the slot and watches for another tab taking it back, until the returned function is called. */
export function holdSlot(slot: string): () => void {
  takeSlot(slot);
  const stopWatching = watchName(`tab.${slot}`, () => refreshSlot(slot));
  return () => {
    stopWatching();
    useSlots.setState({ [slot]: undefined });
  };
}

/** Starts a match in an empty slot. The code that runs matches loads only now, to keep the first screen light. */
export function beginMatch(slot: string, lineup: Lineup, placed: Placed | null): void {
  import('./match-store.ts').then(
    ({ matchStore }) => hasSavedMatch(slot) || matchStore(slot).begin(lineup, placed),
    () => notify('load-failed'),
  );
}
