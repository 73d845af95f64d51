/** Starting a mission, and starting it again. */
import { draftOf, isDuel, shuffleFleet, type Fleet } from '../../engine/internal.ts';
import { newAttempt } from '../../match/campaign/attempt.ts';
import type { Mission } from '../../match/campaign/missions.ts';
import { matchStore } from '../match-store.ts';
import { platform } from '../platform.ts';
import { createDraftStore, type Placed } from '../saved/drafts.ts';
import { getSettings } from '../saved/settings.ts';
import { forgetSlot, hasSavedMatch } from '../slots.ts';
import { isUnderway, slotOf } from './progress.ts';

function start(mission: Mission, placed: Placed | null): void {
  const [name] = getSettings().names;
  const { match, secrets } = newAttempt(mission, name, placed?.fleet ?? null, platform().random, Date.now());
  matchStore(slotOf(mission)).runner.start(match, secrets, placed?.placedForYou);
}

/** Starts the mission, unless its slot already holds an attempt. */
export function beginMission(mission: Mission, placed: Placed | null): void {
  if (!hasSavedMatch(slotOf(mission))) start(mission, placed);
}

/** Straight into another battle. The player's ships stay where they were, unless the enemy would remember that. */
export function retryMission(mission: Mission, fleet: Fleet | null): void {
  const { rules, level } = mission;
  if (!isDuel(rules)) start(mission, null);
  else if (fleet && level !== 'admiral') start(mission, { fleet, placedForYou: 0 });
  else start(mission, { fleet: shuffleFleet(rules, platform().random), placedForYou: rules.lengths.length });
}

/** Back to placing, with the ships as they were. */
export function placeAgain(mission: Mission, fleet: Fleet): void {
  const slot = slotOf(mission);
  matchStore(slot).runner.discard();
  const { move } = createDraftStore(slot, 0, mission.rules).getState();
  draftOf(mission.rules, fleet).forEach(({ squares }, index) => move(index, squares));
}

/** Makes way for a new attempt. One that is under way stays. */
export function clearFinished(mission: Mission): void {
  if (!isUnderway(mission)) forgetSlot(slotOf(mission));
}
