import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import { offlinePlugins } from './src/cli/build/offline.ts';
import { relayPlugin } from './src/server/vite-plugin.ts';

export default defineConfig({
  base: './',
  plugins: [react(), relayPlugin(), offlinePlugins()],
  worker: { format: 'es' },
  build: { modulePreload: { polyfill: false }, reportCompressedSize: false },
  test: {
    // Generous, because no test here measures time and a busy machine must not fail one.
    testTimeout: 120_000,
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/**/*.test.ts'], setupFiles: ['tests/support/seed.ts'] },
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
