import { useState, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { platform } from '../../store/platform.ts';

interface Props {
  readonly className?: string;
  /** In place of "Update". */
  readonly label?: string;
}

/** Reloads the page into the newest version of the game, which may first have to be fetched. */
export function UpdateButton({ className = 'primary', label }: Props): ReactElement {
  const text = useText(commonText);
  const [busy, setBusy] = useState(false);
  const update = (): void => {
    if (!busy) void platform().update();
    setBusy(true);
  };
  return (
    <button type="button" className={className} aria-disabled={busy} onClick={update}>
      {busy ? text.loading : (label ?? text.update.now)}
    </button>
  );
}
