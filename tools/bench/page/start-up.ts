import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { serve, type BenchSite } from '../browser.ts';
import { slowDown } from './driving.ts';

const VISITS = 15;

export interface Visit {
  /** From the start of navigation until a ship is on screen and the page is free to handle a drag. */
  readonly readyMs: number;
  readonly layoutShift: number;
}

/** Runs in the page, before its own scripts. */
function watchStartUp(): void {
  let layoutShift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) layoutShift += Number(Reflect.get(entry, 'value'));
  }).observe({ type: 'layout-shift', buffered: true });
  const visit = new Promise<Visit>((resolve) => {
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[data-ship]')) return;
      observer.disconnect();
      // A task queued from a frame callback runs once that frame has been laid out and painted.
      requestAnimationFrame(() =>
        setTimeout(() => {
          const readyMs = performance.now();
          setTimeout(() => resolve({ readyMs, layoutShift }), 500);
        }),
      );
    });
    observer.observe(document, { childList: true, subtree: true });
  });
  Reflect.set(window, 'visit', visit);
}

async function visit({ newPage }: BenchSite, url: string, round: number): Promise<Visit> {
  const page = await newPage({
    viewport: round % 2 ? { width: 390, height: 844 } : { width: 1280, height: 800 },
  });
  await slowDown(page);
  await page.addInitScript(watchStartUp);
  await page.goto(url);
  const result = await page.evaluate(() => Reflect.get(window, 'visit') as Promise<Visit>);
  await page.context().close();
  return result;
}

/** First visits with an empty cache, to the game and to a bare page in turn, served alike. */
export async function measureStartUp(site: BenchSite): Promise<{ game: Visit[]; bare: Visit[] }> {
  const outDir = mkdtempSync(join(tmpdir(), 'bare-'));
  await build({
    configFile: false,
    root: fileURLToPath(new URL('bare', import.meta.url)),
    logLevel: 'error',
    build: { outDir },
  });
  const server = await serve(outDir);
  const [game, bare]: [Visit[], Visit[]] = [[], []];
  try {
    for (let round = 0; round <= VISITS; round++) {
      game.push(await visit(site, site.url, round));
      bare.push(await visit(site, server.addresses.local, round));
    }
  } finally {
    await server.close();
    rmSync(outDir, { recursive: true });
  }
  // The first round warms the servers' compressed copies.
  return { game: game.slice(1), bare: bare.slice(1) };
}
