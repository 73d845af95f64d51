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
export interface Held extends Hold {
  readonly index: number;
  /** `picked` waits for a tap on a square; `carried` follows the arrow keys. */
  readonly how: 'resting' | 'picked' | 'carried';
  /** Where a carried ship goes back to on Escape. */
  readonly origin: Ship | null;
}

/** What a player can do with a ship, whatever they do it with. */
export interface Hand {
  readonly held: Held | null;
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

export function useHand(store: StoreApi<DraftState>, rules: FleetRules, say: Say): Hand {
  const text = useText(placingText);
  const words = useDraftWords(rules);
  // A new store means new rules, under which the old ship in hand may not exist.
  const [grasp, setGrasp] = useState<{ store: unknown; held: Held | null }>({ store, held: null });
  const held = grasp.store === store ? grasp.held : null;
  const setHeld = (next: Held | null): void => setGrasp({ store, held: next });
  const { size } = rules;
  const squaresOf = (index: number): Ship | null => store.getState().draft[index]?.squares ?? null;
  const howHeld = (index: number): Held['how'] => (held?.index === index ? held.how : 'resting');

  const holdOf = (index: number, grip: number): Hold => {
    const squares = squaresOf(index);
    const upright = squares ? isUpright(squares) : howHeld(index) === 'picked' && held?.upright === true;
    return { length: store.getState().draft[index]?.length ?? 1, grip, upright };
  };

  function move(index: number, squares: Ship | null, grip: number, how: Held['how']): void {
    const origin = howHeld(index) === 'carried' ? (held?.origin ?? null) : squaresOf(index);
    store.getState().move(index, squares);
    const hold = holdOf(index, grip);
    setHeld(squares && { ...hold, index, how, origin });
    const name = words.name(store.getState().draft, index);
    say(
      !squares
        ? text.docked(words.ship(hold.length))
        : how === 'carried'
          ? text.carrying(name)
          : text.placed(name),
    );
    if (how !== 'carried') playSound('place');
  }

  function pickFromDock(index: number, upright: boolean): void {
    const hold = { ...holdOf(index, 0), upright };
    setHeld({ ...hold, index, how: 'picked', origin: null });
    say(text.picked(words.ship(hold.length), upright));
  }

  function turn(index: number, grip: number, how = howHeld(index)): void {
    const squares = squaresOf(index);
    if (squares) move(index, turnedShip(squares, grip, size), grip, how);
    else pickFromDock(index, !holdOf(index, 0).upright);
  }

  function freeBerth(index: number): Ship {
    const { length, upright } = holdOf(index, 0);
    const others = placedShips(store.getState().draft);
    const isFree = (ship: Ship): boolean => isUpright(ship) === upright && fitsAmong(ship, others, rules);
    return berthsOf(length, size).find(isFree) ?? shipFrom(0, length, upright, size);
  }

  return {
    held,
    holdOf,
    turn,
    release: () => setHeld(null),
    put: (index, squares, grip = 0) => move(index, squares, grip, 'resting'),
    tap(index, grip) {
      if (squaresOf(index) || howHeld(index) === 'picked') turn(index, grip, 'picked');
      else pickFromDock(index, false);
    },
    chooseSquare(square) {
      if (!held || held.how === 'resting') return say(text.pickFirst);
      move(
        held.index,
        shipUnder(held, columnOf(square, size), rowOf(square, size), size),
        held.grip,
        'resting',
      );
    },
    pickUpOrDrop: (index) =>
      move(
        index,
        squaresOf(index) ?? freeBerth(index),
        0,
        howHeld(index) === 'carried' ? 'resting' : 'carried',
      ),
    nudge(index, columns, rows) {
      const squares = squaresOf(index);
      if (!squares || howHeld(index) === 'resting') return;
      const [bow] = endsOf(squares);
      move(
        index,
        shipUnder(holdOf(index, 0), columnOf(bow, size) + columns, rowOf(bow, size) + rows, size),
        0,
        'carried',
      );
    },
    putBack() {
      if (held?.how === 'carried') move(held.index, held.origin, 0, 'resting');
      setHeld(null);
    },
  };
}
