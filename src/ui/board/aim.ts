import { prefersReducedMotion } from '../kit/focus.ts';

/** A tap's click comes some time after the finger has left. */
const CLICK_WAIT_MS = 300;

/** Acknowledges a press by changing one attribute, so that nothing else holds up the frame that shows it. */
export interface Aim {
  readonly mark: (cell: Element) => void;
  /** Acts as soon as the mark has been painted, and then takes it away. Presses keep their order. */
  readonly markThen: (cell: Element, action: () => void) => void;
  /** The press has ended, perhaps without a click. */
  readonly release: () => void;
}

/** A message sent from a frame's callback arrives just after that frame is painted. */
function afterPaint(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener('message', resolve);
    port1.start();
    requestAnimationFrame(() => port2.postMessage(null));
  });
}

export function createAim(): Aim {
  let marked: { readonly cell: Element; readonly painted: Promise<unknown> } | null = null;

  function clear(): void {
    marked?.cell.removeAttribute('data-aimed');
    marked = null;
  }

  function mark(cell: Element): void {
    if (marked?.cell === cell) return;
    clear();
    cell.setAttribute('data-aimed', '');
    marked = { cell, painted: afterPaint() };
  }

  function markThen(cell: Element, action: () => void): void {
    if (prefersReducedMotion()) {
      clear();
      return action();
    }
    mark(cell);
    const pressed = marked;
    void pressed?.painted.then(() => {
      if (marked === pressed) clear();
      action();
    });
  }

  function release(): void {
    const pressed = marked;
    if (pressed) setTimeout(() => marked === pressed && clear(), CLICK_WAIT_MS);
  }

  return { mark, markThen, release };
}
