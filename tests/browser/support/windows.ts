import { expect } from './test.ts';
import { hiddenText, misfits } from './tour.ts';

export const DESKTOP = { width: 1280, height: 800 };

export const PHONES = [
  { width: 667, height: 320 },
  { width: 568, height: 320 },
  { width: 320, height: 568 },
  { width: 844, height: 390 },
];

/** Browser zoom is a smaller window with denser pixels. */
export const zoomed = (scale) => ({
  width: Math.round(DESKTOP.width / scale),
  height: Math.round(DESKTOP.height / scale),
  scale,
});

export const LARGE_TEXT = { width: 390, height: 844, fontSize: 24 };

/** Returns a function that gives the page a window, a zoom and a default font size. */
export async function windowSetter(page) {
  const session = await page.context().newCDPSession(page);
  return async ({ width, height, scale = 1, fontSize = 16 }) => {
    await session.send('Page.setFontSizes', { fontSizes: { standard: fontSize } });
    await session.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      deviceScaleFactor: scale,
      mobile: false,
    });
  };
}

/** Nothing sticks out or is covered in any of the windows, and on a phone a battle needs no scrolling. */
export async function expectFits(page, setWindow, name, windows) {
  for (const window of windows) {
    await setWindow(window);
    const faults = [
      ...(await page.evaluate(misfits, name.startsWith('battle') && PHONES.includes(window))),
      ...(await page.evaluate(hiddenText)),
    ];
    expect.soft(faults, `${name} in ${JSON.stringify(window)}`).toEqual([]);
  }
  await setWindow(DESKTOP);
}
