import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { otherSeat, SEATS, type Seat } from '../../../engine/internal.ts';
import { useText } from '../../../i18n/current.ts';
import { commonText } from '../../../i18n/en/common.ts';
import { hostedText, tournamentText } from '../../../i18n/en/hosted.ts';
import { onlineText } from '../../../i18n/en/online.ts';
import { resultText } from '../../../i18n/en/result.ts';
import {
  isLive,
  isRematchOffered,
  isVoidable,
  opponentOf,
  type HostedGame,
} from '../../../match/hosted/games.ts';
import { TIMEOUTS_TO_FORFEIT } from '../../../match/hosted/protocol.ts';
import { REACTION_MS } from '../../../match/online/session.ts';
import { useAttention } from '../../../store/attention.ts';
import { seek, usePlayer } from '../../../store/hosted/player.ts';
import { useServer } from '../../../store/hosted/server.ts';
import type { OpenGame } from '../../../store/hosted/use-game.ts';
import { matchStore } from '../../../store/match-store.ts';
import { shownReaction, slotOfGame } from '../../../store/saved/hosted.ts';
import { MatchScreen } from '../../battle/MatchScreen.tsx';
import { ClockRing } from '../../battle/ShotClock.tsx';
import { ToolButton } from '../../battle/Toolbar.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { ShareBox } from '../../kit/ShareBox.tsx';
import { linkForOthers } from '../addresses.ts';
import { Banner } from '../Presence.tsx';
import { ReactionBubbles, ReactionButton, type SentReaction } from '../Reactions.tsx';
import { formatHosted, GAMES, hrefOf, hrefOfGame, hrefOfRoom } from './addresses.ts';
import { RatingMark } from './Leaderboard.tsx';
import type { Attempt } from './use-attempt.tsx';
import { useNameOf, useReconnecting, useRuling, useSecondsUntil, useTimeLeft } from './words.ts';

export interface GameProps {
  readonly open: OpenGame;
  readonly game: HostedGame;
  readonly attempt: Attempt;
}

/** Leads to another game of the same kind. */
export function NextGame({
  game,
  primary,
}: {
  readonly game: HostedGame;
  readonly primary?: boolean;
}): ReactElement {
  const { back } = useText(tournamentText);
  const { newGame } = useText(commonText);
  const { kind, room, rules } = game;
  const go = (): void => {
    if (kind === 'quick') seek(rules.weapons ? 'arsenal' : 'standard');
    location.assign(room ? hrefOfRoom(room) : hrefOf({ screen: kind }));
  };
  return (
    <button type="button" className={primary ? 'primary' : undefined} onClick={go}>
      {room ? back : newGame}
    </button>
  );
}

/** The server sends nothing to a player who is away, so a reminder goes by whatever the two already use. */
export function Reminder({ game }: { readonly game: HostedGame }): ReactElement {
  const words = useText(hostedText).turns;
  const config = useServer((server) => server.config);
  const timeLeft = useTimeLeft(game.dueAt) ?? '';
  const [isOpen, setOpen] = useState(false);
  const link = linkForOthers(formatHosted({ screen: 'game', id: game.id }), config?.lan);
  return (
    <>
      <button type="button" className="link" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {words.remind}
      </button>
      {isOpen && (
        <Dialog heading={words.remindHeading} onClose={() => setOpen(false)}>
          <ShareBox label={words.remindHeading} value={`${words.reminder(timeLeft)}\n${link}`} />
        </Dialog>
      )}
    </>
  );
}

function ServerClock({
  game,
  seat,
}: {
  readonly game: HostedGame;
  readonly seat: Seat | null;
}): ReactElement {
  const { shotSeconds, graceSeconds } = usePlayer(({ limits }) => limits);
  const left = useSecondsUntil(useReconnecting() ? null : game.dueAt);
  const calm = seat === null || !game.awaited.includes(seat);
  return <ClockRing left={left} limit={game.clock?.grace ? graceSeconds : shotSeconds} calm={calm} />;
}

/** A reaction for a few seconds after it is first in view. `shownBefore` is the id of the last one that was. */
function useBubble(reaction: SentReaction | null | undefined, shownBefore: number): SentReaction | null {
  const [gone, setGone] = useState(shownBefore);
  const hidden = useAttention((attention) => attention.hidden);
  const id = reaction?.id ?? 0;
  useEffect(() => {
    if (hidden) return;
    const timer = setTimeout(() => setGone((before) => Math.max(before, id)), REACTION_MS);
    return () => clearTimeout(timer);
  }, [id, hidden]);
  return reaction && id > gone ? reaction : null;
}

function Bubbles({ game, seat }: { readonly game: HostedGame; readonly seat: Seat }): ReactElement {
  const own = game.seats[seat];
  const opponent = opponentOf(game, seat);
  const theirs = useBubble(opponent?.reaction, shownReaction(game.id).getState());
  const shownId = theirs?.id;
  useEffect(() => {
    if (shownId) shownReaction(game.id).set(shownId);
  }, [game.id, shownId]);
  const friend = useNameOf()(opponent);
  return (
    <ReactionBubbles friend={friend} theirs={theirs} own={useBubble(own?.reaction, own?.reaction?.id ?? 0)} />
  );
}

/** A friend who is away can answer a rematch later, but a stranger will not. */
function hasStrangerLeft({ open: { seat, online }, game }: Pick<GameProps, 'open' | 'game'>): boolean {
  return game.kind === 'quick' && game.rematch === null && seat !== null && !online[otherSeat(seat)];
}

