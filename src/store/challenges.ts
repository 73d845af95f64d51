import {
  formatChallenge,
  placedShips,
  sameShip,
  seededRandom,
  type Challenge,
  type OpenedScore,
} from '../engine/internal.ts';
import { newMatch, type Match } from '../match/match.ts';
import { cleanName } from '../match/participants.ts';
import { CHALLENGE, savedHunts, type Quarry } from './hunts.ts';
import { renewIslands } from './islands.ts';
import { createDraftStore, discardDrafts } from './saved/drafts.ts';

/** Where the fleet that is being hidden for a friend is saved. */
export const DRAFT_SLOT = 'challenge';

/** The slot is named after the link, so each challenge finds its own hunt and no other. */
export function challengeQuarry(challenge: Challenge): Quarry {
  const { rules, fleet, hider } = challenge;
  return {
    slot: CHALLENGE + formatChallenge(challenge),
    rules,
    fleet,
    name: cleanName(hider),
    practice: false,
  };
}

export interface HuntUnderway {
  /** What follows the page's name in its link. */
  readonly code: string;
  readonly hider: string;
  readonly shots: number;
}

export function huntsUnderway(): HuntUnderway[] {
  return savedHunts(CHALLENGE).flatMap(({ slot, stage, hider, shots }) => {
    const code = slot.slice(CHALLENGE.length);
    return stage === 'underway' ? { code, hider, shots } : [];
  });
}

/** A fleet that has been hunted is no secret, so hiding starts afresh. Any other draft is left as it is. */
export function discardHuntedDraft({ rules, fleet }: Challenge): void {
  const placed = placedShips(createDraftStore(DRAFT_SLOT, 0, rules).getState().draft);
  if (!fleet.every((ship) => placed.some((other) => sameShip(ship, other)))) return;
  discardDrafts(DRAFT_SLOT);
  renewIslands('challenge');
}

/** A friend's hunt as a match that can be reviewed. It is never saved. */
export function matchOfScore({ rules, hider, hunter, shots, game }: OpenedScore): Match {
  const seats = [
    { kind: 'remote', name: hunter },
    { kind: 'quarry', name: hider },
  ] as const;
  return { ...newMatch({ rules, seats }, seededRandom(...shots), Date.now()), log: game.log };
}
