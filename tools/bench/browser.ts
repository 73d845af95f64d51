import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import { build } from 'vite';
import { startServer } from '../../src/server/server.ts';
import { readSettings } from '../../src/server/settings.ts';
import { CHROMIUM_FLAGS, chromiumPath } from '../chromium.ts';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
const SITE = join(PROJECT, 'dist');
const PROFILE: BrowserContextOptions = { locale: 'en-GB', serviceWorkers: 'block' };

export interface BenchSite {
  /** The address of the production build, ending in a slash. */
  readonly url: string;
  readonly browser: Browser;
  /** A blank page in a clean profile, without the service worker or WebRTC. */
  readonly newPage: (options?: BrowserContextOptions) => Promise<Page>;
  /** The same in a browser of its own, whose profile is kept in this folder and not in memory. */
  readonly newProfile: (folder: string) => Promise<Page>;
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

export async function pageIn(context: BrowserContext): Promise<Page> {
  // WebRTC would bind every network interface. And tsx wraps named functions in `__name`, which
  // functions sent to the page would otherwise miss.
  await context.addInitScript('delete window.RTCPeerConnection; window.__name = (value) => value;');
  return context.newPage();
}

/** Serves a folder as the game is served, on a free loopback port. */
export function serve(root: string): ReturnType<typeof startServer> {
  return startServer({ root, host: '127.0.0.1', port: 0, settings: readSettings({}), log: console.error });
}

/** Builds the site if need be, serves it and lends `work` a Chromium to visit it. */
export async function withBrowser<Value>(work: (site: BenchSite) => Promise<Value>): Promise<Value> {
  await buildIfStale();
  const server = await serve(SITE);
  const opened: (Browser | BrowserContext)[] = [];
  try {
    const launch = { executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS] };
    const browser = await chromium.launch(launch);
    opened.push(browser);
    return await work({
      url: server.addresses.local,
      browser,
      newPage: async (options) => pageIn(await browser.newContext({ ...PROFILE, ...options })),
      async newProfile(folder) {
        const context = await chromium.launchPersistentContext(folder, { ...launch, ...PROFILE });
        opened.push(context);
        return pageIn(context);
      },
    });
  } finally {
    for (const browser of opened) await browser.close();
    await server.close();
  }
}
