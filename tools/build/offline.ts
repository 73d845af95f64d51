import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { EARLIER_ASSETS } from '../../src/platform/offline.ts';

/** Most sites that preview a link want a whole address for its picture, which only `SITE_URL` can give. */
function previewPicture(): Plugin {
  const site = process.env.SITE_URL?.replace(/\/?$/, '/') ?? '';
  return {
    name: 'preview-picture',
    transformIndexHtml: () => [
      { tag: 'meta', attrs: { property: 'og:image', content: `${site}preview.jpg` }, injectTo: 'head' },
    ],
  };
}

/** The manifest, the service worker that keeps the whole game, and the picture for shared links. */
export function offlinePlugins(): PluginOption {
  const pwa = VitePWA({
    registerType: 'prompt',
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: 'Battleship',
      short_name: 'Battleship',
      description: 'Hide your fleet and sink theirs.',
      display: 'standalone',
      background_color: '#0b1622',
      theme_color: '#0b1622',
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
      ],
    },
    workbox: {
      globPatterns: ['**/*.{html,js,css,svg,webp,woff2,mp3}', 'icon-192.png'],
      // Every page is the one at the root, so nothing else, such as the relay's routes, falls back to it.
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      // Only what the offline copy lacks comes here: the files of the version before, for tabs that still run it.
      runtimeCaching: [
        { urlPattern: /\/assets\//, handler: 'CacheFirst', options: { cacheName: EARLIER_ASSETS } },
      ],
      clientsClaim: true,
      inlineWorkboxRuntime: true,
    },
  });
  return [pwa, previewPicture()];
}
