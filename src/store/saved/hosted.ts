import * as v from 'valibot';
import { wholeNumber } from '../../engine/internal.ts';
import { DAYS_A_MOVE, playerSecretSchema, QUICK_PRESETS, ROOM_FORMATS } from '../../match/hosted/protocol.ts';
import type { QuickPreset, RoomFormat } from '../../match/hosted/protocol.ts';
import { defineFormat, withDefaults } from '../format.ts';
import { persisted, type Persisted } from '../persisted.ts';
import { discardDrafts } from './drafts.ts';
import { forgetSlot, IDENTITY, ONLINE_SLOT } from '../slots.ts';
import { storedNames } from '../storage.ts';

/** Whoever has the secret can play as its owner and read their fleets, and backup files get passed around. */
export const identityFormat = defineFormat({
  name: IDENTITY,
  empty: null,
  schema: v.object({ secret: playerSecretSchema }),
  isPrivate: () => true,
});

export const identity = persisted(identityFormat);

export interface Choices {
  readonly days: (typeof DAYS_A_MOVE)[number];
  readonly preset: QuickPreset;
  readonly format: RoomFormat;
}

const DEFAULT_CHOICES: Choices = { days: 3, preset: 'standard', format: 'knockout' };

export const choicesFormat = defineFormat({
  name: 'hosted-choices',
  empty: DEFAULT_CHOICES,
  schema: withDefaults<Choices>(
    v.object({
      days: v.picklist(DAYS_A_MOVE),
      preset: v.picklist(QUICK_PRESETS),
      format: v.picklist(ROOM_FORMATS),
    }),
    DEFAULT_CHOICES,
  ),
});

/** What the player last chose for a game by turns, a quick match and a tournament. */
export const choices = persisted(choicesFormat);

export function choose(change: Partial<Choices>): void {
  choices.set({ ...choices.getState(), ...change });
}

/** The number of the opponent's latest reaction that has been shown, since the server keeps it for good. */
export const reactionFormat = defineFormat({
  name: 'reaction',
  keyed: true,
  empty: 0,
  schema: wholeNumber(0),
  isPrivate: () => true,
});

export function shownReaction(id: string): Persisted<number, number> {
  return persisted(reactionFormat, slotOfGame(id));
}

/** The slot holds as much of the game as has been shown here, with any salvo being marked or shot not yet taken. */
export function slotOfGame(id: string): string {
  return ONLINE_SLOT + id;
}

/** Every hosted game is placed in this one slot, so that no draft outlives an invite that was never accepted. */
export const PLACING_SLOT = `${ONLINE_SLOT}hosted`;

export function discardHostedDraft(): void {
  discardDrafts(PLACING_SLOT);
}

export function forgetGame(id: string): void {
  forgetSlot(slotOfGame(id));
  shownReaction(id).set(null);
}

/** The hosted games of which anything is stored here. */
export function storedGames(): Set<string> {
  return new Set(storedNames().flatMap((name) => /^\w+\.online\.([0-9a-f]{24})$/.exec(name)?.[1] ?? []));
}
