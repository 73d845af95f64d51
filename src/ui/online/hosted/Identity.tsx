import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useText } from '../../../i18n/current.ts';
import { commonText } from '../../../i18n/en/common.ts';
import { hostedText } from '../../../i18n/en/hosted.ts';
import { TRANSFER_MINUTES } from '../../../match/hosted/protocol.ts';
import { erasePlayer, usePlayer } from '../../../store/hosted/player.ts';
import { ask, useServer } from '../../../store/hosted/server.ts';
import { identity } from '../../../store/saved/hosted.ts';
import { Confirm, Dialog } from '../../kit/Dialog.tsx';
import { LinkCard } from '../LinkCard.tsx';
import { formatHosted, GAMES, hrefOf } from './addresses.ts';
import { HostedMessage } from './HostedMessage.tsx';
import { RatingMark } from './Leaderboard.tsx';
import { useAttempt } from './use-attempt.tsx';
import './identity.css';

/** Who the server takes this browser for, once it has played. */
export function IdentityCard(): ReactElement {
  const text = useText(hostedText);
  const common = useText(commonText);
  const words = text.identity;
  const config = useServer((server) => server.config);
  const isStored = useStore(identity, Boolean);
  const you = usePlayer((player) => (isStored ? player.you : null));
  const [attempt, failure] = useAttempt();
  const [token, setToken] = useState<string | null>(null);
  const [erasing, setErasing] = useState<'asking' | 'done' | null>(null);
  const move = (): void =>
    attempt(async () => {
      const reply = await ask('transfer', {});
      if (!reply.ok) return reply.error;
      setToken(reply.value.token);
      return null;
    });
  const erase = (): void =>
    attempt(async () => {
      const refusal = await erasePlayer();
      if (!refusal) setErasing('done');
      return refusal;
    });
  return (
    <div className={you ? 'card identity' : 'identity'}>
      {you && (
        <>
          <h2 className="label">{words.heading}</h2>
          <p className="call-sign">{text.callSign(you.callSign)}</p>
          {you.games > 0 && (
            <p>
              {text.rating} <RatingMark rating={you.rating} />
            </p>
          )}
          <p className="note">{words.note}</p>
        </>
      )}
      {erasing === 'done' && <p role="alert">{words.erased}</p>}
      <a className="button" href={hrefOf({ screen: 'leaderboard' })}>
        {text.leaderboard.heading}
      </a>
      {you && (
        <>
          <button type="button" aria-haspopup="dialog" onClick={move}>
            {words.move}
          </button>
          <button type="button" className="link" aria-haspopup="dialog" onClick={() => setErasing('asking')}>
            {words.erase}
          </button>
        </>
      )}
      {token && (
        <Dialog heading={words.move} wide onClose={() => setToken(null)}>
          <p>{words.moveDetail(TRANSFER_MINUTES)}</p>
          <LinkCard rest={formatHosted({ screen: 'device', token })} config={config} labels={words.labels} />
        </Dialog>
      )}
      {erasing === 'asking' && (
        <Confirm
          question={words.eraseQuestion}
          detail={words.eraseDetail}
          yes={words.erase}
          no={common.cancel}
          onYes={erase}
          onClose={() => setErasing(null)}
        />
      )}
      {failure}
    </div>
  );
}

/** Where the link for a second device leads. It waits for a press, so that nothing uses the link up unasked. */
export function ClaimScreen({ token }: { readonly token: string }): ReactElement {
  const words = useText(hostedText).identity;
  const [attempt, failure] = useAttempt();
  const [obstacle, setObstacle] = useState<'has-games' | 'not-found' | null>(null);
  const replace = obstacle === 'has-games';
  const claim = (): void =>
    attempt(async () => {
      const reply = await ask('claim', { token, replace });
      if (reply.ok) location.replace(GAMES);
      else if (reply.error === 'has-games' || reply.error === 'not-found') setObstacle(reply.error);
      else return reply.error;
      return null;
    });
  if (obstacle === 'not-found') return <HostedMessage {...words.spent} />;
  return (
    <HostedMessage
      key={obstacle}
      heading={replace ? words.replace : words.claim}
      detail={replace ? words.replaceDetail : words.claimDetail}
    >
      <button type="button" className="primary" onClick={claim}>
        {replace ? words.replaceYes : words.claimYes}
      </button>
      {failure}
    </HostedMessage>
  );
}
