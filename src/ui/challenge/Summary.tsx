import { useMemo, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import {
  attacksBy,
  fleetSquares,
  struckCount,
  type Challenge,
  type OpenedScore,
} from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { challengeText } from '../../i18n/en/challenge.ts';
import { cleanName } from '../../match/participants.ts';
import { usePar } from '../../store/advice.ts';
import { discardHuntedDraft, matchOfScore } from '../../store/challenges.ts';
import { ChartBoard } from '../board/ChartBoard.tsx';
import { addressOf } from '../kit/address.ts';
import { focusOnMount } from '../kit/focus.ts';
import { isolated } from '../kit/names.ts';
import { ReviewButton } from '../result/NextSteps.tsx';
import './challenge.css';

/** One seed for all, so that both friends are told the same figure. */
const SEED = 1;

/** What the Admiral needs for the fleet, as a sentence. Empty until it is wanted and known. */
export function useAdmiralsScore({ rules, fleet }: Challenge, wanted: boolean): string {
  const text = useText(challengeText);
  const par = usePar(rules, wanted ? fleet : null, SEED);
  if (par === null) return '';
  return par === 'failed' ? text.admiralFailed : text.admiralNeeds(par);
}

interface HideOwnProps {
  readonly hunted: Challenge;
  readonly className?: string;
}

export function HideOwnLink({ hunted, className = '' }: HideOwnProps): ReactElement {
  return (
    <a
      className={`button ${className}`}
      href={addressOf('challenge')}
      onClick={() => discardHuntedDraft(hunted)}
    >
      {useText(challengeText).hideOwn}
    </a>
  );
}

interface Props {
  readonly heading: string;
  readonly detail: string;
  readonly board: Pick<ComponentProps<typeof ChartBoard>, 'label' | 'rules' | 'chart' | 'fleet'>;
  readonly children: ReactNode;
}

/** A board to look at, beside a card of what can be done with it. */
export function ChallengeSummary({ heading, detail, board, children }: Props): ReactElement {
  return (
    <div className="page challenge-summary">
      <div className="headline challenge-head">
        <h1 tabIndex={-1} ref={focusOnMount}>
          {heading}
        </h1>
        <p role="status">{detail}</p>
      </div>
      <div className="card stack challenge-card">{children}</div>
      <ChartBoard className="challenge-board" {...board} />
    </div>
  );
}

/** The score that a friend sent back. Looking at it stores nothing. */
export function ScoreCard({ score }: { readonly score: OpenedScore }): ReactElement {
  const text = useText(challengeText);
  const admiralsScore = useAdmiralsScore(score, true);
  const match = useMemo(() => matchOfScore(score), [score]);
  const { rules, fleet, game } = score;
  const [hider, hunter] = [isolated(cleanName(score.hider)), isolated(cleanName(score.hunter))];
  const [, chart] = game.charts;
  return (
    <ChallengeSummary
      heading={(game.ending?.cause === 'sunk' ? text.sank : text.gaveUp)(hunter, attacksBy(game, 0).length)}
      detail={admiralsScore}
      board={{ label: text.waters, rules, chart, fleet }}
    >
      <div>
        {hider && <p>{text.hiddenBy(hider)}</p>}
        <p>{text.struck(struckCount(chart), fleetSquares(rules))}</p>
      </div>
      <div className="row challenge-actions">
        <ReviewButton match={match} />
        <HideOwnLink className="primary" hunted={score} />
      </div>
    </ChallengeSummary>
  );
}
