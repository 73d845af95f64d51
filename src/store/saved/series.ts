import * as v from 'valibot';
import { seatSchema, secretSchema, wholeNumber, type Schema, type Seat } from '../../engine/internal.ts';
import { nameSchema } from '../../match/match.ts';
import type { InviteAddress } from '../../match/online/invite.ts';
import { keySchema, termsSchema } from '../../match/online/messages.ts';
import { GUEST, guestSeries, HOST, hostSeries, type Series } from '../../match/online/series.ts';
import { discardDrafts } from './drafts.ts';
import { hasUnfinishedMatch } from './matches.ts';
import { platform } from '../platform.ts';
import { useSettings } from './settings.ts';
import { matchNameOf } from '../slots.ts';
import { decode, load, readText, save, storedNames, writeText, type Stored } from '../storage.ts';

/** Past this many, the series left longest ago is forgotten; one with a battle under way goes last. */
export const MAX_SERIES = 12;

/** A series between battles that nobody has opened for this long is no longer what `#/online` leads back to. */
const RECENT_MS = 12 * 60 * 60 * 1000;

const PREFIX = 'series.';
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
  return `online.${invite}.${seat}`;
}

/** It holds the key to a seat, so it has no place in a backup. */
export function storedSeries(slot: string): Stored<Series> {
  return { name: PREFIX + slot, version: 1, schema: seriesSchema };
}

/** The seat in which an address opens, or `ask` for this browser's own invite while it is still free. */
export function seatFor({ invite, hosting }: InviteAddress): Seat | 'ask' {
  const hosted = storedSeries(slotOf({ invite, seat: HOST }));
  const text = readText(hosted.name);
  if (text === null) return GUEST;
  if (hosting) return HOST;
  if (readText(storedSeries(slotOf({ invite, seat: GUEST })).name) !== null) return GUEST;
  const series = decode(hosted, text);
  return series.ok && !series.value.pair ? 'ask' : HOST;
}

export function forgetSeries(place: Place): void {
  const slot = slotOf(place);
  for (const name of [storedSeries(slot).name, matchNameOf(slot), `tab.${slot}`]) writeText(name, null);
  discardDrafts(slot);
}

/** The latest first. */
function allSeries(): Series[] {
  return storedNames()
    .filter((name) => name.startsWith(PREFIX))
    .flatMap((name) => load(storedSeries(name.slice(PREFIX.length))) ?? [])
    .toSorted((a, b) => b.activeAt - a.activeAt);
}

function isFighting(series: Series): boolean {
  return series.playing && hasUnfinishedMatch(slotOf(series));
}

export function unfinishedBattles(): Series[] {
  return allSeries().filter(isFighting);
}

function keep(series: Series): Series {
  const ranked = allSeries().toSorted((a, b) => Number(isFighting(b)) - Number(isFighting(a)));
  ranked.slice(MAX_SERIES - 1).forEach(forgetSeries);
  save(storedSeries(slotOf(series)), series);
  return series;
}

export function newInvite(): Series {
  return keep(hostSeries(useSettings.getState().rules, platform().random, Date.now()));
}

/** A new guest's key is saved before the first knock, so that a reload cannot lose a seat already given. */
export function seriesAt(place: Place): Series | null {
  const saved = load(storedSeries(slotOf(place)));
  return (
    saved ?? (place.seat === GUEST ? keep(guestSeries(place.invite, platform().random, Date.now())) : null)
  );
}

/** Where `#/online` leads: the latest series that is in battle, or recent and left by neither; else a new invite. */
export function currentSeries(): Series {
  const isOpen = ({ left, seat, pair, friend, activeAt }: Series): boolean =>
    !left && !friend?.left && (seat === HOST || pair !== null) && Date.now() - activeAt < RECENT_MS;
  return allSeries().find((series) => isFighting(series) || isOpen(series)) ?? newInvite();
}
