import type { ReactElement, ReactNode } from 'react';
import { focusIfLost } from './focus.ts';

interface Props {
  readonly heading: string;
  readonly detail: ReactNode;
  /** The ways on from here. */
  readonly children?: ReactNode;
}

/** A whole screen that says one thing. */
export function Message({ heading, detail, children }: Props): ReactElement {
  return (
    <div className="message">
      <h1 tabIndex={-1} ref={focusIfLost}>
        {heading}
      </h1>
      <p role="status">{detail}</p>
      <div className="row">{children}</div>
    </div>
  );
}
