import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type ComponentProps,
  type MouseEvent,
  type RefObject,
} from 'react';
import { flushSync } from 'react-dom';
import type { Draft } from '../../engine/internal.ts';
import { arrowStep } from '../board/geometry.ts';
import { useShortcut } from '../kit/keys.ts';
import { startDrag, type Drag, type DragState } from './drag.ts';
import type { ShipMoves } from './ship-moves.ts';

export interface ShipInput {
  readonly dragged: (DragState & { readonly index: number }) | null;
  /** The handlers of one ship's button, in the dock or on the board. */
  readonly propsFor: (index: number) => ComponentProps<'button'>;
  /** Turns the ship that is dragged, in focus or last touched. */
  readonly turn: () => void;
  /** Lets go of everything, before the whole draft changes. */
  readonly reset: () => void;
}

interface Areas {
  readonly sea: RefObject<HTMLElement | null>;
  readonly dock: RefObject<HTMLElement | null>;
  readonly size: number;
}

/** Which of its squares a ship was pressed on, counted from its top or left end. */
function gripOf({ currentTarget, clientX, clientY }: MouseEvent, length: number): number {
  const box = currentTarget.getBoundingClientRect();
  const along =
    box.height > box.width && length > 1
      ? (clientY - box.top) / box.height
      : (clientX - box.left) / box.width;
  return Math.max(0, Math.min(length - 1, Math.floor(along * length) || 0));
}

function isOver(element: Element | null, { x, y }: DragState): boolean {
  const box = element?.getBoundingClientRect();
  return box !== undefined && x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

/** Turns pointer and key events on ships into moves of the ships. */
export function useShipInput(
  draft: Draft,
  moves: ShipMoves,
  { sea, dock, size }: Areas,
  onNoActiveShip: () => void,
): ShipInput {
  const [dragged, setDragged] = useState<ShipInput['dragged']>(null);
  const drag = useRef<Drag | null>(null);
  /** A ship gets a new button as it moves between dock and board, and the keyboard's focus must follow. */
  const wantsFocus = useRef<number | null>(null);

  useLayoutEffect(() => {
    if (wantsFocus.current !== null)
      document.querySelector<HTMLElement>(`[data-ship="${wantsFocus.current}"]`)?.focus();
    wantsFocus.current = null;
  });
  useEffect(() => () => drag.current?.cancel(), []);

  // Even where nothing may scroll, Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  useEffect(() => {
    const done = new AbortController();
    const claim = (event: TouchEvent): void => {
      if (drag.current && event.cancelable) event.preventDefault();
    };
    for (const area of [sea, dock])
      area.current?.addEventListener('touchmove', claim, { passive: false, signal: done.signal });
    return () => done.abort();
  }, [sea, dock]);

  function turn(): void {
    const focused = document.activeElement?.getAttribute('data-ship');
    const index = focused ? Number(focused) : moves.active?.index;
    if (drag.current) drag.current.turn();
    else if (index === undefined) onNoActiveShip();
    else moves.turn(index, index === moves.active?.index ? moves.active.grip : 0);
  }
  useShortcut('r', turn);

  const propsFor: ShipInput['propsFor'] = (index) => {
    const length = draft[index]?.length ?? 1;
    const isPickedUp = moves.active?.index === index && moves.active.mode !== 'resting';
    return {
      'aria-pressed': isPickedUp,
      'data-ship': index,
      'data-upright': isPickedUp && moves.active?.upright,
      onPointerDown(event) {
        if (event.button !== 0 || drag.current || !sea.current) return;
        const grip = gripOf(event, length);
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = startDrag(event, moves.holdOf(index, grip), sea.current, size, {
          // A move arrives just before a frame. Left to React, the ship would trail the pointer by one more.
          onMove: (next) => flushSync(() => setDragged({ ...next, index })),
          onTap: () => moves.tap(index, grip),
          onDrop(landing) {
            const docks = draft[index]?.squares && isOver(dock.current, landing);
            if (docks) moves.put(index, null);
            else if (landing.target) moves.put(index, landing.target, grip);
          },
          onEnd() {
            drag.current = null;
            setDragged(null);
          },
        });
      },
      onContextMenu(event) {
        event.preventDefault();
        if (!drag.current) moves.turn(index, gripOf(event, length));
      },
      onClick(event) {
        // A pointer's click was handled as a tap. One with no count comes from a key or a screen reader.
        if (event.detail > 0) return;
        const nextInDock =
          moves.active?.mode === 'carried' && isPickedUp ? draft.findIndex((ship) => !ship.squares) : -1;
        wantsFocus.current = nextInDock < 0 ? index : nextInDock;
        moves.pickUpOrDrop(index);
      },
      onKeyDown(event) {
        const step = arrowStep(event.key);
        if (event.defaultPrevented || drag.current) return;
        if (step && isPickedUp) moves.nudge(index, ...step);
        else if (event.key === 'Escape' && isPickedUp) moves.putBack();
        else if (event.key === 'Delete' || event.key === 'Backspace') moves.put(index, null);
        else return;
        event.preventDefault();
        wantsFocus.current = step ? null : index;
      },
    };
  };

  function reset(): void {
    drag.current?.cancel();
    moves.release();
  }

  return { dragged, propsFor, turn, reset };
}
