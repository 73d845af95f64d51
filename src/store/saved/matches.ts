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
import { abilitiesOf } from '../../match/abilities.ts';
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
  // A game since finished is never reopened.
  isOutdated: (brought, recordKeys) => isUnfinished(brought) && recordKeys.has(recordKeyOf(brought.match)),
  // A game in progress here always stays. A finished one gives up its slot to one in progress, unless it is a
  // solo hunt, which gets no second try that way.
  merge(here, brought) {
    const givesWay =
      !isUnfinished(here) && !abilitiesOf(here.match).solo && here.match.id !== brought.match.id;
    return givesWay && isUnfinished(brought) ? brought : here;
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
