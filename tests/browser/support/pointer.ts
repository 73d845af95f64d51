import { centreOf, own, square } from './game.ts';

export const shipButton = (page, name) => page.locator(`button[aria-label^="${name}"]`);
export const squareCentre = (page, name) => centreOf(square(own(page), name));

/** The middle of one of a ship's squares, counted from 0 at its top or left end. */
export async function gripOn(page, name, grip, length) {
  const { x, y, width, height } = await shipButton(page, name).boundingBox();
  const along = (grip + 0.5) / length;
  return width > height
    ? { x: x + width * along, y: y + height / 2 }
    : { x: x + width / 2, y: y + height * along };
}

const BUTTON_BITS = { left: 1, right: 2 };

/** Raw input, because Playwright's own mouse drops pointer capture after a right click and cannot drag a finger. */
export async function rawInput(page, pointerType = 'mouse') {
  const cdp = await page.context().newCDPSession(page);
  let [at, buttons] = [{ x: 0, y: 0 }, 0];
  const mouse = (type, button) =>
    cdp.send('Input.dispatchMouseEvent', { type, ...at, button, buttons, clickCount: 1, pointerType });
  return {
    move(point) {
      at = point;
      return mouse('mouseMoved', buttons & 1 ? 'left' : 'none');
    },
    down(button = 'left') {
      buttons |= BUTTON_BITS[button];
      return mouse('mousePressed', button);
    },
    up(button = 'left') {
      buttons &= ~BUTTON_BITS[button];
      return mouse('mouseReleased', button);
    },
    touch: (phase, ...touchPoints) =>
      cdp.send('Input.dispatchTouchEvent', { type: `touch${phase}`, touchPoints }),
  };
}

/** Presses and moves, and leaves the button down. */
export async function lift(input, from, to) {
  await input.move(from);
  await input.down();
  await input.move({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await input.move(to);
}

export async function drag(input, from, to) {
  await lift(input, from, to);
  await input.up();
}

export async function touchDrag(input, from, to, { rest = 0 } = {}) {
  await input.touch('Start', from);
  await new Promise((resolve) => setTimeout(resolve, rest));
  await input.touch('Move', { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 });
  await input.touch('Move', to);
  await input.touch('End');
}
