import { useEffect, useRef, type ReactElement } from 'react';
import { GRADES, type HidingRating } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { battleText } from '../../i18n/en/battle.ts';
import { reviewText } from '../../i18n/en/review.ts';
import type { Analysing } from '../../store/review/analysis.ts';
import { cssVariables } from '../board/geometry.ts';
import { WeaponIcon } from '../board/WeaponIcon.tsx';
import { focusOnMount } from '../kit/focus.ts';
import { UpdateButton } from '../kit/UpdateButton.tsx';
import type { Timeline } from './cursor.ts';
import { GradeBadge } from './Grades.tsx';
import { LuckGraph } from './Graph.tsx';
import { LessonLink } from './Verdict.tsx';
import type { ReviewWords } from './words.ts';
import './sections.css';

/** How far the worker has got, as a bar along the top of the page, or that it has failed. */
export function Progress({ progress, retry }: Pick<Analysing, 'progress' | 'retry'>): ReactElement {
  const text = useText(reviewText);
  if (!retry) return <progress className="review-progress" aria-label={text.working} value={progress} />;
  return (
    <div className="row" role="alert">
      <p className="warning">{text.failed}</p>
      <button type="button" className="primary" onClick={retry}>
        {text.resume}
      </button>
      <UpdateButton className="" label={text.reload} />
    </div>
  );
}

interface RetryOfferProps {
  /** How many shots there are to retry. Null until all are graded. */
  readonly count: number | null;
  /** They are good shots, since none was worse. */
  readonly good: boolean;
  /** The reader has just come back from them. */
  readonly returning: boolean;
  readonly onStart: () => void;
}

export function RetryOffer({ count, good, returning, onStart }: RetryOfferProps): ReactElement {
  const text = useText(reviewText).retry;
  if (count === 0) return <p className="note">{text.flawless}</p>;
  return (
    <div className="review-offer">
      <button
        ref={returning ? focusOnMount : undefined}
        type="button"
        className="primary"
        disabled={!count}
        onClick={onStart}
      >
        {text.start}
      </button>
      <p className="note">{!count ? text.waiting : good ? text.offerGood : text.offer(count)}</p>
    </div>
  );
}

interface PlacementRatingProps {
  readonly heading: string;
  readonly hasFleet: boolean;
  /** The game had weapons, which the rating leaves out. */
  readonly armed: boolean;
  readonly rating: HidingRating | null;
  /** The fleet was a person's at the device, who could take a lesson. */
  readonly teachable: boolean;
}

/** How well a fleet was hidden, against a random layout. */
export function PlacementRating({
  heading,
  hasFleet,
  armed,
  rating,
  teachable,
}: PlacementRatingProps): ReactElement {
  const text = useText(reviewText).hiding;
  const bar = (name: string, shots: number, most: number): ReactElement => (
    <div style={cssVariables({ '--share': shots / most })}>
      <dt>{name}</dt>
      <dd>{text.shots(Math.round(shots))}</dd>
    </div>
  );
  const most = rating ? Math.max(rating.shots, rating.randomShots) : 1;
  return (
    <section className="card review-placement">
      <h2 className="label">{heading}</h2>
      {rating ? (
        <>
          <p>
            {text.verdicts[rating.verdict]}{' '}
            {teachable && rating.verdict === 'easier' && <LessonLink habit="hiding" />}
          </p>
          <dl>
            {bar(text.fleet, rating.shots, most)}
            {bar(text.random, rating.randomShots, most)}
          </dl>
          <p className="note">{armed ? text.noteUnarmed : text.note}</p>
        </>
      ) : (
        <p className="note">{hasFleet ? text.waiting : text.unknown}</p>
      )}
    </section>
  );
}

interface ShotListProps {
  readonly timeline: Timeline;
  readonly words: ReviewWords;
}

/** How many shots have each grade, and every shot. The list is one tab stop, whose focus follows the steps. */
export function ShotList({ timeline, words }: ShotListProps): ReactElement {
  const { steps, graded, at, goTo } = timeline;
  const { text } = words;
  const { squares } = useText(battleText);
  const list = useRef<HTMLOListElement>(null);
  const grades = graded.map((move) => move?.grade);
  const tabStop = Math.min(at, steps.length - 1);
  useEffect(() => {
    if (list.current?.contains(document.activeElement))
      list.current.querySelectorAll('button')[tabStop]?.focus({ preventScroll: true });
  }, [tabStop]);

  return (
    <section className="card stack review-shots">
      <h2 className="label">{text.shotList}</h2>
      <ul>
        {GRADES.map((grade) => (
          <li key={grade}>
            <GradeBadge grade={grade} /> <b>{grades.filter((one) => one === grade).length}</b>{' '}
            {text.grades[grade]}
          </li>
        ))}
      </ul>
      <ol ref={list}>
        {steps.map(({ move, shots }, index) => {
          const [grade, square] = [grades[index], words.square(move.at)];
          const struck = shots.some(({ outcome }) => outcome !== 'miss');
          const facts = [
            shots.length === 0 ? [] : struck ? squares.hit : squares.miss,
            grade ? text.grades[grade] : [],
          ];
          return (
            <li key={index}>
              <button
                type="button"
                className={struck ? 'struck' : undefined}
                aria-label={text.listedShot(index + 1, words.move(move), facts.flat())}
                aria-current={index === at ? 'step' : undefined}
                tabIndex={index === tabStop ? 0 : -1}
                onClick={() => goTo(index)}
              >
                {grade && <GradeBadge grade={grade} />}
                {move.weapon !== 'shell' && <WeaponIcon weapon={move.weapon} />}
                <span>{square}</span>
              </button>
            </li>
          );
        })}
      </ol>
      <LuckGraph {...{ timeline, words }} />
    </section>
  );
}

export function Guide({ twoSides }: { readonly twoSides: boolean }): ReactElement {
  const { explain, explanations, keys } = useText(reviewText);
  return (
    <details className="card review-guide">
      <summary className="label">{explain}</summary>
      {explanations.map((sentence) => (
        <p key={sentence} className="note">
          {sentence}
        </p>
      ))}
      <ul className="row note for-mouse">
        <li>
          <kbd>←</kbd> <kbd>→</kbd> {keys.step}
        </li>
        <li>
          <kbd>Home</kbd> <kbd>End</kbd> {keys.ends}
        </li>
        <li>
          <kbd>N</kbd> {keys.mistake}
        </li>
        {twoSides && (
          <li>
            <kbd>F</kbd> {keys.side}
          </li>
        )}
      </ul>
    </details>
  );
}
