import { expect } from './test.ts';

export const SIZES = [
  [1280, 800],
  [390, 844],
  [844, 390],
  [320, 568],
];

/** Puts a value in storage before the first page loads, and leaves it alone after that. */
export function store(page, name, data) {
  return page.addInitScript(
    ([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text),
    [`battleship.${name}`, JSON.stringify({ version: 1, data })],
  );
}

/** Real touches, timed as a quick flick however busy the machine. Each call names every finger that is down. */
export async function fingers(page) {
  const session = await page.context().newCDPSession(page);
  let timestamp = 0;
  return (type, ...points) => {
    timestamp = type === 'touchStart' ? Date.now() / 1000 : timestamp + 0.01;
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    return session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  };
}

export async function expectToFitEveryWindow(page) {
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const cutOff = () =>
      page.evaluate(() => {
        const { scrollWidth, scrollHeight } = document.documentElement;
        if (scrollWidth > innerWidth || scrollHeight > innerHeight) return ['the page scrolls'];
        const room = document.querySelector('.game-area').getBoundingClientRect();
        return [
          ...document.querySelectorAll('.game-area :is(button, dd, p, .tiles-grid, .pong-field, .card)'),
        ]
          .filter((element) => {
            const { width, top, bottom, left, right } = element.getBoundingClientRect();
            return width > 0 && (top < room.top || bottom > room.bottom || left < 0 || right > room.right);
          })
          .map((element) => element.outerHTML.slice(0, 80));
      });
    await expect.poll(cutOff, `${width}×${height}`).toEqual([]);
  }
}
