import type { ReactElement } from 'react';
import { isSlip } from '../../engine/internal.ts';
import { Icon } from '../kit/Icon.tsx';
import { useKeys } from '../kit/keys.ts';
import type { Timeline } from './cursor.ts';
import type { ReviewWords } from './words.ts';
import './review.css';

interface Props {
  readonly timeline: Timeline;
  readonly words: ReviewWords;
  /** Shows the other side. */
  readonly onTurn: () => void;
}

/** The buttons and keys that step through the game. */
export function PlaybackControls({
  timeline: { steps, graded, at, goTo },
  words: { text },
  onTurn,
}: Props): ReactElement {
  const targets = {
    first: 0,
    previous: Math.max(0, at - 1),
    next: Math.min(steps.length, at + 1),
    last: steps.length,
  };
  const mistakes = graded.flatMap((move, index) => (move && isSlip(move) ? index : []));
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
    f: onTurn,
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
