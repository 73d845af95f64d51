import type { ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { resultText } from '../../i18n/en/result.ts';
import type { FairPlayCheck } from './story.ts';
import './result.css';

const SIGNS: Readonly<Record<FairPlayCheck['verdict'], string>> = {
  verified: 'M5.2 8l2 2 3.6-4',
  unchecked: 'M5.5 8h5',
  cheated: 'M8 4.5v4M8 11v.1',
};

export function FairPlay({ verdict, sentence }: FairPlayCheck): ReactElement {
  const { audit: text } = useText(resultText);
  return (
    <p className="fair-play" data-verdict={verdict} title={text.explained} aria-live="polite">
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d="M8 1l6 2v5c0 3.5-3 6-6 7-3-1-6-3.5-6-7V3z" />
        <path d={SIGNS[verdict]} />
      </svg>
      {sentence}
    </p>
  );
}
