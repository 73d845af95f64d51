const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 16;

/** The second half of a double tap on a button must not fire at the board that has just taken its place. */
export function guardDoubleTaps(): void {
  let last: { readonly click: MouseEvent; readonly button: Element } | null = null;
  const onClick = (click: MouseEvent): void => {
    const target = click.target instanceof Element ? click.target : null;
    const isEcho =
      last?.button.isConnected === false &&
      click.timeStamp - last.click.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(click.x - last.click.x, click.y - last.click.y) < DOUBLE_TAP_PX;
    if (isEcho && target?.closest('[role=grid]')) click.stopPropagation();
    // A click made by a key or a screen reader has no count, and no true position.
    const button = click.detail > 0 && target?.closest('button');
    last = button ? { click, button } : null;
  };
  addEventListener('click', onClick, true);
}
