import type { ReactElement, ReactNode } from 'react';
import { focusOnMount } from '../kit/focus.ts';

interface Props {
  readonly heading: string;
  readonly detail: string;
  readonly board: ReactNode;
  readonly children: ReactNode;
}

/** A board to look at, beside a card of what can be done with it. */
export function Showcase({ heading, detail, board, children }: Props): ReactElement {
  return (
    <div className="page challenge-showcase">
      <div className="headline">
        <h1 tabIndex={-1} ref={focusOnMount}>
          {heading}
        </h1>
        <p role="status">{detail}</p>
      </div>
      <div className="card stack">{children}</div>
      {board}
    </div>
  );
}
