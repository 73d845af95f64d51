import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { EMPTY_CHART, otherSeat } from '../../../engine/internal.ts';
import { useText } from '../../../i18n/current.ts';
import { battleText } from '../../../i18n/en/battle.ts';
import { commonText } from '../../../i18n/en/common.ts';
import { hostedText, tournamentText } from '../../../i18n/en/hosted.ts';
import { onlineText } from '../../../i18n/en/online.ts';
import { placingText } from '../../../i18n/en/placing.ts';
import { resultText } from '../../../i18n/en/result.ts';
import { isLive, isVoidable, opponentOf } from '../../../match/hosted/games.ts';
import type { MatchResult } from '../../../match/hosted/protocol.ts';
import type { GameAddress } from '../../../match/hosted/session.ts';
import { useServer } from '../../../store/hosted/server.ts';
import { useGame } from '../../../store/hosted/use-game.ts';
import { createDraftStore } from '../../../store/saved/drafts.ts';
import { PLACING_SLOT, slotOfGame } from '../../../store/saved/hosted.ts';
import { SlotScreen } from '../../battle/SlotScreen.tsx';
import { ChartBoard } from '../../board/ChartBoard.tsx';
import { Confirm } from '../../kit/Dialog.tsx';
import { focusIfLost } from '../../kit/focus.ts';
import { PlacedAndWaiting, Placing } from '../../placing/Placing.tsx';
import { NameField } from '../../setup/NameField.tsx';
import { InvitePage, LinkCard } from '../LinkCard.tsx';
import { formatHosted, GAMES } from './addresses.ts';
import { AwaitingServer, HostedMessage } from './HostedMessage.tsx';
import { HostedBattle, NextGame, Reminder, type GameProps } from './HostedBattle.tsx';
import { RatingMark } from './Leaderboard.tsx';
import { useAttempt } from './use-attempt.tsx';
import {
  useNameOf,
  useReconnecting,
  useRulesName,
  useRuling,
  useSecondsUntil,
  useTimeLeft,
} from './words.ts';
import './game-screen.css';

/** The seat that an invite offers. */
const GUEST = 1;

/** What the maker of a game by turns sees until a friend accepts. */
function Invitation({ open, game, attempt }: GameProps): ReactElement {
  const text = useText(hostedText);
  const online = useText(onlineText);
  const words = text.turns;
  const config = useServer((server) => server.config);
  const rulesName = useRulesName();
  const timeLeft = useTimeLeft(game.dueAt);
  const [asking, setAsking] = useState(false);
  const facts = [
    rulesName(game.rules),
    game.days && words.aMove(game.days),
    timeLeft && words.expires(timeLeft),
  ];
  return (
    <InvitePage>
      <div className="headline">
        <h1 tabIndex={-1} ref={focusIfLost}>
          {online.lobby.readyHeading}
        </h1>
        <p role="status">{useReconnecting() ?? words.sent}</p>
      </div>
      <LinkCard rest={formatHosted({ screen: 'game', id: game.id })} config={config} />
      <p className="headline note">{facts.filter(Boolean).join(' · ')}</p>
      <div className="row centred">
        <a className="button" href={GAMES}>
          {text.toGames}
        </a>
        <button type="button" aria-haspopup="dialog" onClick={() => setAsking(true)}>
          {words.withdraw}
        </button>
      </div>
      {asking && (
        <Confirm
          question={words.withdrawQuestion}
          detail={online.loss.invite}
          yes={words.withdraw}
          no={words.keep}
          onYes={() => attempt(open.withdraw)}
          onClose={() => setAsking(false)}
        />
      )}
    </InvitePage>
  );
}

/** Who the opponent is, the rules, and the way out. */
function Terms({ open, game, attempt }: GameProps): ReactElement {
  const text = useText(hostedText);
  const common = useText(commonText);
  const battle = useText(battleText);
  const nameOf = useNameOf();
  const rulesName = useRulesName();
  const [asking, setAsking] = useState(false);
  const { seat } = open;
  const opponent = opponentOf(game, seat ?? GUEST);
  const won = game.wins[seat ?? GUEST];
  const lost = game.wins[otherSeat(seat ?? GUEST)];
  return (
    <div className="card stack">
      <div className="row">
        <h2 className="label">{text.against(nameOf(opponent))}</h2>
        {opponent?.rating && (
          <span className="note">
            {text.rating} <RatingMark rating={opponent.rating} />
          </span>
        )}
      </div>
      {won + lost > 0 && (
        <p>{battle.rematchNote(won, lost, game.opener === seat ? null : nameOf(opponent))}</p>
      )}
      <p className="note">
        {rulesName(game.rules)}: {common.describeRules(game.rules)} {game.days && text.turns.timeNote}
      </p>
      {seat !== null && (
        <div className="row game-ways">
          {game.kind === 'turns' && open.fleet && <Reminder game={game} />}
          <button type="button" className="link" aria-haspopup="dialog" onClick={() => setAsking(true)}>
            {battle.resign}
          </button>
        </div>
      )}
      {asking && (
        <Confirm
          question={battle.resignQuestion}
          detail={isVoidable(game) ? text.voidDetail : text.resignBeforeBattle}
          yes={battle.resign}
          no={battle.keepPlaying}
          onYes={() => attempt(open.resign)}
          onClose={() => setAsking(false)}
        />
      )}
    </div>
  );
}

