import type { ReactElement } from 'react';
import type { Grade } from '../../engine/internal.ts';
import './grades.css';

/** Each grade has a shape of its own, so that its colour is never needed. */
const SHAPES: Readonly<Record<Grade, string>> = {
  best: 'M12 6l1.8 3.9 4.2.5-3.1 2.9.8 4.2-3.7-2.1-3.7 2.1.8-4.2L6 10.4l4.2-.5z',
  good: 'M7 12.5l3.5 3.5 6.5-7.5',
  loose: 'M9 9.5a3 3 0 114.5 2.6c-1 .6-1.5 1-1.5 1.9M12 17.5v.1',
  wasted: 'M8 8l8 8M16 8l-8 8',
};

export function GradeBadge({ grade }: { readonly grade: Grade }): ReactElement {
  return (
    <svg className="grade-badge" data-grade={grade} viewBox="0 0 24 24" aria-hidden="true">
      <circle cx={12} cy={12} r={12} />
      <path d={SHAPES[grade]} />
    </svg>
  );
}
