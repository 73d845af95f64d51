import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { reviewText } from '../../i18n/en/review.ts';

export function Guide({ twoSides }: { readonly twoSides: boolean }): ReactElement {
  const { explain, explanations, keys } = useText(reviewText);
  return (
    <section className="card review-guide">
      <h2 className="label">{explain}</h2>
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
          <kbd>N</kbd> {keys.slip}
        </li>
        {twoSides && (
          <li>
            <kbd>F</kbd> {keys.side}
          </li>
        )}
      </ul>
    </section>
  );
}
