import { create } from 'zustand';

export type Notice = 'damaged' | 'newer' | 'unsaved' | 'load-failed' | 'new-version';

interface Notices {
  readonly showing: readonly Notice[];
  readonly warnedUnsaved: boolean;
}

export const useNotices = create<Notices>(() => ({ showing: [], warnedUnsaved: false }));

/** Puts an error in the browser's console, with its stack and its chain of causes. */
export function reportError(error: unknown): void {
  console.error(error);
}

export function notify(notice: Notice, cause?: unknown): void {
  if (cause !== undefined) reportError(cause);
  const { showing, warnedUnsaved } = useNotices.getState();
  // Every shot fails to save once storage is full, and one warning is enough.
  if (showing.includes(notice) || (notice === 'unsaved' && warnedUnsaved)) return;
  useNotices.setState({
    showing: [...showing, notice],
    warnedUnsaved: warnedUnsaved || notice === 'unsaved',
  });
}

export function dismiss(notice: Notice): void {
  useNotices.setState(({ showing }) => ({ showing: showing.filter((other) => other !== notice) }));
}
