import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { onlineText } from '../../i18n/en/online.ts';
import type { SessionView } from '../../match/online/session.ts';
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

interface Props {
  readonly view: SessionView;
  /** Announced when it changes, which the path is not. */
  readonly news: string | null;
}

/** A quiet word on the connection, and any news of the friend. */
export function Presence({ view, news }: Props): ReactElement {
  const { path } = view;
  const text = useText(onlineText);
  return (
    <span className="online-presence" data-path={path ?? 'none'}>
      {path && <span title={text.pathNote[path]}>{text.path[path]} </span>}
      <strong aria-live="polite">{news}</strong> {!path && <UpdateIfNeeded view={view} look="link" />}
    </span>
  );
}
