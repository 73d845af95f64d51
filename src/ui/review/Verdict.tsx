import type { ReactElement } from 'react';
import { LESSONS, type Conclusion, type Lesson } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { reviewText } from '../../i18n/en/review.ts';
import { addressOf } from '../kit/address.ts';
import type { Cursor } from './cursor.ts';
import type { ReviewWords } from './words.ts';
import './verdict.css';

/** A dial from 0 to 100, which is empty until the skill is known. */
function SkillDial({
  label,
  skill,
}: {
  readonly label: string;
  readonly skill: number | undefined;
}): ReactElement {
  return (
    <p className="skill-dial">
      <svg viewBox="-20 -20 40 40" aria-hidden="true">
        <circle r={18} />
        <circle r={18} pathLength={100} strokeDasharray={`${skill ?? 0} 100`} />
      </svg>
      <span>{label}</span> <b>{skill === undefined ? '–' : Math.round(skill)}</b>
    </p>
  );
}

/** Leads to the lesson of the campaign that mends a habit. */
export function LessonLink({ habit }: { readonly habit: Lesson }): ReactElement {
  return <a href={addressOf('campaign', `${LESSONS[habit]}`)}>{useText(reviewText).verdict.lesson}</a>;
}

interface Props {
  readonly cursor: Cursor;
  readonly conclusion: Conclusion | null;
  readonly words: ReviewWords;
  /** The side was a person's at the device, who could take a lesson. */
  readonly teachable: boolean;
}

/** How one side played, in plain words, under the buttons that choose the side. */
export function VerdictCard({ cursor, conclusion, words: { text, sides }, teachable }: Props): ReactElement {
  const { total, verdict, habit } = conclusion ?? {};
  const habitWords = habit && text.habits[habit.habit];
  function heading(): string {
    if (!verdict) return conclusion ? text.verdict.tooFew : text.retry.waiting;
    const aim = text.verdict.aims[verdict.aim];
    return verdict.luck === 'even' ? aim : text.verdict[verdict.luck](aim);
  }
  return (
    <section className="review-verdict">
      {cursor.shooters.length > 1 && (
        <div className="review-players" role="group" aria-label={text.sides}>
          {cursor.shooters.map((seat) => (
            <button
              key={seat}
              type="button"
              aria-pressed={seat === cursor.seat}
              onClick={() => cursor.turnTo(seat)}
            >
              {sides[seat].name}
            </button>
          ))}
        </div>
      )}
      <div className="verdict-body" aria-live="polite" data-aim={verdict?.aim}>
        <SkillDial label={text.skill} skill={total?.skill} />
        <h2>{heading()}</h2>
        <p>
          {habit && habitWords ? (
            <>
              <strong>{text.verdict.habit(habitWords.name, habit.times)}</strong> {habitWords.advice}{' '}
              {teachable && <LessonLink habit={habit.habit} />}
            </>
          ) : (
            verdict && text.verdict.noHabit
          )}
        </p>
      </div>
    </section>
  );
}
