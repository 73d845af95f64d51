import { useMemo, useRef, useState, type ReactElement } from 'react';
import { otherSeat, reportOn, sameStep } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { commonText } from '../../i18n/en/common.ts';
import { linksText } from '../../i18n/en/links.ts';
import { reviewText } from '../../i18n/en/review.ts';
import { commanderIn } from '../../match/participants.ts';
import { formatDay, today } from '../../store/daily/days.ts';
import { daySpoiledBy } from '../../store/daily/tries.ts';
import { useAnalysis } from '../../store/review/analysis.ts';
import { parseReview, type Reviewed } from '../../store/review/link.ts';
import { dailyResults, resultOn } from '../../store/saved/daily.ts';
import { addressOf, navigate } from '../kit/address.ts';
import { BadLink } from '../kit/BadLink.tsx';
import { Message } from '../kit/Message.tsx';
import { readBookmark } from '../kit/review-address.ts';
import { StepCommentary } from './Commentary.tsx';
import { useCursor, type Timeline } from './cursor.ts';
import { freshExercise, useExercise } from './exercise.ts';
import { GradeGraph } from './Graph.tsx';
import { ReviewHeading } from './Header.tsx';
import { PlaybackControls } from './PlaybackControls.tsx';
import { PositionBoard } from './PositionBoard.tsx';
import { Retry } from './Retry.tsx';
import { Guide, PlacementRating, Progress, RetryOffer, ShotList } from './Sections.tsx';
import { VerdictCard } from './Verdict.tsx';
import { useReviewWords } from './words.ts';
import './review.css';

function Review({ reviewed }: { readonly reviewed: Reviewed }): ReactElement {
  const { replay } = reviewed;
  const words = useReviewWords(reviewed);
  const cursor = useCursor(reviewed);
  const { volleys, seat, steps, chosen } = cursor;
  const { appraisals, hiding, progress, retry } = useAnalysis(replay, volleys, {
    seat,
    volley: steps[chosen ?? -1]?.volley ?? null,
  });
  const { exercise, visited, start, change, leave } = useExercise();
  const board = useRef<HTMLDivElement>(null);
  const commentary = useRef<HTMLDivElement>(null);

  const { graded, conclusion } = useMemo(() => {
    const own = volleys.filter((volley) => volley.seat === seat);
    const report = reportOn(replay.rules, own, (volley) => appraisals.get(volley));
    return { ...report, graded: steps.map((step) => report.moves.find((move) => sameStep(move.step, step))) };
  }, [replay, volleys, seat, steps, appraisals]);
  const costliest = conclusion?.costliest ?? [];

  const { text } = words;
  // After a reload the shots are graded afresh, and the review would give the answer away meanwhile.
  if (exercise && !conclusion) {
    return (
      <Message heading={text.retry.start} detail={text.retry.waiting}>
        <Progress {...{ progress, retry }} />
      </Message>
    );
  }
  const played = exercise && costliest[exercise.index];
  const offered = played && appraisals.get(played.step.volley);
  if (offered) {
    const next = exercise.index + 1;
    const isLast = next === costliest.length;
    return (
      <Retry
        key={next}
        {...{ played, exercise, isLast, words }}
        rules={replay.rules}
        appraisal={offered}
        number={graded.indexOf(played) + 1}
        title={text.retry.heading(next, costliest.length)}
        onChange={change}
        onNext={isLast ? leave : () => change(freshExercise(next))}
        onLeave={leave}
      />
    );
  }

  function goTo(step: number): void {
    cursor.goTo(step);
    // Where the window is too small for both, the board wins.
    for (const part of [commentary, board]) part.current?.scrollIntoView({ block: 'nearest' });
  }
  const [worst] = costliest;
  const at = chosen ?? (worst ? graded.indexOf(worst) : steps.length);
  const timeline: Timeline = { steps, graded, at, goTo };
  const step = steps[at];
  const appraisal = step && appraisals.get(step.volley);
  const solo = cursor.shooters.length === 1;
  const hider = solo ? otherSeat(seat) : seat;
  const audit = replay.audits[otherSeat(seat)];
  // The Bosun hides at random.
  const facedHabit = seat === 0 && (commanderIn(reviewed.seats) ?? 'bosun') !== 'bosun';
  const shared = { timeline, words };
  return (
    <div className="review" data-weapons={replay.rules.weapons} data-busy={progress < 1}>
      <ReviewHeading {...{ reviewed, words }} />
      {progress < 1 && <Progress {...{ progress, retry }} />}
      {(steps.length > 0 || !solo) && (
        <VerdictCard {...{ cursor, conclusion, words }} teachable={reviewed.seats[seat].kind === 'human'} />
      )}
      <PositionBoard ref={board} {...shared} {...{ replay, seat, appraisal }} />
      <div className="review-step" ref={commentary}>
        <StepCommentary {...shared} {...{ seat, conclusion }} settled={appraisal !== undefined} />
        {steps.length > 0 && <GradeGraph {...shared} />}
        <PlaybackControls {...shared} onTurn={() => cursor.turnTo(otherSeat(seat))} />
      </div>
      <div className="review-panel">
        {steps.length > 0 && (
          <>
            <RetryOffer
              count={conclusion && costliest.length}
              good={worst?.grade === 'good'}
              returning={visited}
              onStart={() => start({ seat, step: chosen })}
            />
            {audit !== 'verified' && <p className="note">{words.sides[otherSeat(seat)].unverified(audit)}</p>}
            {facedHabit && <p className="note">{text.ignoresHabit}</p>}
            <ShotList {...shared} />
          </>
        )}
        <PlacementRating
          heading={solo ? text.hiding.soloHeading : words.sides[hider].hiding}
          hasFleet={replay.fleets[hider] !== null}
          armed={replay.rules.weapons === true}
          rating={hiding[hider]}
          teachable={reviewed.seats[hider].kind === 'human'}
        />
        <Guide twoSides={!solo} />
      </div>
    </div>
  );
}

/** Asks before it shows the fleet of a Daily that the reader has yet to play. */
function SpoilerGuard({ reviewed }: { readonly reviewed: Reviewed }): ReactElement {
  const { spoiler } = useText(reviewText);
  const [unplayed, setUnplayed] = useState(() => {
    const day = daySpoiledBy(reviewed.replay, today());
    // A bookmark means that this review has been on show already.
    const isSeen = readBookmark().seat !== undefined || readBookmark().canGoBack;
    return day === null || day < today() || isSeen || resultOn(dailyResults.getState(), day) ? null : day;
  });
  if (unplayed === null) return <Review reviewed={reviewed} />;
  return (
    <Message heading={spoiler.heading} detail={spoiler.detail}>
      <a className="button primary" href={addressOf('daily', formatDay(unplayed))}>
        {spoiler.play}
      </a>
      <button type="button" onClick={() => setUnplayed(null)}>
        {spoiler.show}
      </button>
    </Message>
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

/** The address holds the whole game, so this screen needs no saved data and writes none. */
export function ReviewScreen({ rest }: { readonly rest: string }): ReactElement {
  const link = useMemo(() => parseReview(rest), [rest]);
  if (rest === '') return <NoGame />;
  return link.ok ? <SpoilerGuard key={rest} reviewed={link.value} /> : <BadLink refusal={link.error} />;
}
