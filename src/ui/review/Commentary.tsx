import type { ReactElement, ReactNode } from 'react';
import type { Conclusion, Grade, Seat } from '../../engine/internal.ts';
import type { Timeline } from './cursor.ts';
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
        <strong>
          {grade && <GradeBadge grade={grade} />}
          {title}
        </strong>{' '}
        <span className="note">{aside}</span>
      </p>{' '}
      <p>{children}</p>
    </div>
  );
}

interface StepCommentaryProps {
  readonly timeline: Timeline;
  readonly seat: Seat;
  /** The position has been worked out, even if that gave no grade. */
  readonly settled: boolean;
  readonly conclusion: Conclusion | null;
  readonly words: ReviewWords;
}

export function StepCommentary({
  timeline,
  seat,
  settled,
  conclusion,
  words,
}: StepCommentaryProps): ReactElement {
  const { text } = words;
  const { steps, at } = timeline;
  const [step, graded] = [steps[at], timeline.graded[at]];
  if (!step) {
    const attacks = steps.filter(({ shots }) => shots.length > 0).length;
    const hits = steps.flatMap(({ shots }) => shots).filter(({ outcome }) => outcome !== 'miss').length;
    const total = conclusion?.total;
    const tally = total ? text.summary(attacks, hits, hits - total.luck) : text.fired(attacks);
    return <Commentary title={text.finalPosition}>{at > 0 ? tally : words.sides[seat].noShots}</Commentary>;
  }
  const salvo = steps.filter(({ volley }) => volley === step.volley);
  const turn = new Set(steps.slice(0, at + 1).map(({ volley }) => volley)).size;
  const place =
    salvo.length > 1
      ? text.salvoShot(turn, salvo.indexOf(step) + 1, salvo.length)
      : words.place(at + 1, steps.length);
  const square = words.square(step.move.at);
  if (!graded) {
    return (
      <Commentary title={square} aside={place}>
        {settled ? text.ungraded(square) : text.weighing(square)}
      </Commentary>
    );
  }
  const { grade, mistake } = graded;
  return (
    <Commentary
      grade={grade}
      title={mistake ? text.mistakes[mistake.kind] : text.grades[grade]}
      aside={graded === conclusion?.costliest[0] ? text.costliest(place) : place}
    >
      {words.account(graded)}
    </Commentary>
  );
}
