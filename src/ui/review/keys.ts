import { useEffect, useEffectEvent } from 'react';
import { useAttention } from '../../store/attention.ts';
import { keyOf } from '../kit/shortcut.ts';

/** Page-wide keys that repeat while held. They yield to dialogs, the board's cursor and the browser. */
export function useKeys(actions: Readonly<Partial<Record<string, () => void>>>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const action = actions[keyOf(event)];
    if (!action || event.defaultPrevented || useAttention.getState().dialogs > 0) return;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}
