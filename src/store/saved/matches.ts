import * as v from 'valibot';
import {
  audit,
  fleetFault,
  LIMITS,
  listOf,
  refined,
  SEATS,
  secretSchema,
  squareSchema,
  wholeNumber,
  withSeat,
} from '../../engine/internal.ts';
import { gameOf, matchSchema } from '../../match/match.ts';
import type { SavedMatch } from '../../match/state.ts';
import { defineFormat } from '../format.ts';
import { persisted, type Persisted } from '../persisted.ts';
import { recordKeyOf } from '../records/summary.ts';
import { isOnlineSlot, MATCH } from '../slots.ts';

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
      limit: v.optional(wholeNumber(0)),
    }),
    paused: v.boolean(),
  }),
  isPlayable,
  'a legal log that agrees with the fleets',
);

function isUnfinished({ match }: SavedMatch): boolean {
  return !gameOf(match)?.ending;
}

export const matchFormat = defineFormat({
  name: MATCH,
  keyed: true,
  empty: null,
  schema: savedMatchSchema,
  isPrivate: isOnlineSlot,
  isOutdated: (saved, recordKeys) => recordKeys.has(recordKeyOf(saved.match)) && isUnfinished(saved),
  supersedes(one, other) {
    // A finished game is in the records, so it gives up its slot. A hunt for a set fleet gets no second try that way.
    const hasSetFleet = other.match.seats.some(({ kind }) => kind === 'quarry');
    if (one.match.id !== other.match.id) return !isUnfinished(other) && !hasSetFleet;
    const start = one.match.log.slice(0, other.match.log.length);
    return (
      JSON.stringify(start) === JSON.stringify(other.match.log) || (isUnfinished(other) && !isUnfinished(one))
    );
  },
});

/** It holds the hidden fleets, so no component may read it. */
export function savedMatch(slot: string): Persisted<SavedMatch> {
  return persisted(matchFormat, slot);
}

export function hasUnfinishedMatch(slot: string): boolean {
  const saved = savedMatch(slot).getState();
  return saved !== null && isUnfinished(saved);
}
