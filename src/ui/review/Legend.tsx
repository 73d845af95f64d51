import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { reviewText } from '../../i18n/en/review.ts';

export function Legend({ exact }: { readonly exact: boolean }): ReactElement {
  const text = useText(reviewText);
  return (
    <ul className="review-legend">
      <li className="taken">{text.taken}</li>
      <li className="best">{text.bestShot}</li>
      <li className="scale">{exact ? text.scale : text.estimatedScale}</li>
    </ul>
  );
}
