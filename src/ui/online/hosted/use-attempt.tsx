import { useRef, useState, type ReactNode } from 'react';
import { useText } from '../../../i18n/current.ts';
import { hostedText } from '../../../i18n/en/hosted.ts';
import type { Failure } from '../../../match/hosted/connection.ts';
import { Dialog } from '../../kit/Dialog.tsx';

export type Attempt = (action: () => Promise<Failure | null>) => void;

/** Runs a player's requests one at a time, so that a double tap sends one. The node is a dialog that says why one failed. */
export function useAttempt(): [Attempt, ReactNode] {
  const text = useText(hostedText);
  const [failure, setFailure] = useState<Failure | null>(null);
  const isBusy = useRef(false);
  const attempt: Attempt = (action) => {
    if (isBusy.current) return;
    isBusy.current = true;
    void action()
      .then(setFailure)
      .finally(() => (isBusy.current = false));
  };
  const dialog = failure && (
    <Dialog heading={text.failed} onClose={() => setFailure(null)}>
      <p role="alert">{text.failures[failure]}</p>
    </Dialog>
  );
  return [attempt, dialog];
}
