import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, chromiumPath } from '../../tools/chromium.ts';
import '../support/data-folder.ts';

const port = Number(process.env.TEST_PORT ?? 4179);

export default defineConfig({
  outputDir: '../../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  projects: [
    { name: 'quick', testDir: '.', grep: /@quick/ },
    { name: 'slow', testDir: '../slow' },
    { name: 'slow-flows', testDir: '.', grepInvert: /@quick/ },
  ],
  testMatch: '*.spec.ts',
  reporter: 'list',
  // Generous, because no test here measures time and a busy machine must not fail one.
  timeout: 180_000,
  expect: { timeout: 20_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
    actionTimeout: 20_000,
    launchOptions: { executablePath: chromiumPath(), args: [...CHROMIUM_FLAGS] },
  },
  webServer: {
    command: `npx tsx src/cli/battleship.ts --port ${port}`,
    cwd: '../..',
    url: `http://127.0.0.1:${port}/`,
  },
});
