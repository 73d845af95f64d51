import { useMemo, useState, type ReactElement } from 'react';
import {
  bySeat,
  costliestShots,
  gradeShots,
  otherSeat,
  type GradedShot,
  type Shot,
} from '../../engine/internal.ts';
import type { Reviewed } from '../../store/review/link.ts';
import { useAnalysis } from '../../store/review/analysis.ts';
import { useCursor } from './cursor.ts';
import { Graph } from './Graph.tsx';
import { Guide } from './Guide.tsx';
import { Heading } from './Heading.tsx';
import { Hiding } from './Hiding.tsx';
import { PositionBoard } from './PositionBoard.tsx';
import { Progress } from './Progress.tsx';
import { Retry, type Puzzle } from './Retry.tsx';
import { RetryOffer } from './RetryOffer.tsx';
import { ShotList } from './ShotList.tsx';
import { Sides } from './Sides.tsx';
import { StepCommentary } from './StepCommentary.tsx';
import { Transport } from './Transport.tsx';
import { useReviewWords } from './words.ts';
import './review.css';
import './review-marks.css';
import './review-scores.css';

export function Review({ reviewed }: { readonly reviewed: Reviewed }): ReactElement {
  const { replay, seats } = reviewed;
  const words = useReviewWords(reviewed);
  const cursor = useCursor(reviewed);
  const { volleys, seat, steps } = cursor;
  const step = steps[cursor.at];
  const { appraisals, hiding, progress, retry } = useAnalysis(replay, volleys, {
    seat,
    volley: step?.volley ?? null,
  });
  const [retrying, setRetrying] = useState<number | null>(null);
  const [retried, setRetried] = useState(false);

  const sides = useMemo(
    () =>
      bySeat((side) => {
        const own = volleys.filter((volley) => volley.seat === side);
        const graded = gradeShots(own, (volley) => appraisals.get(volley));
        const complete = own.every((volley) => appraisals.has(volley));
        return { graded, total: complete ? graded.at(-1) : undefined };
      }),
    [volleys, appraisals],
  );
  const { graded, total } = sides[seat];
  const byShot = new Map(graded.map((one) => [one.shot, one]));
  const gradeOf = (shot: Shot): GradedShot | undefined => byShot.get(shot);
  const puzzles = (total ? costliestShots(graded) : []).flatMap((played): Puzzle[] => {
    const at = steps.findIndex(({ shot }) => shot === played.shot);
    const volley = steps[at]?.volley;
    const appraisal = volley && appraisals.get(volley);
    return appraisal ? [{ at, played, volley, appraisal }] : [];
  });

  const { text, names } = words;
  const puzzle = retrying === null ? undefined : puzzles[retrying];
  if (puzzle) {
    const next = puzzles.indexOf(puzzle) + 1;
    return (
      <Retry
        key={next}
        {...{ puzzle, words }}
        rules={replay.rules}
        title={text.retry.heading(next, puzzles.length)}
        isLast={next === puzzles.length}
        onNext={() => setRetrying(next < puzzles.length ? next : null)}
        onLeave={() => setRetrying(null)}
      />
    );
  }

  function startRetrying(): void {
    setRetried(true);
    setRetrying(0);
  }

  const appraisal = step && appraisals.get(step.volley);
  const solo = cursor.shooters.length === 1;
  const hider = solo ? otherSeat(seat) : seat;
  const audit = replay.audits[otherSeat(seat)];
  const shared = { cursor, gradeOf, words };
  return (
    <div className="review">
      <Heading {...{ reviewed, words }} />
      <Sides {...{ seats, cursor, words }} totals={bySeat((side) => sides[side].total)} />
      <PositionBoard {...shared} {...{ replay, appraisal }} />
      <div className="review-panel">
        {progress < 1 && <Progress {...{ progress, retry }} />}
        <StepCommentary
          {...{ cursor, total, words }}
          graded={step && gradeOf(step.shot)}
          settled={appraisal !== undefined}
        />
        <Transport {...{ cursor, gradeOf }} />
        {steps.length > 0 && (
          <>
            <Graph {...shared} />
            <RetryOffer count={total ? puzzles.length : null} returning={retried} onStart={startRetrying} />
            {audit !== 'verified' && <p className="note">{text.unverified[audit](names[otherSeat(seat)])}</p>}
          </>
        )}
        <Hiding
          heading={solo ? text.hiding.soloHeading : text.hiding.heading(names[hider])}
          hasFleet={replay.fleets[hider] !== null}
          rating={hiding[hider]}
        />
        {steps.length > 0 && <ShotList {...shared} />}
        <Guide twoSides={!solo} />
      </div>
    </div>
  );
}
