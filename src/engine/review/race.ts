/** The story of a game, told in hits. It is made from the shots alone. */
import { bySeat, otherSeat, type BySeat, type Seat } from '../events.ts';
import type { Shot } from '../game.ts';
import { fleetSquares, type FleetRules } from '../rules.ts';

/** Each side's hits before the first shot and after every shot, whoever fired it. */
export type Race = readonly BySeat<number>[];

export function raceOf(shots: readonly Shot[]): Race {
  let score: BySeat<number> = [0, 0];
  const race = [score];
  for (const { seat: shooter, outcome } of shots) {
    const before = score;
    score = bySeat((seat) => before[seat] + Number(seat === shooter && outcome !== 'miss'));
    race.push(score);
  }
  return race;
}

function leadOf(score: BySeat<number>, seat: Seat): number {
  return score[seat] - score[otherSeat(seat)];
}

/** A hit that is worth pointing out. */
export interface Moment {
  /** Its place in the race. */
  readonly at: number;
  /** Its number among the shooter's own shots, from 1. */
  readonly shot: number;
  /** Null for a hit that neither found nor sank a ship, and for a ship that never sank. */
  readonly ship: { readonly deed: 'found' | 'sank'; readonly length: number } | null;
}

function momentOf(shots: readonly Shot[], hit: Shot): Moment {
  const own = shots.filter(({ seat }) => seat === hit.seat);
  const place = { at: shots.indexOf(hit) + 1, shot: own.indexOf(hit) + 1 };
  if (hit.outcome === 'sunk') return { ...place, ship: { deed: 'sank', length: hit.ship.length } };
  const wrecks = own.flatMap((shot) => (shot.outcome === 'sunk' ? [shot.ship] : []));
  const ship = wrecks.find((wreck) => wreck.includes(hit.square));
  const found = ship && own.find(({ square }) => ship.includes(square)) === hit;
  return { ...place, ship: found ? { deed: 'found', length: ship.length } : null };
}

export interface TurningPoint extends Moment {
  /** It was the first hit of the game. */
  readonly first: boolean;
}

/** The hit that put `seat` ahead for the rest of the game. Null if it did not end ahead. */
export function turningPoint(shots: readonly Shot[], seat: Seat): TurningPoint | null {
  const hit = shots[raceOf(shots).findLastIndex((score) => leadOf(score, seat) <= 0)];
  if (!hit) return null;
  return { ...momentOf(shots, hit), first: hit === shots.find(({ outcome }) => outcome !== 'miss') };
}

export interface Search extends Moment {
  readonly misses: number;
}

/** In a solo hunt, the hit that ended the longest run of misses. Null if no hit followed a miss. */
export function longestSearch(shots: readonly Shot[]): Search | null {
  let longest: Search | null = null;
  let [misses, most] = [0, 0];
  for (const shot of shots) {
    if (shot.outcome === 'miss') {
      misses++;
      continue;
    }
    if (misses > most) [longest, most] = [{ ...momentOf(shots, shot), misses }, misses];
    misses = 0;
  }
  return longest;
}

/** `close` counts the hits that were missing, `led` the widest lead, `sank` ships and `hit` hits. */
export interface Consolation {
  readonly kind: 'close' | 'led' | 'sank' | 'hit';
  readonly count: number;
}

/** A defeat is close when no more than this share of the fleet's squares was left to hit. */
const CLOSE_SHARE = 0.25;
const NOTABLE_LEAD = 3;

/** The best that can truly be said of a lost game. Null where no shot hit. */
export function consolationOf(rules: FleetRules, shots: readonly Shot[], loser: Seat): Consolation | null {
  const race = raceOf(shots);
  const hits = race.at(-1)?.[loser] ?? 0;
  const missing = fleetSquares(rules) - hits;
  const lead = Math.max(...race.map((score) => leadOf(score, loser)));
  const sunk = shots.filter(({ seat, outcome }) => seat === loser && outcome === 'sunk').length;
  const wasRace = shots.some(({ seat }) => seat !== loser);
  if (missing <= CLOSE_SHARE * fleetSquares(rules)) return { kind: 'close', count: missing };
  if (wasRace && lead >= NOTABLE_LEAD) return { kind: 'led', count: lead };
  if (sunk > 0) return { kind: 'sank', count: sunk };
  return hits > 0 ? { kind: 'hit', count: hits } : null;
}
