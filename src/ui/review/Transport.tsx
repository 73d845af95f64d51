import type { ReactElement } from 'react';
import { otherSeat, type GradedShot, type Shot } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { reviewText } from '../../i18n/en/review.ts';
import type { Cursor } from './cursor.ts';
import { useKeys } from './keys.ts';

const ICONS = {
  first: 'M18 6l-7 6 7 6M6 6v12',
  previous: 'M15 6l-7 6 7 6',
  next: 'M9 6l7 6-7 6',
  last: 'M6 6l7 6-7 6M18 6v12',
};

interface Props {
  readonly cursor: Cursor;
  readonly gradeOf: (shot: Shot) => GradedShot | undefined;
}

/** The buttons and keys that step through the game. */
export function Transport({ cursor: { steps, at, goTo, seat, turnTo }, gradeOf }: Props): ReactElement {
  const text = useText(reviewText);
  const targets = {
    first: 0,
    previous: Math.max(0, at - 1),
    next: Math.min(steps.length, at + 1),
    last: steps.length,
  };
  const slips = steps.flatMap(({ shot }, index) => {
    const grade = gradeOf(shot)?.grade;
    return grade === 'loose' || grade === 'wasted' ? index : [];
  });
  const nextSlip = slips.find((index) => index > at) ?? slips[0] ?? at;
  const go = (target: number) => (): void => goTo(target);
  useKeys({
    Home: go(targets.first),
    ArrowLeft: go(targets.previous),
    j: go(targets.previous),
    ArrowRight: go(targets.next),
    k: go(targets.next),
    End: go(targets.last),
    n: go(nextSlip),
    f: () => turnTo(otherSeat(seat)),
  });
  return (
    <div className="review-transport">
      {(['first', 'previous', 'next', 'last'] as const).map((name) => (
        <button
          key={name}
          type="button"
          aria-label={text.steps[name]}
          title={text.steps[name]}
          aria-disabled={targets[name] === at}
          onClick={go(targets[name])}
        >
          <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d={ICONS[name]} />
          </svg>
        </button>
      ))}
      <button type="button" aria-disabled={nextSlip === at} onClick={go(nextSlip)}>
        {text.nextSlip}
      </button>
    </div>
  );
}
