import { useEffect, useRef, type ComponentProps } from 'react';
import type { Direction } from './board.ts';

const SWIPE_PIXELS = 24;

/** One move a swipe, made as soon as its direction is plain and not when the finger lifts. */
export function useSwipe(onSwipe: (direction: Direction) => void): ComponentProps<'div'> {
  const starts = useRef(new Map<number, { x: number; y: number }>());
  const swiped = useRef(false);
  const root = useRef<HTMLDivElement>(null);
  // Even where nothing may scroll, Chromium takes a swipe for a fling, and spends the next tap on stopping it.
  useEffect(() => {
    const claim = (event: TouchEvent): void => {
      if (swiped.current && event.touches.length === 1 && event.cancelable) event.preventDefault();
    };
    const area = root.current;
    area?.addEventListener('touchmove', claim, { passive: false });
    return () => area?.removeEventListener('touchmove', claim);
  }, []);
  const follow: ComponentProps<'div'>['onPointerMove'] = ({ pointerId, clientX, clientY }) => {
    const start = starts.current.get(pointerId);
    if (!start) return;
    const [across, down] = [clientX - start.x, clientY - start.y];
    if (Math.hypot(across, down) < SWIPE_PIXELS) return;
    starts.current.delete(pointerId);
    swiped.current = true;
    if (Math.abs(across) > Math.abs(down)) onSwipe(across > 0 ? 'right' : 'left');
    else onSwipe(down > 0 ? 'down' : 'up');
  };
  const forget = ({ pointerId }: { pointerId: number }): void => void starts.current.delete(pointerId);
  return {
    ref: root,
    onPointerDown: ({ pointerId, clientX, clientY, button, target }) => {
      swiped.current = false;
      const inDialog = target instanceof Element && target.closest('dialog');
      if (button === 0 && !inDialog) starts.current.set(pointerId, { x: clientX, y: clientY });
    },
    onPointerMove: follow,
    onPointerUp: (event) => {
      follow(event);
      forget(event);
    },
    onPointerCancel: forget,
    onPointerLeave: forget,
    // A swipe that begins and ends on a button is not a press of it. A key's click has no count.
    onClickCapture: (event) => {
      if (!swiped.current || event.detail === 0) return;
      event.preventDefault();
      event.stopPropagation();
    },
  };
}
