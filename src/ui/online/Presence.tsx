import { useState, type ReactElement, type ReactNode } from 'react';
import { useText } from '../../i18n/current.ts';
import { onlineText } from '../../i18n/en/online.ts';
import type { SessionView } from '../../match/online/session.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { UpdateButton } from '../kit/UpdateButton.tsx';
import { needsUpdate } from './words.ts';
import './presence.css';

/** Goes with every sentence that asks the player to update. */
export function UpdateIfNeeded({
  view,
  look,
}: {
  readonly view: SessionView;
  readonly look?: 'link';
}): ReactElement | null {
  return needsUpdate(view) ? <UpdateButton className={look ?? 'primary'} /> : null;
}

/** What an online game adds to the battle's line of facts. A `strong` in it is news, and stands out. */
export function Banner({ children }: { readonly children: ReactNode }): ReactElement {
  return <div className="online-banner">{children}</div>;
}

/** Says "Connected", and how to those who ask. */
function Connection({ path }: { readonly path: NonNullable<SessionView['path']> }): ReactElement {
  const text = useText(onlineText);
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        className="link"
        title={text.pathNote[path]}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {text.connected}
      </button>{' '}
      {open && (
        <Dialog heading={text.path[path]} onClose={() => setOpen(false)}>
          <p>{text.pathNote[path]}</p>
        </Dialog>
      )}
    </>
  );
}

interface Props {
  readonly view: SessionView;
  /** Announced when it changes, which the path is not. */
  readonly news: string | null;
}

/** A quiet word on the connection, and any news of the friend. */
export function Presence({ view, news }: Props): ReactElement {
  const { path } = view;
  return (
    <div className="online-presence" data-path={path ?? 'none'}>
      {path && <Connection path={path} />}
      <strong aria-live="polite">{news}</strong> {!path && <UpdateIfNeeded view={view} look="link" />}
    </div>
  );
}
