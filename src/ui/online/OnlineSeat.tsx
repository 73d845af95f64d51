import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { otherSeat } from '../../engine/internal.ts';
import { useText } from '../../i18n/current.ts';
import { onlineText } from '../../i18n/en/online.ts';
import { HOST } from '../../match/online/series.ts';
import { useAttention } from '../../store/attention.ts';
import { useSeat, type Online } from '../../store/online/use-seat.ts';
import { forgetSeries, type Place } from '../../store/saved/series.ts';
import { addressOf } from '../kit/address.ts';
import { Crash, Loading, Message } from '../kit/Message.tsx';
import { openNewInvite } from './addresses.ts';
import { Invite } from './Invite.tsx';
import { Lobby } from './Lobby.tsx';
import { OnlineBattle } from './OnlineBattle.tsx';
import { UpdateIfNeeded } from './Presence.tsx';
import { connectionProblem } from './words.ts';

const PAUSE_MS = 1500;

/** Whether the player has a dialog up, or is in the middle of typing. */
function useIsBusy(): boolean {
  const [isTyping, setTyping] = useState(false);
  useEffect(() => {
    let pause: ReturnType<typeof setTimeout> | undefined;
    const onInput = (): void => {
      setTyping(true);
      clearTimeout(pause);
      pause = setTimeout(() => setTyping(false), PAUSE_MS);
    };
    addEventListener('input', onInput);
    return () => {
      clearTimeout(pause);
      removeEventListener('input', onInput);
    };
  }, []);
  return useAttention(({ dialogs }) => dialogs > 0) || isTyping;
}

interface NewInviteMessageProps {
  readonly heading: string;
  readonly detail: string;
  /** In place of opening one and leaving this seat as it is. */
  readonly onClick?: () => void;
  readonly children?: ReactNode;
}

function NewInviteMessage({
  heading,
  detail,
  onClick = openNewInvite,
  children,
}: NewInviteMessageProps): ReactElement {
  const text = useText(onlineText);
  return (
    <Message heading={heading} detail={detail}>
      {children}
      <button type="button" onClick={onClick}>
        {text.newInvite}
      </button>
    </Message>
  );
}

function ConnectedSeat({ online }: { readonly online: Online }): ReactElement {
  const text = useText(onlineText);
  const { series, relay, config, mismatch } = online;
  const [inLobby, setInLobby] = useState(series.friend !== null);
  // The friend's arrival waits for the host to finish a name or the custom rules.
  const isBusy = useIsBusy();
  if (series.friend && !inLobby && !isBusy) setInLobby(true);
  const { terms, wins, seat } = series;
  const onLeave = (): void => {
    online.leave();
    openNewInvite();
  };

  if (series.playing) return <OnlineBattle {...{ online, onLeave }} />;
  if (series.left || series.friend?.left) {
    const { heading, detail } = !series.left ? text.abandoned : series.friend ? text.left : text.withdrawn;
    const score = series.round > 0 ? `${text.finalScore(wins[seat], wins[otherSeat(seat)])} ` : '';
    return <NewInviteMessage heading={heading} detail={score + detail} />;
  }
  if (terms && inLobby)
    return <Lobby {...{ online, terms, onLeave }} onShowInvite={() => setInLobby(false)} />;
  if (relay === 'connecting' && !config) return <Loading />;
  // A link that is on show stays there through a passing loss of the connection.
  const isBriefLoss = config && (relay === 'connecting' || relay === 'unreachable');
  if (relay !== 'up' && !isBriefLoss) {
    return (
      <Message heading={text.noRelay} detail={text.relay[relay]}>
        <UpdateIfNeeded view={online} />
        <a className="button primary" href={addressOf('computer')}>
          {text.playComputer}
        </a>
      </Message>
    );
  }
  if (terms && series.seat === HOST)
    return <Invite {...{ online, terms, onLeave }} onPlace={() => setInLobby(true)} />;
  if (online.full) return <NewInviteMessage {...text.full} />;
  const heading = mismatch ? text.differentVersions : text.joining.heading;
  return (
    <NewInviteMessage heading={heading} detail={connectionProblem(online, text) ?? text.joining.detail}>
      <UpdateIfNeeded view={online} />
    </NewInviteMessage>
  );
}

/** One seat of one invite. */
export function OnlineSeat(place: Place): ReactElement {
  const text = useText(onlineText);
  const online = useSeat(place);
  const startOver = (): void => {
    forgetSeries(place);
    openNewInvite();
  };
  if (online === 'loading') return <Loading />;
  if (online === 'load-failed') return <Crash />;
  if (online === 'forgotten') return <NewInviteMessage {...text.forgotten} onClick={startOver} />;
  return (
    <>
      <p className="visually-hidden" aria-live="polite">
        {online.path && !online.series.fleet && text.lobby.together}
      </p>
      <ConnectedSeat online={online} />
    </>
  );
}
