/** Bakes the board's pictures in Chromium, which has a canvas and a WebP encoder. */
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { CHROMIUM_FLAGS, chromiumPath } from '../chromium.ts';

const built = await build({
  configFile: false,
  logLevel: 'warn',
  build: { write: false, lib: { entry: 'tools/art/catalogue.ts', formats: ['iife'], name: 'art' } },
});
const [script] = [built].flat().flatMap((result) => ('output' in result ? result.output[0].code : []));

const browser = await chromium.launch({ executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS] });
try {
  const page = await browser.newPage();
  await page.addScriptTag({ content: script });
  for (const [name, address] of Object.entries(await page.evaluate<Record<string, string>>('art.bake()'))) {
    const bytes = Buffer.from(await (await fetch(address)).arrayBuffer());
    writeFileSync(`src/ui/board/art/${name}.webp`, bytes);
    console.log(`${name}: ${(bytes.length / 1000).toFixed(1)} kB`);
  }
} finally {
  await browser.close();
}
