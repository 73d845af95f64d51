import { useAttention } from '../store/attention.ts';
import { useSettings, type Settings } from '../store/settings.ts';

function showTheme({ theme }: Settings): void {
  document.documentElement.dataset.theme = theme;
}

/** Keeps the page's theme in step with the settings, and the stores in step with its visibility. */
export function followPage(): void {
  showTheme(useSettings.getState());
  useSettings.subscribe(showTheme);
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
