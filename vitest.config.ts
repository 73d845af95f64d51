import { defineConfig } from 'vitest/config';

const ENGINE = 'tests/engine/**/*.test.ts';
const HOSTED = 'tests/server/hosted/*.test.ts';
const SLOW = ['tests/slow/**/*.test.ts', 'tests/**/*.slow.test.ts'];

export default defineConfig({
  test: {
    // Generous, because no test here measures time and a busy machine must not fail one.
    testTimeout: 120_000,
    maxWorkers: '100%',
    silent: 'passed-only',
    setupFiles: ['tests/support/seed.ts', 'tests/support/data-folder.ts'],
    projects: [
      // The engine is pure, so its tests can share modules, and the code that has been compiled for them.
      { extends: true, test: { name: 'engine', include: [ENGINE], exclude: SLOW, isolate: false } },
      { extends: true, test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: [ENGINE, ...SLOW] } },
      {
        extends: true,
        test: {
          name: 'components',
          include: ['tests/**/*.test.tsx'],
          environment: 'jsdom',
          setupFiles: ['tests/support/dom.ts'],
        },
      },
      // The suite for hosted games runs again here, on the other database.
      {
        extends: true,
        test: { name: 'slow', include: [...SLOW, HOSTED], provide: { database: 'PostgreSQL' } },
      },
    ],
  },
});
