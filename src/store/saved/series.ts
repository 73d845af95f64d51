import * as v from 'valibot';
import { seatSchema, secretSchema, wholeNumber, type Schema, type Seat } from '../../engine/internal.ts';
import { nameSchema } from '../../match/match.ts';
import type { InviteAddress } from '../../match/online/invite.ts';
import { keySchema, termsSchema } from '../../match/online/messages.ts';
import { GUEST, guestSeries, HOST, hostSeries, type Series } from '../../match/online/series.ts';
import { defineFormat } from '../format.ts';
import { persisted, storedKeys, type Persisted } from '../persisted.ts';
import { platform } from '../platform.ts';
import { forgetSlot, ONLINE_SLOT } from '../slots.ts';
import { discardDrafts } from './drafts.ts';
import { hasUnfinishedMatch } from './matches.ts';
import { rulesFor } from './settings.ts';

/** Past this many, one must be forgotten. */
export const MAX_SERIES = 12;

/** A series between battles that nobody has opened for this long is no longer listed among the player's games. */
const RECENT_MS = 12 * 60 * 60 * 1000;

const count = wholeNumber(0);

const seriesSchema: Schema<Series> = v.object({
  invite: v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/)),
  seat: seatSchema,
  keys: v.object({ secret: keySchema, public: keySchema }),
  pair: v.nullable(v.object({ key: keySchema, shared: keySchema })),
  friend: v.nullable(v.object({ name: nameSchema, left: v.boolean() })),
  terms: v.nullable(termsSchema),
  round: count,
  wins: v.tuple([count, count]),
  fleet: v.nullable(v.object({ secret: secretSchema, placedForYou: count })),
  playing: v.boolean(),
  rematch: v.boolean(),
  left: v.boolean(),
  awayMs: count,
  activeAt: count,
});

export interface Place {
  readonly invite: string;
  readonly seat: Seat;
}

/** Each seat of each invite has a slot of its own, so opening one invite never disturbs another. */
export function slotOf({ invite, seat }: Place): string {
  return `${ONLINE_SLOT}${invite}.${seat}`;
}

export const seriesFormat = defineFormat({
  name: 'series',
  keyed: true,
  empty: null,
  schema: seriesSchema,
  // It holds the key to a seat.
  isPrivate: () => true,
});

export function savedSeries(place: Place): Persisted<Series> {
  return persisted(seriesFormat, slotOf(place));
}

/** The seat in which an address opens, or `ask` for this browser's own invite while it is still free. */
export function seatFor({ invite, hosting }: InviteAddress): Seat | 'ask' {
  const holds = (seat: Seat): boolean => storedKeys(seriesFormat).includes(slotOf({ invite, seat }));
  if (!holds(HOST)) return GUEST;
  if (hosting) return HOST;
  if (holds(GUEST)) return GUEST;
  return savedSeries({ invite, seat: HOST }).getState()?.pair === null ? 'ask' : HOST;
}

export function forgetSeries(place: Place): void {
  savedSeries(place).set(null);
  forgetSlot(slotOf(place));
  discardDrafts(slotOf(place));
}

/** The latest first. */
export function allSeries(): Series[] {
  return storedKeys(seriesFormat)
    .flatMap((slot) => persisted(seriesFormat, slot).getState() ?? [])
    .toSorted((a, b) => b.activeAt - a.activeAt);
}

export function isFighting(series: Series): boolean {
  return series.playing && hasUnfinishedMatch(slotOf(series));
}

export function unfinishedBattles(): Series[] {
  return allSeries().filter(isFighting);
}

/** Nothing more can come of it, or it has not won a seat. */
function isSpent(series: Series): boolean {
  const { left, friend, seat, pair } = series;
  return left || (friend?.left === true && !isFighting(series)) || (seat !== HOST && !pair);
}

/** What one more series would push out: first any that are spent, last any in battle, and the oldest of each. */
function surplus(): Series[] {
  const worth = (series: Series): number => (isSpent(series) ? 0 : isFighting(series) ? 2 : 1);
  return allSeries()
    .toSorted((a, b) => worth(b) - worth(a))
    .slice(MAX_SERIES - 1);
}

/** A series that could still go on, and that the player must agree to forget before another is saved. */
export function seriesInTheWay(): Series | null {
  return surplus().findLast((series) => !isSpent(series)) ?? null;
}

function keep(series: Series): Series {
  surplus().filter(isSpent).forEach(forgetSeries);
  savedSeries(series).set(series);
  return series;
}

export function newInvite(): Series {
  return keep(hostSeries(rulesFor('online'), platform().random, Date.now()));
}

/** A new guest's key is saved before the first knock, so that a reload cannot lose a seat already given. */
export function seriesAt(place: Place): Series | null {
  const saved = savedSeries(place).getState();
  return (
    saved ?? (place.seat === GUEST ? keep(guestSeries(place.invite, platform().random, Date.now())) : null)
  );
}

/** The series in battle, and the recent ones that neither has left. The latest first. */
export function openSeries(): Series[] {
  return allSeries().filter(
    (series) => !isSpent(series) && (isFighting(series) || Date.now() - series.activeAt < RECENT_MS),
  );
}
