import { useEffectEvent, useLayoutEffect } from 'react';
import { useAttention } from '../../store/attention.ts';

/** The key as a lower-case Latin letter where it has one, so that shortcuts work on a Cyrillic layout too. */
export function keyOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const isForeignLetter = /^(?!\p{sc=Latin})[\p{L}\p{M}]$/u.test(key) && code.startsWith('Key');
  return isForeignLetter ? code.slice(3).toLowerCase() : key.length === 1 ? key.toLowerCase() : key;
}

/** Some layouts type a sign such as ? with AltGr, which arrives as Ctrl and Alt, or with a Mac's Option. */
function isForBrowser({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return metaKey || (altKey ? !/^\p{P}$/u.test(key) : ctrlKey);
}

/** Safari ends a composition before the key that ended it arrives, and marks that key only by this code. */
const INPUT_METHOD_CODE = 229;

/**
 * Hears each key press on the page, repeats too, unless it is meant for a dialog, an input method or the browser
 * or has been handled. `onKey` returns true where it has used the key.
 */
export function useKeys(onKey: (key: string, event: KeyboardEvent) => boolean): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    // oxlint-disable-next-line typescript/no-deprecated
    const isComposing = event.isComposing || event.keyCode === INPUT_METHOD_CODE;
    if (event.defaultPrevented || isComposing || isForBrowser(event)) return;
    if (useAttention.getState().dialogs === 0 && onKey(keyOf(event), event)) event.preventDefault();
  });
  // From the moment that the screen exists, or the first keys of a quick typist would be lost.
  useLayoutEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

function takesText(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.matches('input:not([type=radio], [type=checkbox], [type=range]), textarea, select')
  );
}

const shortcutsInUse = new Set<{ readonly key: string }>();

/**
 * One page-wide key, which does not repeat. Only Escape works from inside a text box.
 * Beside a Command box it must not be a letter from A to O, since those begin squares.
 */
export function useShortcut(key: string, action: (() => void) | null): void {
  const isOn = action !== null;
  useLayoutEffect(() => {
    const shortcut = { key };
    if (isOn) shortcutsInUse.add(shortcut);
    return () => void shortcutsInUse.delete(shortcut);
  }, [key, isOn]);
  useKeys((pressed, { repeat, target }) => {
    if (!action || pressed !== key || repeat || (takesText(target) && key !== 'Escape')) return false;
    action();
    return true;
  });
}

/** Hears a letter or digit that is typed outside every text box and is no shortcut, before it lands anywhere. */
export function useLooseTyping(onTyping: () => void): void {
  useKeys((pressed, event) => {
    const isShortcut = [...shortcutsInUse].some(({ key }) => key === pressed);
    if (/^[\p{L}\d]$/u.test(event.key) && !isShortcut && !takesText(event.target)) onTyping();
    return false;
  });
}
