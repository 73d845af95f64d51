import './ui/styles/index.css';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { App, MenuDialog, Route } from './app/App.tsx';
import { isBrowserTooOld } from './app/browser-age.ts';
import { followLanguage, followPage, onFirst } from './app/page.ts';
import { browserPlatform, loadSound } from './platform/browser.ts';
import { guardInput } from './platform/input-guard.ts';
import { isSiteNewer, keepOffline } from './platform/offline.ts';
import { recoverStorage } from './platform/storage.ts';
import { notify, reportError } from './store/notices.ts';
import { connectPlatform } from './store/platform.ts';
import { MatchScreen } from './ui/battle/SlotScreen.tsx';
import { notePlayerActed } from './ui/kit/focus.ts';

// Before anything is saved, or a seat in a friend's match is taken.
if (isBrowserTooOld()) throw new Error('This browser is too old for the game');

connectPlatform(browserPlatform);
void recoverStorage();
followPage();
guardInput();

const root = createRoot(document.getElementById('root') ?? document.body);
// At once, so that no frame is spent on the header alone.
followLanguage(() => flushSync(() => root.render(<App />)));

onFirst(['pointerdown', 'keydown', 'click'], notePlayerActed);
onFirst(['pointerup', 'keydown'], () => void loadSound().catch(reportError));

/** Long enough for a first drag to get under way. */
const PRELOAD_DELAY_MS = 500;
const preload = (): void =>
  void Promise.allSettled([
    MatchScreen.preload(),
    MenuDialog.preload(),
    Route.preload(),
    import('./platform/workers.ts'),
  ]);
// Fetched at the first sign of a player, so that a battle can be played through a loss of the server.
onFirst(['pointermove', 'pointerdown'], () => setTimeout(preload, PRELOAD_DELAY_MS));
onFirst(['pointerup', 'keydown'], () => setTimeout(preload));

const offerUpdate = (): void => notify('new-version');
addEventListener(
  'vite:preloadError',
  () => void isSiteNewer().then((newer) => newer && offerUpdate(), reportError),
);

/** Long enough for the first screen to have the network and the processor to itself. */
const OFFLINE_COPY_DELAY_MS = 1500;

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  // Without an offline copy the game still works, so a failure here is not worth a notice.
  setTimeout(() => void keepOffline(offerUpdate).catch(reportError), OFFLINE_COPY_DELAY_MS);
}
