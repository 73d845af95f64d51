/** What hosted games do on every other screen: the count of moves, the call to a game on the clock, and the wait for one. */
import { useEffect, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { useText } from '../../../i18n/current.ts';
import { hostedText } from '../../../i18n/en/hosted.ts';
import { onlineText } from '../../../i18n/en/online.ts';
import { isAwaited, isLive, opponentOf, seatIn, type HostedGame } from '../../../match/hosted/games.ts';
import { QUICK_PRESETS } from '../../../match/hosted/protocol.ts';
import { useAttention } from '../../../store/attention.ts';
import { followCount, followPlayer, seek, usePlayer } from '../../../store/hosted/player.ts';
import { identity } from '../../../store/saved/hosted.ts';
import { useAddress } from '../../kit/address.ts';
import { Confirm } from '../../kit/Dialog.tsx';
import { Strip, type HeadlineProps } from '../Strip.tsx';
import { readTabNote, writeTabNote } from '../tab-notes.ts';
import { GAMES, hrefOf, hrefOfGame, parseHosted, type HostedAddress } from './addresses.ts';
import { useNameOf, useReconnecting, useServerProblem } from './words.ts';

/** Takes up the wait for a quick match that a reload broke off. */
function resumeSeeking(): void {
  const noted = QUICK_PRESETS.find((preset) => preset === readTabNote('hosted'));
  if (noted && !usePlayer.getState().seeking) seek(noted);
}

/**
 * A tab that has shown hosted games, or Records, which must have their results, stays connected on every screen and
 * through a reload. Any other only asks for the count of moves. That count also goes on the installed app's icon.
 */
export function useHostedGames(): void {
  const secret = useStore(identity, (stored) => stored?.secret);
  const seeking = usePlayer((player) => player.seeking);
  const address = useHostedAddress();
  const { page } = useAddress();
  const isWanted = address !== null || page === 'records';
  const [hasShown, setShown] = useState(() => readTabNote('hosted') !== null);
  if (isWanted && !hasShown) setShown(true);
  const isConnected = seeking !== null || (hasShown && secret !== undefined);
  useEffect(resumeSeeking, []);
  // Until the server has answered once, there is no screen on which to stop waiting.
  const hasAnswered = usePlayer(({ you }) => you !== null);
  const isInVain = useServerProblem() !== null && !hasAnswered && seeking !== null;
  useEffect(() => {
    if (isInVain) seek(null);
  }, [isInVain]);
  useEffect(
    () => writeTabNote('hosted', seeking ?? (isConnected ? 'connected' : null)),
    [seeking, isConnected],
  );
  useEffect(() => {
    if (isConnected) return followPlayer();
    return secret === undefined ? undefined : followCount(secret);
  }, [isConnected, secret]);

  const moves = usePlayer(({ you, games, counted }) => {
    if (you) return games.filter((game) => isAwaited(game, you.id)).length;
    return secret === undefined ? 0 : counted;
  });
  useEffect(() => {
    // It rejects where the app is not installed, or may not show a badge.
    if (moves !== null && 'setAppBadge' in navigator) navigator.setAppBadge(moves).catch(() => null);
  }, [moves]);
}

function useHostedAddress(): HostedAddress | null {
  const { page, rest } = useAddress();
  return page === 'online' ? parseHosted(rest) : null;
}

/** The games on the clock that this tab has opened, or been told not to. */
const answered = new Set<string>();

/** Opens a game on the clock for a player who is waiting for it, and asks one who is busy elsewhere. */
export function CallToGame(): ReactElement | null {
  const { quick } = useText(hostedText);
  const nameOf = useNameOf();
  const address = useHostedAddress();
  const { you, games, shown } = usePlayer();
  const hidden = useAttention((attention) => attention.hidden);
  const [declined, setDeclined] = useState<string | null>(null);
  const game = games.find((each) => isLive(each) && each.id !== shown && !answered.has(each.id));
  const onScreen = games.find(({ id }) => id === shown);
  const room = address?.screen === 'room' ? address.code : address?.screen === 'game' && address.room;
  const isWaitingForIt =
    game?.kind === 'quick' ? address?.screen === 'quick' || onScreen?.kind === 'quick' : game?.room === room;
  // A hidden tab would take the game from the one in use.
  // A bracket in full screen is on a projector, where a fleet must not appear unasked.
  const href = game && isWaitingForIt && !hidden && !document.fullscreenElement ? hrefOfGame(game) : null;
  const keepsHistory = address?.screen === 'room';
  useEffect(() => {
    if (shown) answered.add(shown);
  }, [shown]);
  useEffect(() => {
    if (href && keepsHistory) location.assign(href);
    else if (href) location.replace(href);
  }, [href, keepsHistory]);

  const isOpening = address?.screen === 'game' && address.id === game?.id;
  if (!game || href || isOpening || game.id === declined) return null;
  if (game.phase !== 'placing' || !isAwaited(game, you?.id)) return null;
  return (
    <Confirm
      question={quick.found}
      detail={quick.foundDetail(nameOf(opponentOf(game, seatIn(game, you?.id) ?? 0)))}
      yes={quick.go}
      no={quick.later}
      onYes={() => location.assign(hrefOfGame(game))}
      onClose={() => setDeclined(game.id)}
    />
  );
}

/** The most pressing thing about the games that are not in view. */
export function HostedNews({ onHeadline }: HeadlineProps): ReactElement | null {
  const text = useText(hostedText);
  const online = useText(onlineText);
  const nameOf = useNameOf();
  const screen = useHostedAddress()?.screen;
  const search = useReconnecting() ?? text.quick.seeking;
  const hidden = useAttention((attention) => attention.hidden);
  const { you, games, shown, seeking, notice, counted } = usePlayer();
  const sentenceStrip = (
    game: HostedGame,
    say: (name: string) => string,
    onDismiss?: () => void,
  ): ReactElement => {
    const sentence = say(nameOf(opponentOf(game, seatIn(game, you?.id) ?? 0)));
    const href = game.id === shown ? null : hrefOfGame(game);
    return (
      <Strip headline={sentence} {...{ href, onHeadline, onDismiss }}>
        <strong>{sentence}</strong> <u>{online.backToMatch}</u>
      </Strip>
    );
  };

  const live = games.find((game) => isLive(game) && game.id !== shown);
  if (live) return sentenceStrip(live, text.quick.running);
  const noticed = games.find(({ id }) => id === notice?.id && (id !== shown || hidden));
  if (notice && noticed)
    return sentenceStrip(noticed, online.news[notice.kind], () => usePlayer.setState({ notice: null }));
  if (seeking && screen !== 'quick') {
    const href = hrefOf({ screen: 'quick' });
    return (
      <Strip headline={search} {...{ href, onHeadline }}>
        <strong>{search}</strong>
      </Strip>
    );
  }

  const moves = games.filter((game) => isAwaited(game, you?.id) && (game.id !== shown || hidden));
  const count = you ? moves.length : counted;
  if (!count) return null;
  const href = screen === 'games' ? null : moves[0] && count === 1 ? hrefOfGame(moves[0]) : GAMES;
  return (
    <Strip headline={`(${count}) ${text.yourMove}`} short {...{ href, onHeadline }}>
      <strong>{text.yourMove}</strong> <b>{count}</b>
    </Strip>
  );
}
