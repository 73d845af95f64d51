import { useMemo, type ReactElement } from 'react';
import { fleetSquares, struckCount, type OpenedScore } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { challengeText } from '../../i18n/en/challenge.ts';
import { cleanName } from '../../match/participants.ts';
import { matchOfScore } from '../../store/challenges.ts';
import { addressOf } from '../kit/address.ts';
import { ReviewButton } from '../battle/ReviewButton.tsx';
import { ChartBoard } from '../board/ChartBoard.tsx';
import { isolated } from '../kit/names.ts';
import { useAdmiralsScore } from './par.ts';
import { Showcase } from './Showcase.tsx';

/** The score that a friend sent back. Looking at it stores nothing. */
export function ScoreCard({ score }: { readonly score: OpenedScore }): ReactElement {
  const text = useText(challengeText);
  const admiralsScore = useAdmiralsScore(score, true);
  const match = useMemo(() => matchOfScore(score), [score]);
  const { rules, fleet, shots, game } = score;
  const [hider, hunter] = [isolated(cleanName(score.hider)), isolated(cleanName(score.hunter))];
  const [, chart] = game.charts;
  return (
    <Showcase
      heading={(game.ending?.cause === 'sunk' ? text.sank : text.gaveUp)(hunter, shots.length)}
      detail={admiralsScore}
      board={<ChartBoard label={text.waters} {...{ rules, chart, fleet }} />}
    >
      <div>
        {hider && <p>{text.hiddenBy(hider)}</p>}
        <p>{text.struck(struckCount(chart), fleetSquares(rules))}</p>
      </div>
      <div className="row">
        <ReviewButton match={match} />
        <a className="button primary" href={addressOf('challenge')}>
          {text.hideOwn}
        </a>
      </div>
    </Showcase>
  );
}
