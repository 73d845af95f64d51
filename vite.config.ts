import react from '@vitejs/plugin-react';
import type { Rolldown } from 'vite';
import { defineConfig } from 'vitest/config';
import { sizeBudgets } from './tools/build/budgets.ts';
import { offlinePlugins } from './tools/build/offline.ts';
import { relayPlugin } from './tools/build/relay.ts';

/** Code that is always wanted together travels together: fewer requests, and a shorter list of them in the first chunk. */
const CHUNKS: Rolldown.CodeSplittingGroup[] = [
  { name: 'first', tags: ['$initial'], priority: 1 },
  { name: 'kit', test: /src[\\/]ui[\\/]kit[\\/](Dialog|Confirm|Switch|Icon|names|dialog)\./ },
  {
    name: 'game',
    test: /src[\\/](engine[\\/](game|audit|event-schemas)|match[\\/](match|abilities|loop|players)|store[\\/](match[\\/].*|odds))\.ts|@noble[\\/]hashes[\\/](sha2|_md|_u64|utils)/,
  },
];

const ENGINE_TESTS = 'tests/engine/**/*.test.ts';

export default defineConfig({
  base: './',
  plugins: [react(), relayPlugin(), offlinePlugins(), sizeBudgets()],
  worker: { format: 'es' },
  build: {
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNKS, includeDependenciesRecursively: false } } },
  },
  test: {
    // Generous, because no test here measures time and a busy machine must not fail one.
    testTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      {
        extends: true,
        // The engine is pure, so its tests can share modules, and the code that has been compiled for them.
        test: {
          name: 'engine',
          isolate: false,
          include: [ENGINE_TESTS],
          setupFiles: ['tests/support/seed.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['tests/**/*.test.ts'],
          exclude: [ENGINE_TESTS],
          setupFiles: ['tests/support/seed.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'components',
          environment: 'jsdom',
          include: ['tests/**/*.test.tsx'],
          setupFiles: ['tests/support/seed.ts', 'tests/support/dom.ts'],
        },
      },
    ],
  },
});
