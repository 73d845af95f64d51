import { useMemo, type ReactElement } from 'react';
import {
  bySeat,
  costliestShots,
  gradeShots,
  otherSeat,
  type GradedShot,
  type Shot,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { linksText } from '../../i18n/en/links.ts';
import { reviewText } from '../../i18n/en/review.ts';
import { useAnalysis } from '../../store/review/analysis.ts';
import { parseReview, type Reviewed } from '../../store/review/link.ts';
import { navigate } from '../kit/address.ts';
import { BadLink } from '../kit/BadLink.tsx';
import { Message } from '../kit/Message.tsx';
import { StepCommentary } from './Commentary.tsx';
import { useCursor } from './cursor.ts';
import { freshExercise, useExercise } from './exercise.ts';
import { Graph } from './Graph.tsx';
import { PlayerTabs, ReviewHeading } from './Header.tsx';
import { PlaybackControls } from './PlaybackControls.tsx';
import { PositionBoard } from './PositionBoard.tsx';
import { Retry, type RetryShot } from './Retry.tsx';
import { Guide, PlacementRating, Progress, RetryOffer, ShotList } from './Sections.tsx';
import { useReviewWords } from './words.ts';
import './review.css';

function Review({ reviewed }: { readonly reviewed: Reviewed }): ReactElement {
  const { replay } = reviewed;
  const words = useReviewWords(reviewed);
  const cursor = useCursor(reviewed);
  const { volleys, seat, steps } = cursor;
  const step = steps[cursor.at];
  const { appraisals, hiding, progress, retry } = useAnalysis(replay, volleys, {
    seat,
    volley: step?.volley ?? null,
  });
  const { exercise, visited, start, change, leave } = useExercise();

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
  const retryShots = (total ? costliestShots(graded) : []).flatMap((played): RetryShot[] => {
    const at = steps.findIndex(({ shot }) => shot === played.shot);
    const volley = steps[at]?.volley;
    const appraisal = volley && appraisals.get(volley);
    return appraisal ? [{ at, played, volley, appraisal }] : [];
  });

  const { text } = words;
  // After a reload the shots are graded afresh, and the review would give the answer away meanwhile.
  if (exercise && !total && progress < 1) {
    return (
      <Message heading={text.retry.start} detail={text.retry.waiting}>
        <Progress {...{ progress, retry }} />
      </Message>
    );
  }
  const retryShot = exercise && retryShots[exercise.index];
  if (retryShot) {
    const next = exercise.index + 1;
    const isLast = next === retryShots.length;
    return (
      <Retry
        key={next}
        {...{ retryShot, exercise, isLast, words }}
        rules={replay.rules}
        title={text.retry.heading(next, retryShots.length)}
        onChange={change}
        onNext={isLast ? leave : () => change(freshExercise(next))}
        onLeave={leave}
      />
    );
  }

  const appraisal = step && appraisals.get(step.volley);
  const solo = cursor.shooters.length === 1;
  const hider = solo ? otherSeat(seat) : seat;
  const audit = replay.audits[otherSeat(seat)];
  const shared = { cursor, gradeOf, words };
  return (
    <div className="review">
      <ReviewHeading {...{ reviewed, words }} />
      <PlayerTabs {...{ cursor, words }} totals={bySeat((side) => sides[side].total)} />
      <PositionBoard {...shared} {...{ replay, appraisal }} />
      <div className="review-panel">
        {progress < 1 && <Progress {...{ progress, retry }} />}
        <StepCommentary
          {...{ cursor, total, words }}
          graded={step && gradeOf(step.shot)}
          settled={appraisal !== undefined}
        />
        <PlaybackControls {...{ cursor, gradeOf }} />
        {steps.length > 0 && (
          <>
            <Graph {...shared} />
            <RetryOffer
              count={total ? retryShots.length : null}
              good={retryShots[0]?.played.grade === 'good'}
              returning={visited}
              onStart={() => start({ seat, step: cursor.at })}
            />
            {audit !== 'verified' && <p className="note">{words.sides[otherSeat(seat)].unverified(audit)}</p>}
          </>
        )}
        <PlacementRating
          heading={solo ? text.hiding.soloHeading : words.sides[hider].hiding}
          hasFleet={replay.fleets[hider] !== null}
          rating={hiding[hider]}
        />
        {steps.length > 0 && <ShotList {...shared} />}
        <Guide twoSides={!solo} />
      </div>
    </div>
  );
}

function NoGame(): ReactElement {
  const { nothing } = useText(reviewText);
  const { play } = useText(linksText);
  const { pages } = useText(commonText);
  return (
    <Message {...nothing}>
      <button type="button" className="primary" onClick={() => navigate('computer')}>
        {play}
      </button>
      <button type="button" onClick={() => navigate('records')}>
        {pages.records}
      </button>
    </Message>
  );
}

/** The address holds the whole game, so this screen reads and writes no saved data. */
export function ReviewScreen({ rest }: { readonly rest: string }): ReactElement {
  const link = useMemo(() => parseReview(rest), [rest]);
  if (rest === '') return <NoGame />;
  return link.ok ? <Review key={rest} reviewed={link.value} /> : <BadLink refusal={link.error} />;
}
