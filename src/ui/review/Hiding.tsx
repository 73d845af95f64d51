import type { ReactElement } from 'react';
import type { HidingRating } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { reviewText } from '../../i18n/en/review.ts';
import { cssVariables } from '../board/geometry.ts';

interface Props {
  readonly heading: string;
  readonly hasFleet: boolean;
  readonly rating: HidingRating | null;
}

export function Hiding({ heading, hasFleet, rating }: Props): ReactElement {
  const text = useText(reviewText).hiding;
  const bar = (name: string, shots: number, most: number): ReactElement => (
    <div style={cssVariables({ '--share': shots / most })}>
      <dt>{name}</dt>
      <dd>{text.shots(Math.round(shots))}</dd>
    </div>
  );
  const most = rating ? Math.max(rating.shots, rating.randomShots) : 1;
  return (
    <section className="card review-hiding">
      <h2 className="label">{heading}</h2>
      {rating ? (
        <>
          <p>{text.verdicts[rating.verdict]}</p>
          <dl>
            {bar(text.fleet, rating.shots, most)}
            {bar(text.random, rating.randomShots, most)}
          </dl>
          <p className="note">{text.note}</p>
        </>
      ) : (
        <p className="note">{hasFleet ? text.waiting : text.unknown}</p>
      )}
    </section>
  );
}
