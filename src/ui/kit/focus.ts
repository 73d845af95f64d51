/** A ref for the thing that should take focus when a screen changes under the player. */
export function focusOnMount(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

/** The same, but only where the control that had focus has just gone. A page that has only loaded is left alone. */
export function focusIfLost(element: HTMLElement | null): void {
  if (document.activeElement === document.body && navigator.userActivation?.hasBeenActive)
    focusOnMount(element);
}

export function prefersReducedMotion(): boolean {
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? true;
}
