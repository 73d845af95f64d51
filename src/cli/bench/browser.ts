import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium, type Browser, type BrowserContextOptions, type Page } from '@playwright/test';
import { build } from 'vite';
import { startServer } from '../../server/server.ts';
import { readSettings } from '../../server/settings.ts';
import { CHROMIUM_FLAGS, chromiumPath } from '../chromium.ts';

const PROJECT = fileURLToPath(new URL('../../..', import.meta.url));
const SITE = join(PROJECT, 'dist');

export interface BenchSite {
  /** The address of the production build, ending in a slash. */
  readonly url: string;
  readonly browser: Browser;
  /** A blank page in a clean profile, without the service worker or WebRTC. */
  readonly newPage: (options?: BrowserContextOptions) => Promise<Page>;
}

function changedAt(path: string): number {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  return Math.max(stats.mtimeMs, ...readdirSync(path).map((name) => changedAt(join(path, name))));
}

async function buildIfStale(): Promise<void> {
  const sources = ['src', 'public', 'index.html', 'vite.config.ts', 'package-lock.json'];
  const builtAt = changedAt(join(SITE, 'index.html'));
  if (sources.some((name) => changedAt(join(PROJECT, name)) > builtAt)) {
    await build({ root: PROJECT, logLevel: 'warn' });
  }
}

async function newPage(browser: Browser, options: BrowserContextOptions = {}): Promise<Page> {
  const context = await browser.newContext({ locale: 'en-GB', serviceWorkers: 'block', ...options });
  // WebRTC would bind every network interface. And tsx wraps named functions in `__name`, which
  // functions sent to the page would otherwise miss.
  await context.addInitScript('delete window.RTCPeerConnection; window.__name = (value) => value;');
  return context.newPage();
}

/** Builds the site if need be, serves it on a free loopback port and lends `work` a Chromium to visit it. */
export async function withBrowser<Value>(work: (site: BenchSite) => Promise<Value>): Promise<Value> {
  await buildIfStale();
  const settings = readSettings({});
  const server = await startServer({ root: SITE, host: '127.0.0.1', port: 0, settings, log: console.error });
  let browser: Browser | undefined;
  try {
    const launched = await chromium.launch({ executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS] });
    browser = launched;
    const url = new URL(server.addresses.local).href;
    return await work({ url, browser, newPage: (options) => newPage(launched, options) });
  } finally {
    await browser?.close();
    await server.close();
  }
}
