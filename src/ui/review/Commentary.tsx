import type { ReactElement, ReactNode } from 'react';
import type { Grade, GradedShot } from '../../engine/internal.ts';
import type { Cursor } from './cursor.ts';
import { GradeBadge } from './Grades.tsx';
import type { ReviewWords } from './words.ts';
import './commentary.css';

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

interface StepCommentaryProps {
  readonly cursor: Cursor;
  readonly graded: GradedShot | undefined;
  /** The position has been worked out, even if that gave no grade. */
  readonly settled: boolean;
  readonly total: GradedShot | undefined;
  readonly words: ReviewWords;
}

export function StepCommentary({ cursor, graded, settled, total, words }: StepCommentaryProps): ReactElement {
  const { text } = words;
  const { steps, at, seat } = cursor;
  const step = steps[at];
  if (!step) {
    const hits = steps.filter(({ shot }) => shot.outcome !== 'miss').length;
    const tally = total ? text.summary(steps.length, hits, hits - total.luck) : text.fired(steps.length);
    return <Commentary title={text.finalPosition}>{at > 0 ? tally : words.sides[seat].noShots}</Commentary>;
  }
  const { shot, volley } = step;
  const inSalvo = volley.shots.length > 1;
  const turn = cursor.volleys.filter((one) => one.seat === seat).indexOf(volley) + 1;
  const aside = inSalvo
    ? text.salvoShot(turn, volley.shots.indexOf(shot) + 1, volley.shots.length)
    : text.shotOf(at + 1, steps.length);
  const square = words.square(shot.square);
  return graded ? (
    <Commentary grade={graded.grade} title={text.grades[graded.grade]} aside={aside}>
      {words.reason(graded, inSalvo)} {words.outcome(graded)}
    </Commentary>
  ) : (
    <Commentary title={square} aside={aside}>
      {settled ? text.ungraded(square) : text.weighing(square)}
    </Commentary>
  );
}
