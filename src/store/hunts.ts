import { saltFleet, soloRules, type Fleet, type FleetRules, type Game } from '../engine/internal.ts';
import { newMatch } from '../match/match.ts';
import { matchStore } from './match-store.ts';
import { gameOf, storedMatch, type SavedMatch } from './saved/matches.ts';
import { platform } from './platform.ts';
import { useSettings } from './saved/settings.ts';
import { hasSavedMatch, matchNameOf } from './slots.ts';
import { load, storedNames, writeText } from './storage.ts';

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

export interface SavedHunt extends SavedMatch {
  readonly slot: string;
  readonly game: Game;
}

/** Starts the hunt, unless its slot already holds one. */
export function beginHunt({ slot, rules, fleet, name, practice }: Quarry): void {
  if (hasSavedMatch(slot)) return;
  const { random } = platform();
  const hunter = { kind: 'human', name: useSettings.getState().names[0] } as const;
  const lineup = { rules: soloRules(rules), seats: [hunter, { kind: 'quarry', name }] } as const;
  const match = newMatch(lineup, random, Date.now());
  matchStore(slot).start({ ...match, practice }, [null, saltFleet(fleet, random)]);
}

export function savedHunt(slot: string): SavedHunt | null {
  const saved = load(storedMatch(slot));
  const game = saved && gameOf(saved.match);
  return game && { ...saved, slot, game };
}

/** The hunts whose slots start with `prefix`, the latest first. */
export function savedHunts(prefix: string): SavedHunt[] {
  const start = matchNameOf(prefix);
  return storedNames()
    .filter((name) => name.startsWith(start))
    .flatMap((name) => savedHunt(prefix + name.slice(start.length)) ?? [])
    .toSorted((one, other) => other.match.startedAt - one.match.startedAt);
}

export function isUntouched({ shots, ending }: Game): boolean {
  return shots.length === 0 && !ending;
}

export function isUnderway({ shots, ending }: Game): boolean {
  return shots.length > 0 && !ending;
}

export function forgetHunt(slot: string): void {
  writeText(matchNameOf(slot), null);
  writeText(`tab.${slot}`, null);
}
