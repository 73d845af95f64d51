import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { BUILD_TARGET } from './tools/build/browsers.ts';
import { sizeBudgets } from './tools/build/budgets.ts';
import { offlinePlugins } from './tools/build/offline.ts';
import { relayPlugin } from './tools/build/relay.ts';

export default defineConfig({
  base: './',
  plugins: [react(), relayPlugin(), offlinePlugins(), sizeBudgets()],
  worker: { format: 'es' },
  css: { transformer: 'lightningcss', lightningcss: { drafts: { customMedia: true } } },
  build: {
    target: BUILD_TARGET,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // All that the first screen needs travels in one file.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'first', tags: ['$initial'] }] } } },
  },
});
