import { shipUnder, type Hold, type Ship } from '../../engine/internal.ts';

/** How many pixels a pointer may move and still count as a tap. Fingers are less steady. */
const TAP_TOLERANCE = { mouse: 5, other: 10 };

/** A ship let go this many squares outside the board still slides in. */
const REACH = 0.8;

const RIGHT_BUTTON = 2;

export interface Press {
  readonly pointerId: number;
  readonly pointerType: string;
  readonly clientX: number;
  readonly clientY: number;
}

/** A ship while it is dragged. */
export interface DragState {
  readonly hold: Hold;
  readonly x: number;
  readonly y: number;
  /** The side of a square, in pixels. */
  readonly squareSide: number;
  /** Where it would land. */
  readonly target: Ship | null;
}

export interface DragHandlers {
  readonly onMove: (dragged: DragState) => void;
  readonly onDrop: (dragged: DragState) => void;
  readonly onTap: () => void;
  /** Called however the press ends, before `onDrop` or `onTap`. */
  readonly onEnd: () => void;
}

export interface Drag {
  readonly turn: () => void;
  readonly cancel: () => void;
}

export function dragStateAt(hold: Hold, x: number, y: number, sea: DOMRect, size: number): DragState {
  const squareSide = sea.width / size;
  const [column, row] = [(x - sea.left) / squareSide, (y - sea.top) / squareSide];
  const isNear = [column, row].every((line) => line > -REACH && line < size + REACH);
  return {
    hold,
    x,
    y,
    squareSide,
    target: isNear ? shipUnder(hold, Math.floor(column), Math.floor(row), size) : null,
  };
}

/** Windows opens the menu when the right button comes up, which can be after the drag has ended. */
function swallowNextMenu(): void {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
    done.abort();
  };
  addEventListener('contextmenu', swallow, options);
  addEventListener('pointerdown', () => done.abort(), options);
}

/** Follows one press on a ship, by mouse, finger or pen, until it is a tap, a drop or nothing. */
export function startDrag(
  press: Press,
  start: Hold,
  sea: Element,
  size: number,
  handlers: DragHandlers,
): Drag {
  const done = new AbortController();
  const tolerance = press.pointerType === 'mouse' ? TAP_TOLERANCE.mouse : TAP_TOLERANCE.other;
  let hold = start;
  let { clientX: x, clientY: y } = press;
  let moved = false;

  // The bounds are read each time because the page can scroll or zoom under a drag.
  const state = (): DragState => dragStateAt(hold, x, y, sea.getBoundingClientRect(), size);
  const cancel = (): void => {
    done.abort();
    handlers.onEnd();
  };
  const turn = (): void => {
    hold = { ...hold, upright: !hold.upright };
    moved = true;
    handlers.onMove(state());
  };
  const listen = <Name extends keyof WindowEventMap>(
    name: Name,
    listener: (event: WindowEventMap[Name]) => void,
  ): void =>
    addEventListener(name, listener, {
      capture: name !== 'blur' && name !== 'contextmenu',
      signal: done.signal,
    });

  listen('pointermove', (event) => {
    if (event.pointerId !== press.pointerId) return;
    ({ clientX: x, clientY: y } = event);
    // A second mouse button arrives as a move, not as another `pointerdown`.
    if (event.button === RIGHT_BUTTON && event.buttons & RIGHT_BUTTON) {
      swallowNextMenu();
      turn();
    }
    moved ||= Math.hypot(x - press.clientX, y - press.clientY) > tolerance;
    if (moved) handlers.onMove(state());
  });
  listen('pointerup', (event) => {
    if (event.pointerId !== press.pointerId) return;
    ({ clientX: x, clientY: y } = event);
    cancel();
    if (!moved) handlers.onTap();
    else if (x >= 0 && y >= 0 && x <= innerWidth && y <= innerHeight) handlers.onDrop(state());
  });
  listen('contextmenu', (event) => {
    event.preventDefault();
    // Android sends this for a finger that merely rests.
    if (press.pointerType === 'mouse') turn();
  });
  listen('pointerdown', (event) => moved && event.pointerId !== press.pointerId && turn());
  listen('pointercancel', (event) => event.pointerId === press.pointerId && cancel());
  listen('blur', cancel);
  listen('keydown', (event) => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    cancel();
  });
  return { turn, cancel };
}
