import { CATALOGUES } from '../i18n/catalogues.ts';
import { ENGLISH, useLanguage, type CurrentLanguage } from '../i18n/current.ts';
import { bestLanguage, type Language } from '../i18n/languages.ts';
import { notify } from '../store/notices.ts';
import { useSettings } from '../store/settings.ts';

/**
 * Keeps the page in the language of the settings, or else of the browser. `onShown` is called each time
 * that a language is in place: at once for English, and once its messages have arrived for any other.
 */
export function followLanguage(onShown: () => void): void {
  let wanted: Language | undefined;

  function follow(): void {
    const language = useSettings.getState().language ?? bestLanguage(navigator.languages);
    if (language === wanted) return;
    wanted = language;

    function show(current: CurrentLanguage): void {
      // A slow load must not undo a later choice.
      if (language !== wanted) return;
      if (current.language !== language) notify('load-failed');
      useLanguage.setState(current);
      document.documentElement.lang = current.language;
      onShown();
    }
    if (language === 'en') show(ENGLISH);
    else
      CATALOGUES[language]().then(
        (loaded) => show(loaded.default),
        () => show(ENGLISH),
      );
  }

  follow();
  useSettings.subscribe(follow);
  addEventListener('languagechange', follow);
}
