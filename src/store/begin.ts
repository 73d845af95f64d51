import type { Lineup } from '../match/match.ts';
import type { Placed } from './draft.ts';
import { notify } from './notices.ts';
import { hasSavedMatch } from './slots.ts';

/** Starts a match in an empty slot. The code that runs matches loads only now, to keep the first screen light. */
export function beginMatch(slot: string, lineup: Lineup, placed: Placed | null): void {
  import('./match/match-store.ts').then(
    ({ matchStore }) => hasSavedMatch(slot) || matchStore(slot).begin(lineup, placed),
    () => notify('load-failed'),
  );
}
