import { useState, type ReactElement } from 'react';
import { useText } from '../../i18n/current.ts';
import { onlineText } from '../../i18n/en/online.ts';
import { HOST } from '../../match/online/series.ts';
import { forgetSeries, type Place } from '../../store/saved/series.ts';
import { useSeat, type Online } from '../../store/online/use-seat.ts';
import { addressOf } from '../kit/address.ts';
import { Crash } from '../kit/Crash.tsx';
import { Loading } from '../kit/Loading.tsx';
import { Message } from '../kit/Message.tsx';
import { inviteAnew } from './addresses.ts';
import { useIsBusy } from './busy.ts';
import { Invite } from './Invite.tsx';
import { Lobby } from './Lobby.tsx';
import { OnlineBattle } from './OnlineBattle.tsx';
import { troubleOf } from './words.ts';

interface DeadEndProps {
  readonly heading: string;
  readonly detail: string;
  readonly onLeave: () => void;
}

function DeadEnd({ heading, detail, onLeave }: DeadEndProps): ReactElement {
  const text = useText(onlineText);
  return (
    <Message heading={heading} detail={detail}>
      <button type="button" onClick={onLeave}>
        {text.newInvite}
      </button>
    </Message>
  );
}

function Seated({ online }: { readonly online: Online }): ReactElement {
  const text = useText(onlineText);
  const { series, relay, config, mismatch } = online;
  const [inLobby, setInLobby] = useState(series.friend !== null);
  // The friend's arrival waits for the host to finish a name or the custom rules.
  const isBusy = useIsBusy();
  if (series.friend && !inLobby && !isBusy) setInLobby(true);
  const { terms } = series;
  const onLeave = (): void => {
    online.leave();
    inviteAnew();
  };

  if (series.left) return <DeadEnd {...text.forgotten} onLeave={onLeave} />;
  if (series.playing) return <OnlineBattle {...{ online, onLeave }} />;
  if (series.friend?.left) return <DeadEnd {...text.abandoned} onLeave={onLeave} />;
  if (terms && inLobby)
    return <Lobby {...{ online, terms, onLeave }} onShowInvite={() => setInLobby(false)} />;
  if (relay === 'connecting' && !config) return <Loading />;
  // A link that is on show stays there through a passing loss of the connection.
  const isPassing = config && (relay === 'connecting' || relay === 'unreachable');
  if (relay !== 'up' && !isPassing) {
    return (
      <Message heading={text.noRelay} detail={text.relay[relay]}>
        <a className="button primary" href={addressOf('computer')}>
          {text.playComputer}
        </a>
      </Message>
    );
  }
  if (terms && series.seat === HOST)
    return <Invite {...{ online, terms, onLeave }} onPlace={() => setInLobby(true)} />;
  if (online.full) return <DeadEnd {...text.full} onLeave={onLeave} />;
  const heading = mismatch ? text.differentVersions : text.joining.heading;
  return (
    <DeadEnd heading={heading} detail={troubleOf(online, text) ?? text.joining.detail} onLeave={onLeave} />
  );
}

/** One seat of one invite, connected for as long as it is on screen. */
export function Room(place: Place): ReactElement {
  const text = useText(onlineText);
  const online = useSeat(place);
  const startOver = (): void => {
    forgetSeries(place);
    inviteAnew();
  };
  if (online === 'loading') return <Loading />;
  if (online === 'load-failed') return <Crash />;
  if (online === 'forgotten') return <DeadEnd {...text.forgotten} onLeave={startOver} />;
  const { friend, playing } = online.series;
  return (
    <>
      <p className="unseen" aria-live="polite">
        {friend && !friend.left && !playing && text.lobby.together}
      </p>
      <Seated online={online} />
    </>
  );
}
