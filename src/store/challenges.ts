import { formatChallenge, seededRandom, type Challenge, type OpenedScore } from '../engine/internal.ts';
import { newMatch, type Match } from '../match/match.ts';
import { cleanName } from '../match/participants.ts';
import { isUnderway, savedHunts, type Quarry } from './hunts.ts';
import { forgetSlot } from './slots.ts';

const PREFIX = 'challenge.';

/** Hunts under way are all kept. Of the rest, so many are, so that a link opened again shows its score. */
const SPARE_HUNTS_KEPT = 30;

/** The slot is named after the link, so each challenge finds its own hunt and no other. */
export function challengeQuarry(challenge: Challenge): Quarry {
  const { rules, fleet, hider } = challenge;
  return { slot: PREFIX + formatChallenge(challenge), rules, fleet, name: cleanName(hider), practice: false };
}

export interface HuntUnderway {
  /** What follows the page's name in its link. */
  readonly code: string;
  readonly hider: string;
  readonly shots: number;
}

export function huntsUnderway(): HuntUnderway[] {
  return savedHunts(PREFIX)
    .filter(({ game }) => isUnderway(game))
    .map(({ slot, match: { seats }, game }) => ({
      code: slot.slice(PREFIX.length),
      hider: seats[1].kind === 'quarry' ? seats[1].name : '',
      shots: game.shots.length,
    }));
}

/** Clears away the oldest hunts that are over or were never begun, but never the one in `keep`. */
export function tidyChallenges(keep: string): void {
  const spare = savedHunts(PREFIX).filter(({ slot, game }) => slot !== keep && !isUnderway(game));
  for (const { slot } of spare.slice(SPARE_HUNTS_KEPT)) forgetSlot(slot);
}

/** A friend's hunt as a match that can be reviewed. It is never saved. */
export function matchOfScore({ rules, hider, hunter, shots, game }: OpenedScore): Match {
  const seats = [
    { kind: 'human', name: hunter },
    { kind: 'quarry', name: hider },
  ] as const;
  return { ...newMatch({ rules, seats }, seededRandom(...shots), Date.now()), log: game.log };
}
