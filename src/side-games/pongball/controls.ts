import { wayOfLetter } from '../movement-keys.ts';
import type { Clock } from './clock.ts';
import { BOTTOM, TOP, WIDTH, type Side } from './field.ts';

interface Push {
  readonly side: Side;
  readonly target: number;
}

/** The arrows by their names, and the letters by the way that they lead. */
const KEYS: Readonly<Partial<Record<string, Push>>> = {
  ArrowLeft: { side: BOTTOM, target: 0 },
  ArrowRight: { side: BOTTOM, target: WIDTH },
  left: { side: TOP, target: 0 },
  right: { side: TOP, target: WIDTH },
};

/** Of two keys held for one paddle, the later one counts. */
export function followKeys(clock: Clock, solo: boolean, signal: AbortSignal): void {
  // By physical key, since Shift or a change of layout can rename a key while it is held.
  const held = new Map<string, Push>();
  const steer = (time: number, side: Side): void =>
    clock.steer(time, side, [...held.values()].findLast((push) => push.side === side)?.target ?? null);
  const press = (event: KeyboardEvent): void => {
    const push = KEYS[wayOfLetter(event) ?? event.key];
    if (!push || event.ctrlKey || event.metaKey || event.altKey || (solo && push.side === TOP)) return;
    event.preventDefault();
    if (held.has(event.code)) return;
    held.set(event.code, push);
    steer(event.timeStamp, push.side);
  };
  const release = ({ code, timeStamp }: KeyboardEvent): void => {
    const push = held.get(code);
    held.delete(code);
    if (push) steer(timeStamp, push.side);
  };
  addEventListener('keydown', press, { signal });
  addEventListener('keyup', release, { signal });
}

/**
 * A finger takes the paddle of the half where it lands, anywhere on the screen, and keeps it until it lifts.
 * Against the computer every finger moves the bottom paddle, and so does a mouse that only hovers on the field.
 */
export function followPointers(clock: Clock, solo: boolean, field: HTMLElement, signal: AbortSignal): void {
  const sides = new Map<number, Side>();
  const follow = ({ pointerId, clientX, clientY, buttons, target, timeStamp }: PointerEvent): void => {
    if (!(target instanceof Element) || !target.closest('.side-game')) return;
    if (buttons === 0 ? !solo || target !== field : !sides.has(pointerId) && target.closest('button')) return;
    const { left, top, width, height } = field.getBoundingClientRect();
    const side = sides.get(pointerId) ?? (solo || clientY > top + height / 2 ? BOTTOM : TOP);
    if (buttons !== 0) sides.set(pointerId, side);
    clock.steer(timeStamp, side, ((clientX - left) / width) * WIDTH);
  };
  const lift = ({ pointerId }: PointerEvent): void => void sides.delete(pointerId);
  addEventListener('pointerdown', follow, { signal });
  addEventListener('pointermove', follow, { signal });
  addEventListener('pointerup', lift, { signal });
  addEventListener('pointercancel', lift, { signal });
  // A finger at rest must not bring up the long-press menu, nor a quick one start a fling that eats the next tap.
  const claim = (event: Event): void => {
    if (sides.size > 0 && event.cancelable) event.preventDefault();
  };
  addEventListener('contextmenu', claim, { signal });
  addEventListener('touchmove', claim, { signal, passive: false });
}
