import { useEffect, useRef, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { prefersReducedMotion } from '../kit/focus.ts';
import './confetti.css';

/** One burst over the whole window, unless the player has asked for less motion. */
export function Confetti(): ReactElement | null {
  return prefersReducedMotion() ? null : <Burst />;
}

function Burst(): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const started = import('./celebrate.ts').then(
      ({ celebrate }) => canvas.current && celebrate(canvas.current),
      // The confetti is only decoration, so the game says nothing if it cannot be loaded.
      () => null,
    );
    return () => void started.then((stop) => stop?.());
  }, []);
  // Inside its parent it could not cover the window.
  return createPortal(<canvas ref={canvas} className="confetti" aria-hidden />, document.body);
}
