import { bySeat, seededRandom, withNewIslands } from '../../engine/internal.ts';
import type { BySeat, Random, Rules, Seat, Secret } from '../../engine/internal.ts';
import type { Match } from '../match.ts';
import { drawTitles, type Participant } from '../participants.ts';
import { newKeyPair, type KeyPair } from './keys.ts';
import type { Terms } from './messages.ts';
import { inviteRoom } from './relay-protocol.ts';

export const HOST: Seat = 0;
export const GUEST: Seat = 1;

export interface Pair {
  /** The friend's public key. */
  readonly key: string;
  readonly shared: string;
}

/** One seat's side of all the games played under one invite. The log of the game in hand is kept apart. */
export interface Series {
  readonly invite: string;
  readonly seat: Seat;
  readonly keys: KeyPair;
  readonly pair: Pair | null;
  /** Null until the friend has been heard in the private room. */
  readonly friend: { readonly name: string; readonly left: boolean } | null;
  /** Set by the host. Null for a guest who has not heard them yet. */
  readonly terms: Terms | null;
  /** How many games have gone before. */
  readonly round: number;
  readonly wins: BySeat<number>;
  readonly fleet: { readonly secret: Secret; readonly placedForYou: number } | null;
  readonly playing: boolean;
  /** This side has offered another game. */
  readonly rematch: boolean;
  /** This side has left. The series is kept for its result, and to tell the friend. */
  readonly left: boolean;
  /** Time for which this side has been off the network since the friend last vouched for it. */
  readonly awayMs: number;
  /** When `awayMs` was last brought up to date. */
  readonly activeAt: number;
}

const NEW_ROUND = { fleet: null, playing: false, rematch: false } as const;

function newSeries(seat: Seat, invite: string, keys: KeyPair, terms: Terms | null, now: number): Series {
  const unpaired = { pair: null, friend: null, round: 0, wins: [0, 0], left: false, awayMs: 0 } as const;
  return { invite, seat, keys, terms, activeAt: now, ...unpaired, ...NEW_ROUND };
}

/** The invite is a hash of the host's public key, so nobody else with the link can pose as the host. */
export function hostSeries(rules: Rules, random: Random, now: number): Series {
  const keys = newKeyPair(random);
  return newSeries(
    HOST,
    inviteRoom(keys.public),
    keys,
    { revision: 0, rules: withNewIslands(rules, random) },
    now,
  );
}

export function guestSeries(invite: string, random: Random, now: number): Series {
  return newSeries(GUEST, invite, newKeyPair(random), null, now);
}

/** Random islands follow from the last ones, so both sides draw the same without a new revision of the terms. */
export function nextRound({ round, wins, terms }: Series, winner: Seat): Partial<Series> {
  return {
    ...NEW_ROUND,
    round: round + 1,
    wins: bySeat((seat) => wins[seat] + Number(seat === winner)),
    terms: terms && { ...terms, rules: withNewIslands(terms.rules) },
  };
}

export function openerOf({ round }: Series): Seat {
  return round % 2 === 0 ? HOST : GUEST;
}

/** The titles are drawn from the invite, so that both sides draw the same. */
export function seatsOf({ invite, seat, friend }: Series, name: string): BySeat<Participant> {
  const titles = drawTitles(seededRandom(parseInt(invite.slice(0, 8), 16)));
  return bySeat((each) =>
    each === seat
      ? { kind: 'human', name, title: titles[each] }
      : { kind: 'remote', name: friend?.name ?? '', title: titles[each] },
  );
}

export function matchOf(series: Series, rules: Rules, name: string, now: number): Match {
  return {
    id: `online-${series.keys.public.slice(0, 16)}-${series.round}`,
    rules,
    opener: openerOf(series),
    seats: seatsOf(series, name),
    wins: series.wins,
    log: [],
    startedAt: now,
    elapsedMs: 0,
    practice: false,
    sideBySide: false,
  };
}
