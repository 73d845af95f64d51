import { useEffect, useState } from 'react';
import { useAttention } from '../../store/attention.ts';

const PAUSE_MS = 1500;

/** Whether the player has a dialog up, or is in the middle of typing. */
export function useIsBusy(): boolean {
  const [isTyping, setTyping] = useState(false);
  useEffect(() => {
    let pause: ReturnType<typeof setTimeout> | undefined;
    const onInput = (): void => {
      setTyping(true);
      clearTimeout(pause);
      pause = setTimeout(() => setTyping(false), PAUSE_MS);
    };
    addEventListener('input', onInput);
    return () => {
      clearTimeout(pause);
      removeEventListener('input', onInput);
    };
  }, []);
  return useAttention(({ dialogs }) => dialogs > 0) || isTyping;
}
