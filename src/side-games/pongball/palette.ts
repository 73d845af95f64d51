const PROPERTIES = {
  sea: '--sea',
  deep: '--deep',
  line: '--sea-line',
  ink: '--ink',
  rock: '--hull',
  crate: '--pong-crate',
  outline: '--hull-line',
  brass: '--brass',
  bottom: '--pong-bottom',
  top: '--pong-top',
};

export type Palette = Readonly<Record<keyof typeof PROPERTIES, string>>;

/** A canvas cannot read `light-dark()`, so each colour is resolved through the element's own style. */
export function readPalette(element: HTMLElement): Palette {
  const entries = Object.entries(PROPERTIES).map(([name, property]) => {
    element.style.color = `var(${property})`;
    return [name, getComputedStyle(element).color];
  });
  return Object.fromEntries(entries) as Palette;
}

/** Calls back when the setting or the system changes the theme, until the signal aborts. */
export function watchTheme(onChange: () => void, signal: AbortSignal): void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  signal.addEventListener('abort', () => observer.disconnect());
  matchMedia('(prefers-color-scheme: dark)').addEventListener('change', onChange, { signal });
}
