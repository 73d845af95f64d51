import { useMemo, type ReactElement } from 'react';
import { parseChallenge, parseScore } from '../../engine/internal.ts';
import type { ScreenProps } from '../kit/address.ts';
import { BadLink } from '../review/BadLink.tsx';
import { ChallengeHunt } from './ChallengeHunt.tsx';
import { Hiding } from './Hiding.tsx';
import { ScoreCard } from './ScoreCard.tsx';
import './challenge.css';

function Linked({ code }: { readonly code: string }): ReactElement {
  const challenge = useMemo(() => parseChallenge(code), [code]);
  const score = useMemo(() => parseScore(code), [code]);
  if (challenge.ok) return <ChallengeHunt challenge={challenge.value} />;
  if (score.ok) return <ScoreCard score={score.value} />;
  return <BadLink refusal={challenge.error === 'wrong-kind' ? score.error : challenge.error} />;
}

export function Screen({ rest }: ScreenProps): ReactElement {
  return rest === '' ? <Hiding /> : <Linked key={rest} code={rest} />;
}
