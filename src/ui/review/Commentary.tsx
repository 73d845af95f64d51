import type { ReactElement, ReactNode } from 'react';
import type { Grade } from '../../engine/internal.ts';
import { GradeBadge } from './GradeBadge.tsx';

interface Props {
  readonly grade?: Grade | undefined;
  readonly title: string;
  readonly aside?: string | undefined;
  readonly children: ReactNode;
}

/** The screen's status line: what is on the board, in words. */
export function Commentary({ grade, title, aside, children }: Props): ReactElement {
  return (
    <div className="review-commentary" role="status" data-grade={grade}>
      <p>
        {grade && <GradeBadge grade={grade} />}
        <strong>{title}</strong> <span className="note">{aside}</span>
      </p>{' '}
      <p>{children}</p>
    </div>
  );
}
