import * as v from 'valibot';
import {
  audit,
  fleetFault,
  LIMITS,
  listOf,
  refined,
  replay,
  SEATS,
  secretSchema,
  squareSchema,
  wholeNumber,
  withSeat,
} from '../../engine/internal.ts';
import type { BySeat, Game, Secret, Square } from '../../engine/internal.ts';
import { matchSchema, type Match } from '../../match/match.ts';
import { matchNameOf } from '../slots.ts';
import { load, type Stored } from '../storage.ts';

/** The turn in hand, which the log knows nothing of. */
export interface Turn {
  /** Squares chosen so far for a salvo. */
  readonly marked: readonly Square[];
  readonly hinted: boolean;
  /** Time on the shot clock. */
  readonly usedMs: number;
}

export const FRESH_TURN: Turn = { marked: [], hinted: false, usedMs: 0 };

export interface SavedMatch {
  readonly match: Match;
  readonly secrets: BySeat<Secret | null>;
  readonly turn: Turn;
  readonly paused: boolean;
}

/** Loading replays the log through the same rules as play. */
export function gameOf({ rules, opener, log }: Match): Game | null {
  const game = replay(rules, opener, log);
  return game.ok ? game.value : null;
}

function isPlayable({ match, secrets }: SavedMatch): boolean {
  const game = gameOf(match);
  return SEATS.every((seat) => {
    if (!game) return false;
    const secret = secrets[seat];
    if (game.commitments[seat] === null) return !secret || !fleetFault(secret.fleet, match.rules);
    if (match.seats[seat].kind === 'remote') return secret === null;
    return audit({ ...game, revealed: withSeat(game.revealed, seat, secret) }, seat).verdict === 'verified';
  });
}

const savedMatchSchema = refined<SavedMatch>(
  v.object({
    match: matchSchema,
    secrets: v.tuple([v.nullable(secretSchema), v.nullable(secretSchema)]),
    turn: v.object({
      marked: listOf(squareSchema, LIMITS.maxShips),
      hinted: v.boolean(),
      usedMs: wholeNumber(0),
    }),
    paused: v.boolean(),
  }),
  isPlayable,
  'a legal log that agrees with the fleets',
);

export function storedMatch(slot: string): Stored<SavedMatch> {
  return { name: matchNameOf(slot), version: 1, schema: savedMatchSchema };
}

export function hasUnfinishedMatch(slot: string): boolean {
  const saved = load(storedMatch(slot));
  return saved !== null && !gameOf(saved.match)?.ending;
}
