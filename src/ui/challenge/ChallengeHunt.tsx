import { useMemo, useState, type ReactElement } from 'react';
import { formatScore, type Challenge, type Game } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { challengeText } from '../../i18n/en/challenge.ts';
import { commonText } from '../../i18n/en/common.ts';
import { cleanName } from '../../match/participants.ts';
import { challengeQuarry } from '../../store/challenges.ts';
import { useSettings } from '../../store/saved/settings.ts';
import { Hunt, useHuntView } from '../battle/Hunt.tsx';
import { linkTo } from '../kit/address.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { isolated } from '../kit/names.ts';
import { ShareBox } from '../kit/ShareBox.tsx';
import { ShareButton } from '../result/NextSteps.tsx';
import { NameField } from '../setup/NameField.tsx';
import { HideOwnLink, useAdmiralsScore } from './Summary.tsx';

interface Props {
  readonly challenge: Challenge;
}

function ScoreLink({ challenge, game }: Props & { readonly game: Game }): ReactElement {
  const text = useText(challengeText);
  const hunter = useSettings(({ names }) => cleanName(names[0]));
  const shots = game.shots.map((shot) => shot.square);
  const code = formatScore({ ...challenge, hunter, shots, moves: game.moves });
  return (
    <div className="stack">
      <NameField />
      <ShareBox label={text.scoreLink} value={linkTo('challenge', code)} />
      <p className="note">{text.scoreNote}</p>
    </div>
  );
}

export function ChallengeHunt({ challenge }: Props): ReactElement {
  const text = useText(challengeText);
  const quarry = useMemo(() => challengeQuarry(challenge), [challenge]);
  const view = useHuntView(quarry.slot);
  const game = view?.game;
  const { pages } = useText(commonText);
  const admiralsScore = useAdmiralsScore(challenge, Boolean(game?.ending));
  const [sending, setSending] = useState(false);
  const afterwards = (
    <>
      <button type="button" className="primary" aria-haspopup="dialog" onClick={() => setSending(true)}>
        {text.sendScore}
      </button>
      <HideOwnLink hunted={challenge} />
      {view && <ShareButton view={view} subtitle={pages.challenge} remark={admiralsScore} />}
    </>
  );
  return (
    <>
      <Hunt
        quarry={quarry}
        facts={admiralsScore || text.dare(isolated(quarry.name))}
        afterwards={afterwards}
      />
      {sending && game && (
        <Dialog heading={text.sendScore} onClose={() => setSending(false)}>
          <ScoreLink challenge={challenge} game={game} />
        </Dialog>
      )}
    </>
  );
}
