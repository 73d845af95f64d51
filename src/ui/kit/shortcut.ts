import { useEffect, useEffectEvent } from 'react';
import { useAttention } from '../../store/attention.ts';

/** The key as a lower-case Latin letter where it has one, so that shortcuts work on a Cyrillic layout too. */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const isForeignLetter = /^\P{ASCII}$/u.test(key) && code.startsWith('Key');
  return isForeignLetter ? code.slice(3).toLowerCase() : key.length === 1 ? key.toLowerCase() : key;
}

/** A page-wide key. It yields to dialogs, to text boxes, to browser shortcuts and to whoever handled it first. */
export function useShortcut(key: string, action: (() => void) | null): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (!action || keyOf(event) !== key || event.defaultPrevented || event.repeat) return;
    if (event.ctrlKey || event.metaKey || event.altKey || useAttention.getState().dialogs > 0) return;
    const typing =
      event.target instanceof Element && event.target.matches('input[type=text], textarea, select');
    if (typing && key !== 'Escape') return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
