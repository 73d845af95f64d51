const CHECK_EVERY_MS = 60 * 60 * 1000;

/**
 * Registers the service worker, and offers each new version. The plugin's own register script is not used
 * because it reloads every tab once one of them agrees, and another may be in mid-match.
 */
export async function keepOffline(offerUpdate: (update: () => void) => void): Promise<void> {
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('sw.js');

  function update(): void {
    // Another tab may have let the new version in already.
    if (!registration.waiting) return location.reload();
    serviceWorker.addEventListener('controllerchange', () => location.reload());
    registration.waiting.postMessage({ type: 'SKIP_WAITING' });
  }
  function offerIfWaiting(): void {
    if (registration.waiting && registration.active && serviceWorker.controller) offerUpdate(update);
  }
  const watchInstalling = (): void =>
    registration.installing?.addEventListener('statechange', offerIfWaiting);

  offerIfWaiting();
  watchInstalling();
  registration.addEventListener('updatefound', watchInstalling);
  const check = (): void =>
    void registration.update().catch(() => {
      // Offline for now. The next check tries again.
    });
  setInterval(check, CHECK_EVERY_MS);
}