/** The one thing about the game that the boards do not show. */
function useNews({ open, game }: GameProps): string | null {
  const text = useText(hostedText);
  const { rematch } = useText(onlineText);
  const nameOf = useNameOf();
  const reconnecting = useReconnecting();
  const { seat, online, refusal, replaying } = open;
  const { result, seats } = game;
  const isUnanswered = useStore(
    matchStore(slotOfGame(game.id)),
    ({ view }) => view?.game.due?.type === 'report',
  );
  if (replaying) return text.turns.replaying;
  if (reconnecting) return isUnanswered ? `${reconnecting} ${text.unsent}` : reconnecting;
  if (!result) {
    const away = isLive(game) ? SEATS.find((each) => each !== seat && !online[each]) : undefined;
    const timeouts = seat === null ? 0 : (seats[seat]?.timeouts ?? 0);
    if (refusal) return text.failures[refusal];
    const warning = timeouts > 0 ? text.clockFired(timeouts, TIMEOUTS_TO_FORFEIT) : null;
    if (away === undefined) return warning;
    // On the player's own turn, their clock matters more.
    return (!game.awaited.includes(away) && warning) || text.away(nameOf(seats[away]));
  }
  if (seat === null || game.rematch !== null) return null;
  if (hasStrangerLeft({ open, game })) return text.opponentGone;
  if (seats[seat]?.wantsRematch) return rematch.offered;
  return isRematchOffered(game, seat) ? text.rematchWanted : null;
}

function RatingFacts({
  game,
  seat,
}: {
  readonly game: HostedGame;
  readonly seat: Seat;
}): ReactElement | null {
  const text = useText(hostedText);
  const provisional = usePlayer(({ you }) => you?.rating.provisional ?? true);
  const own = game.seats[seat];
  const other = opponentOf(game, seat);
  if (!own?.rating) return null;
  const change = own.ratingChange;
  return change === null ? (
    <span>
      {text.rating} <RatingMark rating={own.rating} /> –{' '}
      {other?.rating && <RatingMark rating={other.rating} />}
    </span>
  ) : (
    <span>
      {text.rating} <RatingMark rating={{ value: Math.round(own.rating.value) + change, provisional }} /> (
      {change < 0 ? `−${-change}` : `+${change}`})
    </span>
  );
}

function TurnFacts({ open, game, seat }: GameProps & { readonly seat: Seat }): ReactElement {
  const words = useText(hostedText).turns;
  const timeLeft = useTimeLeft(game.dueAt);
  const isHere = open.online[otherSeat(seat)];
  const isOwnMove = game.awaited.includes(seat);
  // Two at most, so that a phone's line does not wrap at each turn and move the boards.
  return (
    <>
      {(isOwnMove || !isHere) && <span>{timeLeft}</span>}
      {isHere && <span>{words.here}</span>}
      {!isOwnMove && <Reminder game={game} />}
    </>
  );
}

function Rematch({ open, game, attempt, seat }: GameProps & { readonly seat: Seat }): ReactElement {
  const { rematch } = useText(resultText);
  const next = game.rematch && hrefOfGame({ id: game.rematch });
  // One that began before this game was opened is only a press away.
  const [earlier] = useState(next);
  useEffect(() => {
    if (next && !earlier) location.replace(next);
  }, [next, earlier]);
  const isOffered = !next && game.seats[seat]?.wantsRematch;
  const press = (): void => (next ? location.assign(next) : attempt(() => open.wantRematch(true)));
  return (
    <button
      type="button"
      className="primary"
      aria-disabled={isOffered}
      onClick={isOffered ? undefined : press}
    >
      {rematch}
    </button>
  );
}

export function HostedBattle(props: GameProps): ReactElement {
  const { open, game, attempt } = props;
  const text = useText(hostedText);
  const tournament = useText(tournamentText);
  const news = useNews(props);
  const { seat, replaying } = open;
  const { room, result, kind } = game;
  const slot = slotOfGame(game.id);
  const ruling = useRuling(game, seat);
  const onReact = (reaction: SentReaction['kind']): void => attempt(() => open.react(reaction));
  const banner = (
    <Banner>
      {seat !== null && <RatingFacts {...{ game, seat }} />}
      {seat !== null && kind === 'turns' && !result && !news && <TurnFacts {...props} seat={seat} />}
      <strong aria-live="polite">{news}</strong>
      {replaying && (
        <button type="button" className="link" onClick={open.skipReplay}>
          {text.turns.skip}
        </button>
      )}
      {seat !== null && game.rematch === null && game.seats[seat]?.wantsRematch && (
        <button type="button" className="link" onClick={() => attempt(() => open.wantRematch(false))}>
          {text.takeBack}
        </button>
      )}
      {seat !== null && result && !replaying && <ReactionButton look="link" onReact={onReact} />}
      {seat !== null && <Bubbles {...{ game, seat }} />}
    </Banner>
  );
  const mayRematch = seat !== null && room === null && !hasStrangerLeft(props);
  const afterwards = (
    <>
      {mayRematch && <Rematch {...props} seat={seat} />}
      <NextGame game={game} primary={!mayRematch} />
    </>
  );
  const tools =
    seat === null && room !== null ? (
      <ToolButton icon="left" onClick={() => location.assign(hrefOfRoom(room))}>
        {tournament.heading}
      </ToolButton>
    ) : (
      <ReactionButton look="tool" onReact={onReact} />
    );
  return (
    <MatchScreen
      {...{ slot, banner, afterwards, tools, ruling }}
      clock={isLive(game) && <ServerClock {...{ game, seat }} />}
      resignDetail={isVoidable(game) ? text.voidDetail : undefined}
      onResign={() => attempt(open.resign)}
      // The game stays on the server, so a new one costs nothing.
      loss={null}
      onNewGame={() => location.assign(GAMES)}
    />
  );
}
