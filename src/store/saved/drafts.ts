import * as v from 'valibot';
import { createStore, type StoreApi } from 'zustand';
import {
  completeFleet,
  draftOf,
  emptyDraft,
  fleetRulesSchema,
  isAground,
  isStraight,
  LIMITS,
  listOf,
  moveDraftShip,
  placedShips,
  refined,
  sameFleetRules,
  shipSchema,
  shuffleFleet,
  wholeNumber,
} from '../../engine/internal.ts';
import type { Draft, Fleet, FleetRules, Seat, Ship } from '../../engine/internal.ts';
import { defineFormat } from '../format.ts';
import { persisted, type Persisted } from '../persisted.ts';
import { platform } from '../platform.ts';
import { isOnlineSlot } from '../slots.ts';

interface SavedDraft {
  readonly rules: FleetRules;
  readonly draft: Draft;
}

const savedDraftSchema = refined<SavedDraft>(
  v.object({
    rules: fleetRulesSchema,
    draft: listOf(
      v.object({ length: wholeNumber(1), squares: v.nullable(shipSchema), moved: wholeNumber(0) }),
      LIMITS.maxShips,
    ),
  }),
  ({ rules, draft }) =>
    draft.map((ship) => ship.length).join() === rules.lengths.join() &&
    draft.every(
      ({ length, squares }) => !squares || (squares.length === length && isStraight(squares, rules.size)),
    ),
  'ships that match the rules',
);

export const draftFormat = defineFormat({
  name: 'draft',
  keyed: true,
  empty: null,
  schema: savedDraftSchema,
  isPrivate: isOnlineSlot,
});

function savedDraft(slot: string, seat: Seat): Persisted<SavedDraft> {
  return persisted(draftFormat, `${slot}.${seat}`);
}

export function discardDrafts(slot: string): void {
  savedDraft(slot, 0).set(null);
  savedDraft(slot, 1).set(null);
}

/** A fleet from the placing screen. */
export interface Placed {
  readonly fleet: Fleet;
  /** How many of its ships were still in the dock, and were placed at random. */
  readonly placedForYou: number;
}

export interface DraftState {
  readonly draft: Draft;
  /** Null sends the ship back to the dock. */
  readonly move: (index: number, squares: Ship | null) => void;
  readonly shuffle: () => void;
  readonly clear: () => void;
  /** The whole fleet, with any ships from the dock placed at random. Null where there is no room for them. */
  readonly complete: () => Fleet | null;
}

/** Ships that still exist and still lie on water keep their places when the rules change. */
function adapt(saved: SavedDraft | null, rules: FleetRules): Draft {
  if (saved?.rules.size !== rules.size) return emptyDraft(rules);
  const afloat = placedShips(saved.draft).filter((ship) => !isAground(ship, rules));
  return sameFleetRules(saved.rules, rules) ? saved.draft : draftOf(rules, afloat);
}

/** One seat's fleet while it is being placed. The store lives only as long as that seat has the screen. */
export function createDraftStore(slot: string, seat: Seat, rules: FleetRules): StoreApi<DraftState> {
  const saved = savedDraft(slot, seat);
  return createStore<DraftState>((set, get) => {
    const keep = (draft: Draft): void => {
      set({ draft });
      const [{ size, touching, islands }, lengths] = [rules, draft.map((ship) => ship.length)];
      saved.set({ rules: { size, lengths, touching, ...(islands && { islands }) }, draft });
    };
    return {
      draft: adapt(saved.getState(), rules),
      move: (index, squares) => keep(moveDraftShip(get().draft, index, squares)),
      shuffle: () => keep(draftOf(rules, shuffleFleet(rules, platform().random))),
      clear: () => keep(emptyDraft(rules)),
      complete() {
        const fleet = completeFleet(rules, placedShips(get().draft), platform().random);
        if (fleet) keep(draftOf(rules, fleet));
        return fleet;
      },
    };
  });
}
