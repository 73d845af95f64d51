import { useEffect, useEffectEvent } from 'react';
import { useAttention } from '../store/attention.ts';
import { keyOf } from '../ui/kit/shortcut.ts';

/** Hears each key press, repeats too, that is not meant for a dialog or the browser. Return true to claim it. */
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
