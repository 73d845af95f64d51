import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { DEFAULT_SETTINGS } from '../../../src/store/saved/settings.ts';

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/**
 * Readies a browser profile: the settings that it starts with (the computer fires at once), and no WebRTC,
 * which would bind every network interface. Returns the list that page errors and outside requests go to.
 */
export async function prepare(context, settings = {}, { webRtc = false } = {}) {
  const faults = [];
  const saved = JSON.stringify({ version: 1, data: { ...DEFAULT_SETTINGS, speed: 'instant', ...settings } });
  await context.addInitScript((text) => {
    try {
      if (!localStorage.getItem('battleship.settings')) localStorage.setItem('battleship.settings', text);
    } catch {
      // Blank pages have no storage.
    }
  }, saved);
  if (!webRtc) await context.addInitScript(() => delete window.RTCPeerConnection);
  context.on('weberror', (fault) => faults.push(String(fault.error().stack)));
  context.on(
    'console',
    (message) => message.text().includes('Content Security Policy') && faults.push(message.text()),
  );
  context.on('request', (request) => {
    const { hostname } = new URL(request.url());
    if (!['', '127.0.0.1', 'localhost', 'lan.test'].includes(hostname)) faults.push(`Asked ${request.url()}`);
  });
  return faults;
}

/** Every test fails on an uncaught error, a CSP violation or a request to a third party. */
export const test = base.extend({
  settings: [{}, { option: true }],
  context: async ({ context, settings }, provide) => {
    const faults = await prepare(context, settings);
    await provide(context);
    expect(faults).toEqual([]);
  },
  /** Opens a page in a second, clean browser profile. */
  openProfile: async ({ browser }, provide) => {
    const opened = [];
    await provide(async (settings = {}, options = {}) => {
      const context = await browser.newContext(options);
      opened.push({ context, faults: await prepare(context, settings) });
      return context.newPage();
    });
    for (const { context } of opened) await context.close();
    expect(opened.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

/** Runs axe on the page as it stands, by day and by night. */
export async function expectAccessible(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const violations = await page.evaluate(async (onlyColours) => {
      const options = onlyColours
        ? { runOnly: ['color-contrast'] }
        : { rules: { 'target-size': { enabled: true } } };
      const results = await window.axe.run({ ...options, resultTypes: ['violations'] });
      return results.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
    }, colorScheme === 'dark');
    expect(violations).toEqual([]);
  }
}
