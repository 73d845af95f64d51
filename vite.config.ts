import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { BUILD_TARGET } from './tools/build/browsers.ts';
import { sizeBudgets } from './tools/build/budgets.ts';
import { slimFonts } from './tools/build/fonts.ts';
import { offlinePlugins } from './tools/build/offline.ts';
import { relayPlugin } from './tools/build/relay.ts';
import { CHUNK_GROUPS, quickStart } from './tools/build/start-up.ts';

export default defineConfig({
  base: './',
  plugins: [react(), relayPlugin(), quickStart(), slimFonts(), offlinePlugins(), sizeBudgets()],
  worker: { format: 'es' },
  css: { transformer: 'lightningcss', lightningcss: { drafts: { customMedia: true } } },
  build: {
    target: BUILD_TARGET,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: { output: { codeSplitting: { groups: CHUNK_GROUPS } } },
  },
});
