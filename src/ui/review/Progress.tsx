import type { ReactElement } from 'react';
import { useGrammar, useText } from '../../i18n/current.ts';
import { reviewText } from '../../i18n/en/review.ts';
import type { Analysing } from '../../store/review/use-analysis.ts';

/** How far the worker has got, or that it has failed. */
export function Progress({ progress, retry }: Pick<Analysing, 'progress' | 'retry'>): ReactElement {
  const text = useText(reviewText);
  const { percent } = useGrammar();
  if (!retry) {
    return (
      <label className="review-progress note">
        {text.working} <progress value={progress} /> <span aria-hidden="true">{percent(progress)}</span>
      </label>
    );
  }
  return (
    <div className="row" role="alert">
      <p className="warning">{text.failed}</p>
      <button type="button" className="primary" onClick={retry}>
        {text.resume}
      </button>
      <button type="button" onClick={() => location.reload()}>
        {text.reload}
      </button>
    </div>
  );
}
