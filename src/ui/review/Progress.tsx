import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { reviewText } from '../../i18n/en/review.ts';
import type { Analysing } from '../../store/review/analysis.ts';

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
      <button type="button" onClick={() => location.reload()}>
        {text.reload}
      </button>
    </div>
  );
}
