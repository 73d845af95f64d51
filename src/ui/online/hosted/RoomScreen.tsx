import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useText } from '../../../i18n/current.ts';
import { hostedText, tournamentText } from '../../../i18n/en/hosted.ts';
import type { Failure } from '../../../match/hosted/connection.ts';
import { isLive } from '../../../match/hosted/games.ts';
import { usePlayer } from '../../../store/hosted/player.ts';
import { useServer } from '../../../store/hosted/server.ts';
import { openLobby, useRoom } from '../../../store/hosted/use-room.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { focusIfLost } from '../../kit/focus.ts';
import { Confetti } from '../../result/Confetti.tsx';
import { GAMES, hrefOfGame, hrefOfRoom } from './addresses.ts';
import { Bracket, RoundRobin, useRoundName } from './Bracket.tsx';
import { CodeForm } from './CodeForm.tsx';
import { AwaitingServer, HostedMessage } from './HostedMessage.tsx';
import { Departure, Entrants, FullScreenButton, type RoomProps } from './RoomControls.tsx';
import { RoomLobby } from './RoomLobby.tsx';
import { useAttempt } from './use-attempt.tsx';
import { useNameOf, useReconnecting, useRulesName, useSecondsUntil } from './words.ts';
import './room.css';

/** Makes a room and goes to it. */
export function NewRoom(): ReactElement {
  const text = useText(hostedText);
  const isUp = useServer(({ state }) => state === 'up');
  const [failure, setFailure] = useState<Failure | null>(null);
  const isAsked = useRef(false);
  useEffect(() => {
    if (!isUp || isAsked.current) return;
    isAsked.current = true;
    const from = location.hash;
    void openLobby().then((code) => {
      if (!code.ok) setFailure(code.error);
      else if (location.hash === from) location.replace(hrefOfRoom(code.value));
    });
  }, [isUp]);
  return failure ? (
    <HostedMessage heading={text.failed} detail={text.failures[failure]} />
  ) : (
    <AwaitingServer />
  );
}

/** Where the tournament stands, and what that means for the reader. */
function useSentence({ room, you }: RoomProps): string {
  const text = useText(tournamentText);
  const nameOf = useNameOf();
  const roundName = useRoundName(room);
  const { entrants, champion } = room;
  if (room.phase === 'over')
    return champion ? text.champion(nameOf(entrants.find(({ id }) => id === champion))) : text.noChampion;
  const status = entrants.find(({ id }) => id === you)?.status;
  const sitsOut = room.fixtures.some(
    ({ round, players, match }) => round === room.round && match === null && players.some((id) => id === you),
  );
  return `${roundName(room.round)}. ${text.yours[status === 'in' && sitsOut ? 'bye' : (status ?? 'watching')]}`;
}

function Tournament(props: RoomProps): ReactElement {
  const { room } = props;
  const text = useText(tournamentText);
  const { toGames } = useText(hostedText);
  const rulesName = useRulesName();
  const reconnecting = useReconnecting();
  const sentence = useSentence(props);
  const nextIn = useSecondsUntil(room.nextRoundAt);
  const inHand = usePlayer(({ games }) => games.find((game) => game.room === room.code && isLive(game)));
  const [isListOpen, setListOpen] = useState(false);
  return (
    <div className="tournament">
      <div className="tournament-head">
        <div>
          <h1 tabIndex={-1} ref={focusIfLost}>
            {text.name(room.code)}
          </h1>
          <p className="note">
            {text.formats[room.format]} · {rulesName(room.rules)} · {text.players(room.entrants.length)}
            <br />
            {text.scores}
          </p>
        </div>
        <div className="tournament-news" data-crowned={room.champion !== null || undefined}>
          <p role="status">{reconnecting ?? sentence}</p>
          {nextIn !== null && <p role="timer">{text.nextIn(nextIn)}</p>}
        </div>
        <div className="row">
          {inHand && (
            <a className="button primary" href={hrefOfGame(inHand)}>
              {text.toGame}
            </a>
          )}
          {room.phase === 'over' && (
            <a className="button" href={GAMES}>
              {toGames}
            </a>
          )}
          <button type="button" aria-haspopup="dialog" onClick={() => setListOpen(true)}>
            {text.playersHeading}
          </button>
          <FullScreenButton />
        </div>
      </div>
      {room.format === 'knockout' ? <Bracket {...props} /> : <RoundRobin {...props} />}
      {room.champion !== null && <Confetti />}
      {isListOpen && (
        <Dialog heading={text.playersHeading} wide onClose={() => setListOpen(false)}>
          <Entrants {...props} />
          <Departure {...props} />
        </Dialog>
      )}
    </div>
  );
}

export function RoomScreen({ code }: { readonly code: string }): ReactElement {
  const text = useText(tournamentText);
  const hosted = useText(hostedText);
  const { room, problem, change } = useRoom(code);
  const you = usePlayer((player) => player.you?.id);
  const [attempt, failure] = useAttempt();
  if (problem === 'not-found')
    return (
      <HostedMessage heading={text.noSuch.heading} detail={text.noSuch.detail(code)}>
        <CodeForm />
      </HostedMessage>
    );
  if (!room)
    return problem ? (
      <HostedMessage heading={hosted.failed} detail={hosted.failures[problem]} />
    ) : (
      <AwaitingServer />
    );
  if (room.phase === 'cancelled') return <HostedMessage {...text.cancelled} />;
  const props = { room, you, change, attempt };
  return (
    <>
      {room.phase === 'lobby' ? <RoomLobby {...props} /> : <Tournament {...props} />}
      {failure}
    </>
  );
}
