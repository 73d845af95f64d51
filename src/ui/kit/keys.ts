import { useEffect, useEffectEvent } from 'react';
import { useAttention } from '../../store/attention.ts';

/** The key as a lower-case Latin letter where it has one, so that shortcuts work on a Cyrillic layout too. */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const isForeignLetter = /^\P{ASCII}$/u.test(key) && code.startsWith('Key');
  return isForeignLetter ? code.slice(3).toLowerCase() : key.length === 1 ? key.toLowerCase() : key;
}

/**
 * Hears each key press on the page, repeats too, unless it is meant for a dialog or the browser or has been handled.
 * `onKey` returns true where it has used the key.
 */
export function useKeys(onKey: (key: string, event: KeyboardEvent) => boolean): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (useAttention.getState().dialogs === 0 && onKey(keyOf(event), event)) event.preventDefault();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

/** One page-wide key, which does not repeat. Only Escape works from inside a text box. */
export function useShortcut(key: string, action: (() => void) | null): void {
  useKeys((pressed, { repeat, target }) => {
    if (!action || pressed !== key || repeat) return false;
    const typing = target instanceof Element && target.matches('input[type=text], textarea, select');
    if (typing && key !== 'Escape') return false;
    action();
    return true;
  });
}
