/**
 * A slot holds one game in progress, so that each mode keeps its own. One tab at a time may write to it:
 * the tab that opened it last. This needs no Web Locks, which plain HTTP lacks.
 */
import { create } from 'zustand';
import { platform } from './platform.ts';
import { readText, watchName, writeText } from './storage.ts';

export type SlotStatus = 'empty' | 'underway' | 'elsewhere';

/** The slots that this tab has on screen. */
export const useSlots = create<Readonly<Record<string, SlotStatus | undefined>>>(() => ({}));

/** The name of the matches' format. The first screen asks whether a match is saved without loading the code to read one. */
export const MATCH = 'match';
const TAB = 'tab';
export const ONLINE_SLOT = 'online.';
/** The name of the secret for hosted games, which the first screen looks for in the same way. */
export const IDENTITY = 'identity';

let tabId: string | null = null;

export function thisTab(): string {
  return (tabId ??= platform().random().toString(36).slice(2));
}

/** A seat's keys never leave its device, and its match and drafts are no use without them. */
export function isOnlineSlot(slot: string): boolean {
  return slot.startsWith(ONLINE_SLOT);
}

export function hasSavedMatch(slot: string): boolean {
  return readText(`${MATCH}.${slot}`) !== null;
}

export function ownsSlot(slot: string): boolean {
  const owner = readText(`${TAB}.${slot}`);
  return owner === null || owner === tabId;
}

export function takeSlot(slot: string): void {
  writeText(`${TAB}.${slot}`, thisTab());
}

/** Removes the slot's match, and any tab's claim to it. */
export function forgetSlot(slot: string): void {
  for (const name of [MATCH, TAB]) writeText(`${name}.${slot}`, null);
}

/** Takes the slot and keeps its status up to date, until the returned function is called. */
export function holdSlot(slot: string): () => void {
  const refresh = (): void =>
    useSlots.setState({ [slot]: !ownsSlot(slot) ? 'elsewhere' : hasSavedMatch(slot) ? 'underway' : 'empty' });
  const watches = [MATCH, TAB].map((name) => watchName(`${name}.${slot}`, refresh));
  takeSlot(slot);
  return () => {
    for (const stop of watches) stop();
    useSlots.setState({ [slot]: undefined });
  };
}