/** With so many seconds left, the ships are sent as they lie. The server would place them all at random. */
const LAST_CALL_SECONDS = 1;
/** A screen reader is warned once, with so many left. */
const HURRY_SECONDS = 15;

/** Placing, for the friend who is invited too, and then the wait for the other fleet. */
function GamePlacing(props: GameProps): ReactElement {
  const { open, game, attempt } = props;
  const text = useText(hostedText);
  const common = useText(commonText);
  const placing = useText(placingText);
  const battle = useText(battleText);
  const online = useText(onlineText);
  const nameOf = useNameOf();
  const rulesName = useRulesName();
  const timeLeft = useTimeLeft(game.dueAt);
  const reconnecting = useReconnecting();
  const { rules } = game;
  const isInvited = open.seat === null;
  const opponent = nameOf(opponentOf(game, open.seat ?? GUEST));
  const time = isInvited && game.days ? text.turns.aMove(game.days) : timeLeft;
  const terms = reconnecting ?? `${rulesName(rules)} · ${time}`;

  const secondsLeft = useSecondsUntil(isLive(game) && !open.fleet ? game.dueAt : null) ?? Infinity;
  const isLastCall = secondsLeft <= LAST_CALL_SECONDS;
  const sendDraft = useEffectEvent(() => {
    const fleet = createDraftStore(PLACING_SLOT, 0, rules).getState().complete();
    // If it comes too late, the server's fleet stands.
    if (fleet) void open.place(fleet);
  });
  useEffect(() => {
    if (isLastCall) sendDraft();
  }, [isLastCall]);

  if (open.fleet) {
    return (
      <PlacedAndWaiting
        heading={online.lobby.readyHeading}
        terms={terms}
        status={text.turns.waiting(opponent)}
        board={<ChartBoard label={common.yourWaters} rules={rules} chart={EMPTY_CHART} fleet={open.fleet} />}
      >
        <Terms {...props} />
      </PlacedAndWaiting>
    );
  }
  return (
    <Placing
      slot={PLACING_SLOT}
      seat={0}
      rules={rules}
      heading={isInvited ? text.turns.invitedBy(opponent) : undefined}
      terms={terms}
      optionsLabel={isInvited ? placing.nameAndRules : undefined}
      onStart={({ fleet }) => attempt(() => open.place(fleet))}
    >
      <p className="visually-hidden" aria-live="assertive">
        {secondsLeft <= HURRY_SECONDS && battle.secondsLeft(HURRY_SECONDS)}
      </p>
      {isInvited && <NameField />}
      <Terms {...props} />
    </Placing>
  );
}

/** A game that is over with no battle to show. */
function EndedBeforeBattle({
  open,
  game,
  result,
}: GameProps & { readonly result: MatchResult }): ReactElement {
  const text = useText(hostedText);
  const { endings } = useText(battleText);
  const { victory, defeat, victoryFor } = useText(resultText);
  const nameOf = useNameOf();
  const ruling = useRuling(game, open.seat);
  const next = (open.seat !== null || game.room !== null) && <NextGame game={game} primary />;
  if (result.winner === null) return <HostedMessage {...text.annulled[result.cause]}>{next}</HostedMessage>;
  const { winner, cause } = result;
  const loser = nameOf(opponentOf(game, winner));
  const lost = open.seat === otherSeat(winner);
  const heading = open.seat === null ? victoryFor(nameOf(game.seats[winner])) : lost ? defeat : victory;
  const [yours, theirs] =
    cause === 'absent' ? [endings.youLeft, endings.absent] : [endings.youResigned, endings.resigned];
  return (
    <HostedMessage
      heading={heading}
      detail={`${ruling ?? (lost ? yours : theirs(loser))} ${text.beforeBattle}`}
    >
      {next}
    </HostedMessage>
  );
}

function Stage(props: GameProps): ReactElement {
  const { open, game } = props;
  const text = useText(tournamentText);
  const nameOf = useNameOf();
  if (open.running) return <HostedBattle {...props} />;
  if (game.result) return <EndedBeforeBattle {...props} result={game.result} />;
  if (game.phase === 'invited' && open.seat === 0) return <Invitation {...props} />;
  if (open.seat !== null || game.room === null) return <GamePlacing {...props} />;
  return (
    <HostedMessage
      heading={text.name(game.room)}
      detail={text.placing(nameOf(game.seats[0]), nameOf(game.seats[1]))}
    >
      <NextGame game={game} primary />
    </HostedMessage>
  );
}

function OpenedGame(address: GameAddress): ReactElement {
  const text = useText(hostedText);
  const online = useText(onlineText);
  const open = useGame(address, (name) => text.callSign(name) || text.erasedPlayer);
  const [attempt, failure] = useAttempt();
  const { game, problem } = open;
  if (problem === 'taken') return <HostedMessage heading={online.full.heading} detail={text.full} />;
  if (problem) return <HostedMessage heading={text.cannotOpen} detail={text.failures[problem]} />;
  if (!game) return <AwaitingServer />;
  return (
    <>
      <Stage {...{ open, game, attempt }} />
      {failure}
    </>
  );
}

/** One hosted game, from its invite to its result, for a player or a spectator. */
export function GameScreen(address: GameAddress): ReactElement {
  const game = <OpenedGame {...address} />;
  return (
    <SlotScreen slot={slotOfGame(address.id)} underway={game}>
      {game}
    </SlotScreen>
  );
}
