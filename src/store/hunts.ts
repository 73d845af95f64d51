import type { Fleet, FleetRules, Game } from '../engine/internal.ts';
import { gameOf, type Match } from '../match/match.ts';
import { storedKeys } from './persisted.ts';
import { matchFormat, savedMatch } from './saved/matches.ts';

/** A fleet to be hunted. Each has a slot of its own, so that no hunt ever replaces another. */
export interface Quarry {
  readonly slot: string;
  readonly rules: FleetRules;
  readonly fleet: Fleet;
  /** Who hid it, or empty. */
  readonly name: string;
  /** Keeps the hunt out of the records. */
  readonly practice: boolean;
}

export interface SavedHunt {
  readonly slot: string;
  readonly match: Match;
  readonly game: Game;
}

export function savedHunt(slot: string): SavedHunt | null {
  const match = savedMatch(slot).getState()?.match;
  const game = match && gameOf(match);
  return game ? { slot, match, game } : null;
}

/** The hunts whose slots start with `prefix`, the latest first. */
export function savedHunts(prefix: string): SavedHunt[] {
  return storedKeys(matchFormat)
    .filter((slot) => slot.startsWith(prefix))
    .flatMap((slot) => savedHunt(slot) ?? [])
    .toSorted((one, other) => other.match.startedAt - one.match.startedAt);
}

export function isUntouched({ shots, ending }: Game): boolean {
  return shots.length === 0 && !ending;
}

export function isUnderway({ shots, ending }: Game): boolean {
  return shots.length > 0 && !ending;
}
