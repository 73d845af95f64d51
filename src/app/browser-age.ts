/** These came with Firefox 115, Chrome 111 and Safari 16.4. public/old-browser.js asks the same, and tells the player. */
export function isBrowserTooOld(): boolean {
  return !(
    'toSorted' in Array.prototype &&
    CSS.supports('color', 'color-mix(in srgb, red, red)') &&
    matchMedia('(width >= 0px)').matches
  );
}
