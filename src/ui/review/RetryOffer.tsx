import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { reviewText } from '../../i18n/en/review.ts';
import { focusOnMount } from '../kit/focus.ts';

interface Props {
  /** How many shots there are to retry. Null until all are graded. */
  readonly count: number | null;
  /** The reader has just come back from them. */
  readonly returning: boolean;
  readonly onStart: () => void;
}

export function RetryOffer({ count, returning, onStart }: Props): ReactElement {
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
      <p className="note">{count ? text.offer(count) : text.waiting}</p>
    </div>
  );
}
