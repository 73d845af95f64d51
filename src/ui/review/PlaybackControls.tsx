import type { ReactElement } from 'react';
import { otherSeat, type GradedShot, type Shot } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { reviewText } from '../../i18n/en/review.ts';
import { Icon } from '../kit/Icon.tsx';
import { useKeys } from '../kit/keys.ts';
import type { Cursor } from './cursor.ts';
import './review.css';

interface Props {
  readonly cursor: Cursor;
  readonly gradeOf: (shot: Shot) => GradedShot | undefined;
}

/** The buttons and keys that step through the game. */
export function PlaybackControls({
  cursor: { steps, at, goTo, seat, turnTo },
  gradeOf,
}: Props): ReactElement {
  const text = useText(reviewText);
  const targets = {
    first: 0,
    previous: Math.max(0, at - 1),
    next: Math.min(steps.length, at + 1),
    last: steps.length,
  };
  const mistakes = steps.flatMap(({ shot }, index) => {
    const grade = gradeOf(shot)?.grade;
    return grade === 'loose' || grade === 'wasted' ? index : [];
  });
  const nextMistake = mistakes.find((index) => index > at) ?? mistakes[0] ?? at;
  const go = (target: number) => (): void => goTo(target);
  const keys: Partial<Record<string, () => void>> = {
    Home: go(targets.first),
    ArrowLeft: go(targets.previous),
    j: go(targets.previous),
    ArrowRight: go(targets.next),
    k: go(targets.next),
    End: go(targets.last),
    n: go(nextMistake),
    f: () => turnTo(otherSeat(seat)),
  };
  useKeys((key) => {
    keys[key]?.();
    return key in keys;
  });
  return (
    <div className="review-playback">
      {(['first', 'previous', 'next', 'last'] as const).map((name) => (
        <button
          key={name}
          type="button"
          aria-label={text.steps[name]}
          title={text.steps[name]}
          aria-disabled={targets[name] === at}
          onClick={go(targets[name])}
        >
          <Icon name={name} />
        </button>
      ))}
      <button type="button" aria-disabled={nextMistake === at} onClick={go(nextMistake)}>
        {text.nextMistake}
      </button>
    </div>
  );
}
