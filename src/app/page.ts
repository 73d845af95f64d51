import { useAttention } from '../store/attention.ts';
import { getSettings, settingsStore, type Settings } from '../store/saved/settings.ts';
import { CATALOGUES } from '../i18n/catalogues.ts';
import { ENGLISH, useLanguage, type CurrentLanguage } from '../i18n/current.ts';
import { bestLanguage, type Language } from '../i18n/languages.ts';
import { notify } from '../store/notices.ts';

function showTheme({ theme, paint }: Settings): void {
  Object.assign(document.documentElement.dataset, { theme, paint });
}

/** Keeps the page's theme in step with the settings, and the stores in step with its visibility. */
export function followPage(): void {
  showTheme(getSettings());
  settingsStore.subscribe(showTheme);
  const noteVisibility = (): void => useAttention.setState({ hidden: document.hidden });
  noteVisibility();
  document.addEventListener('visibilitychange', noteVisibility);
}

export function onFirst(events: readonly (keyof WindowEventMap)[], action: () => void): void {
  const done = new AbortController();
  const act = (): void => {
    done.abort();
    action();
  };
  for (const event of events) addEventListener(event, act, { capture: true, signal: done.signal });
}

/**
 * Keeps the page in the language of the settings, or else of the browser. `onShown` is called each time
 * that a language is in place: at once for English, and once its messages have arrived for any other.
 */
export function followLanguage(onShown: () => void): void {
  let wanted: Language | undefined;

  function follow(): void {
    const language = getSettings().language ?? bestLanguage(navigator.languages);
    if (language === wanted) return;
    wanted = language;

    function show(current: CurrentLanguage): void {
      // A slow load must not undo a later choice.
      if (language !== wanted) return;
      useLanguage.setState(current);
      document.documentElement.lang = current.language;
      onShown();
    }
    if (language === 'en') show(ENGLISH);
    else
      CATALOGUES[language]().then(show, (cause: unknown) => {
        if (language === wanted) notify('load-failed', cause);
        show(ENGLISH);
      });
  }

  follow();
  settingsStore.subscribe(follow);
  addEventListener('languagechange', follow);
}
