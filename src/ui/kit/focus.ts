/** A ref for the thing that should take focus when a screen changes under the player. */
export function focusOnMount(element: HTMLElement | null): void {
  element?.focus();
}

// Firefox 115 has no `navigator.userActivation`.
let hasPlayerActed = false;

export function notePlayerActed(): void {
  hasPlayerActed = true;
}

/** Like `focusOnMount`, but only where the control that had focus has just gone. A page that has only loaded is left alone. */
export function focusIfLost(element: HTMLElement | null): void {
  if (document.activeElement === document.body && hasPlayerActed) focusOnMount(element);
}

export function prefersReducedMotion(): boolean {
  return globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? true;
}

export function isTouchScreen(): boolean {
  return globalThis.matchMedia?.('(pointer: coarse)').matches ?? false;
}
