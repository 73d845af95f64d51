/** The service worker, and the switch to a new version of the game. */

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** The service worker serves from here what tabs of the version before still ask for. */
export const EARLIER_ASSETS = 'earlier-assets';

/**
 * Registers the service worker, and tells of each new version. The plugin's own register script is not used
 * because it reloads every tab once one of them agrees, and another may be in mid-match.
 */
export async function keepOffline(onNewVersion: () => void): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('sw.js');

  function tellIfWaiting(): void {
    if (registration.waiting && registration.active && serviceWorker.controller) onNewVersion();
  }
  const watchInstalling = (): void => registration.installing?.addEventListener('statechange', tellIfWaiting);

  tellIfWaiting();
  watchInstalling();
  registration.addEventListener('updatefound', watchInstalling);
  const check = (): void =>
    void registration.update().catch(() => {
      // Offline for now. The next check tries again.
    });
  setInterval(check, CHECK_EVERY_MS);
}

/** A new service worker drops the old files, which other tabs have yet to load. */
async function keepEarlierAssets(scope: string): Promise<void> {
  await caches.delete(EARLIER_ASSETS);
  const names = (await caches.keys()).filter((name) => name.includes(scope));
  const kept = await caches.open(EARLIER_ASSETS);
  for (const cache of await Promise.all(names.map((name) => caches.open(name)))) {
    for (const request of await cache.keys()) {
      const response = request.url.includes('/assets/') && (await cache.match(request));
      if (response) await kept.put(request, response);
    }
  }
}

function reached(worker: ServiceWorker, state: ServiceWorkerState): Promise<void> {
  return new Promise((resolve) => {
    const check = (): void => {
      if (worker.state === state || worker.state === 'redundant') resolve();
    };
    worker.addEventListener('statechange', check);
    check();
  });
}

async function activateNewest(): Promise<void> {
  // Plain HTTP has no service workers.
  const registration = 'serviceWorker' in navigator && (await navigator.serviceWorker.getRegistration());
  if (!registration) return;
  if (!registration.waiting) await registration.update();
  const next = registration.installing ?? registration.waiting;
  if (!next || !registration.active) return;
  await reached(next, 'installed');
  await keepEarlierAssets(registration.scope).catch(console.error);
  next.postMessage({ type: 'SKIP_WAITING' });
  await reached(next, 'activated');
}

/** Reloads into the newest version. A plain reload would get the service worker's old copy again. */
export async function update(): Promise<void> {
  await activateNewest().catch(console.error);
  location.reload();
}

/** Whether the site has been replaced since this page was loaded, so that the page's other files are gone. */
export async function isSiteNewer(): Promise<boolean> {
  const script = document.querySelector('script[type=module]')?.getAttribute('src') ?? '';
  const response = await fetch('./', { cache: 'no-store' });
  return response.ok && !(await response.text()).includes(script);
}
