import { useState } from 'react';
import type { StoreApi } from 'zustand';
import {
  berthsOf,
  columnOf,
  endsOf,
  fitsAmong,
  isUpright,
  placedShips,
  rowOf,
  shipFrom,
  shipUnder,
  turnedShip,
} from '../../engine/internal.ts';
import type { FleetRules, Hold, Ship, Square } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { placingText } from '../../i18n/en/placing.ts';
import type { DraftState } from '../../store/saved/drafts.ts';
import { playSound } from '../../store/saved/settings.ts';
import type { Say } from '../kit/remark.ts';
import { useDraftWords } from './words.ts';

/** The ship last touched, which Turn and R act on. */
export interface ActiveShip extends Hold {
  readonly index: number;
  /** `picked` waits for a tap on a square; `carried` follows the arrow keys. */
  readonly mode: 'resting' | 'picked' | 'carried';
  /** Where a carried ship goes back to on Escape. */
  readonly origin: Ship | null;
}

/** What a player can do with a ship, by mouse, touch or keyboard. */
export interface ShipMoves {
  readonly active: ActiveShip | null;
  readonly holdOf: (index: number, grip: number) => Hold;
  readonly release: () => void;
  /** Puts a ship down, on the board or with null in the dock. */
  readonly put: (index: number, squares: Ship | null, grip?: number) => void;
  readonly tap: (index: number, grip: number) => void;
  readonly turn: (index: number, grip: number) => void;
  readonly chooseSquare: (square: Square) => void;
  readonly pickUpOrDrop: (index: number) => void;
  readonly nudge: (index: number, columns: number, rows: number) => void;
  readonly putBack: () => void;
}

export function useShipMoves(store: StoreApi<DraftState>, rules: FleetRules, say: Say): ShipMoves {
  const text = useText(placingText);
  const words = useDraftWords(rules);
  // A new store means new rules, under which the active ship may not exist.
  const [state, setState] = useState<{ store: unknown; active: ActiveShip | null }>({ store, active: null });
  const active = state.store === store ? state.active : null;
  const setActive = (next: ActiveShip | null): void => setState({ store, active: next });
  const { size } = rules;
  const squaresOf = (index: number): Ship | null => store.getState().draft[index]?.squares ?? null;
  const modeOf = (index: number): ActiveShip['mode'] => (active?.index === index ? active.mode : 'resting');

  const holdOf = (index: number, grip: number): Hold => {
    const squares = squaresOf(index);
    const upright = squares ? isUpright(squares) : modeOf(index) === 'picked' && active?.upright === true;
    return { length: store.getState().draft[index]?.length ?? 1, grip, upright };
  };

  function move(index: number, squares: Ship | null, grip: number, mode: ActiveShip['mode']): void {
    const origin = modeOf(index) === 'carried' ? (active?.origin ?? null) : squaresOf(index);
    store.getState().move(index, squares);
    const hold = holdOf(index, grip);
    setActive(squares && { ...hold, index, mode, origin });
    const name = words.name(store.getState().draft, index);
    say(
      !squares
        ? text.docked(words.ship(hold.length))
        : mode === 'carried'
          ? text.carrying(name)
          : text.placed(name),
    );
    if (mode !== 'carried') playSound('place');
  }

  function pickFromDock(index: number, upright: boolean): void {
    const hold = { ...holdOf(index, 0), upright };
    setActive({ ...hold, index, mode: 'picked', origin: null });
    say(text.picked(words.ship(hold.length), upright));
  }

  function turn(index: number, grip: number, mode = modeOf(index)): void {
    const squares = squaresOf(index);
    if (squares) move(index, turnedShip(squares, grip, size), grip, mode);
    else pickFromDock(index, !holdOf(index, 0).upright);
  }

  function firstFreePlace(index: number): Ship {
    const { length, upright } = holdOf(index, 0);
    const others = placedShips(store.getState().draft);
    const isFree = (ship: Ship): boolean => isUpright(ship) === upright && fitsAmong(ship, others, rules);
    return berthsOf(length, size).find(isFree) ?? shipFrom(0, length, upright, size);
  }

  return {
    active,
    holdOf,
    turn,
    release: () => setActive(null),
    put: (index, squares, grip = 0) => move(index, squares, grip, 'resting'),
    tap(index, grip) {
      if (squaresOf(index) || modeOf(index) === 'picked') turn(index, grip, 'picked');
      else pickFromDock(index, false);
    },
    chooseSquare(square) {
      if (!active || active.mode === 'resting') return say(text.pickFirst);
      move(
        active.index,
        shipUnder(active, columnOf(square, size), rowOf(square, size), size),
        active.grip,
        'resting',
      );
    },
    pickUpOrDrop: (index) =>
      move(
        index,
        squaresOf(index) ?? firstFreePlace(index),
        0,
        modeOf(index) === 'carried' ? 'resting' : 'carried',
      ),
    nudge(index, columns, rows) {
      const squares = squaresOf(index);
      if (!squares || modeOf(index) === 'resting') return;
      const [bow] = endsOf(squares);
      move(
        index,
        shipUnder(holdOf(index, 0), columnOf(bow, size) + columns, rowOf(bow, size) + rows, size),
        0,
        'carried',
      );
    },
    putBack() {
      if (active?.mode === 'carried') move(active.index, active.origin, 0, 'resting');
      setActive(null);
    },
  };
}
