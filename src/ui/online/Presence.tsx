import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { onlineText } from '../../i18n/en/online.ts';
import type { SessionView } from '../../match/online/session.ts';
import './presence.css';

interface Props {
  readonly path: SessionView['path'];
  /** Announced when it changes, which the path is not. */
  readonly news: string | null;
}

/** A quiet word on the connection, and any news of the friend. */
export function Presence({ path, news }: Props): ReactElement {
  const text = useText(onlineText);
  return (
    <span className="online-presence" data-path={path ?? 'none'}>
      {path && <span title={text.pathNote[path]}>{text.path[path]} </span>}
      <strong aria-live="polite">{news}</strong>
    </span>
  );
}
