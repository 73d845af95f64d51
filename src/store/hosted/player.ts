/** What the server keeps for this browser's player: their rating, games and tournaments, and their place in the queue. */
import { create } from 'zustand';
import type { Failure, News } from '../../match/hosted/connection.ts';
import {
  hasBattle,
  isAwaited,
  isLive,
  isRematchOffered,
  receivedAt,
  seatIn,
  type HostedGame,
} from '../../match/hosted/games.ts';
import { DEFAULT_HOSTED_LIMITS } from '../../match/hosted/protocol.ts';
import type {
  HostedLimits,
  MatchSummary,
  Profile,
  QuickPreset,
  RoomSummary,
  Waiting,
} from '../../match/hosted/protocol.ts';
import { useAttention } from '../attention.ts';
import { reportError } from '../notices.ts';
import { platform } from '../platform.ts';
import { forgetGame, identity, storedGames } from '../saved/hosted.ts';
import { playSound } from '../saved/settings.ts';
import { fileMissedResults } from './results.ts';
import { ask, forgetIdentity, holdConnection, keepFresh, onNews } from './server.ts';

/** What has just happened in a game that is not on screen, where the count of moves would not tell of it. */
export interface Notice {
  readonly id: string;
  readonly kind: 'won' | 'lost' | 'rematch';
}

interface Player {
  /** Null until the server has first answered. */
  readonly you: Profile | null;
  /** Why it has not. */
  readonly failure: Failure | null;
  readonly games: readonly HostedGame[];
  readonly rooms: readonly RoomSummary[];
  /** The server's count of the games that wait for the player, for a tab that does not follow them. */
  readonly counted: number | null;
  readonly waiting: Waiting;
  readonly limits: HostedLimits;
  /** The quick match that this tab wants. It is asked for again on every new connection. */
  readonly seeking: QuickPreset | null;
  /** Why the server would not let it wait. */
  readonly turnedAway: Failure | null;
  /** The id of the game on screen. */
  readonly shown: string | null;
  readonly notice: Notice | null;
}

const NOBODY: Omit<Player, 'shown' | 'seeking'> = {
  you: null,
  failure: null,
  games: [],
  rooms: [],
  counted: null,
  waiting: { standard: 0, arsenal: 0 },
  limits: DEFAULT_HOSTED_LIMITS,
  turnedAway: null,
  notice: null,
};

export const usePlayer = create<Player>(() => ({ ...NOBODY, seeking: null, shown: null }));

function noticeOf(game: HostedGame, before: HostedGame, player: string | undefined): Notice | null {
  const seat = seatIn(game, player);
  const winner = game.result?.winner ?? null;
  if (seat === null) return null;
  if (winner !== null && !before.result) return { id: game.id, kind: winner === seat ? 'won' : 'lost' };
  return isRematchOffered(game, seat) && !isRematchOffered(before, seat)
    ? { id: game.id, kind: 'rematch' }
    : null;
}

/** Takes the server's latest word on a game, if it is one of the player's. */
export function noteGame(summary: MatchSummary): void {
  const { you, games, shown, seeking, notice: earlier } = usePlayer.getState();
  const before = games.find(({ id }) => id === summary.id);
  if (seatIn(summary, you?.id) === null || (before && before.version >= summary.version)) return;
  const game = receivedAt(Date.now(), summary);
  const isInView = shown === game.id && !useAttention.getState().hidden;
  const notice = before && !isInView ? noticeOf(game, before, you?.id) : null;
  usePlayer.setState({
    games: before ? games.map((other) => (other === before ? game : other)) : [game, ...games],
    seeking: game.kind === 'quick' && isLive(game) ? null : seeking,
    notice: notice ?? earlier,
  });
  // A live game on screen rings its own bell, even in a hidden tab.
  const ringsItself = isInView || (shown === game.id && isLive(game));
  const isNewTurn = isAwaited(game, you?.id) && !(before && isAwaited(before, you?.id));
  if (!ringsItself && (isNewTurn || notice)) playSound('bell');
  // The rating has moved, and Records may lack the result.
  if (game.result && !before?.result) void refreshPlayer();
}

export async function refreshPlayer(): Promise<void> {
  const known = new Set(usePlayer.getState().games);
  const reply = await ask('overview', {});
  if (!reply.ok) return usePlayer.setState({ failure: reply.error });
  const { games: listed, ...rest } = reply.value;
  const { games: current, shown, seeking } = usePlayer.getState();
  // News may have overtaken the reply.
  const newer = current.filter(
    (game) =>
      !known.has(game) && !listed.some(({ id, version }) => id === game.id && version >= game.version),
  );
  const others = listed.filter(({ id }) => !newer.some((game) => game.id === id));
  const games = [...newer, ...others.map((summary) => receivedAt(Date.now(), summary))];
  const isPaired = games.some((game) => game.kind === 'quick' && isLive(game));
  usePlayer.setState({ ...rest, games, failure: null, seeking: isPaired ? null : seeking });

  for (const id of storedGames()) if (id !== shown && !games.some((game) => game.id === id)) forgetGame(id);
  fileMissedResults(games, rest.you.id).catch(reportError);
}

async function sendSeeking(): Promise<void> {
  const preset = usePlayer.getState().seeking;
  const reply = await ask('queue', { preset });
  if (reply.ok) usePlayer.setState({ waiting: reply.value });
  else if (reply.error === 'already-playing') await refreshPlayer();
  else if (reply.error !== 'offline' && usePlayer.getState().seeking === preset)
    usePlayer.setState({ seeking: null, turnedAway: reply.error });
}

/** Waits for a quick match under these rules, or with null stops waiting. */
export function seek(preset: QuickPreset | null): void {
  usePlayer.setState({ seeking: preset, turnedAway: null });
  void sendSeeking();
}

/** Erasing would resign these too, but then the server would no longer give their logs for Records. */
async function resignBattles(): Promise<Failure | null> {
  const { you, games } = usePlayer.getState();
  for (const { id } of games.filter((game) => !game.result && hasBattle(game))) {
    const reply = await ask('resign', { match: id });
    if (!reply.ok) return reply.error;
    if (you) await fileMissedResults([reply.value], you.id).catch(reportError);
  }
  return null;
}

/** Resolves to why not, or null. The player's other devices hear of it from the server. */
export async function erasePlayer(): Promise<Failure | null> {
  const failure = await resignBattles();
  if (failure) return failure;
  const reply = await ask('erase', {});
  // The news of it may have come first, and closed the connection.
  if (!identity.getState()) return null;
  if (reply.ok) startAfresh();
  return reply.ok ? null : reply.error;
}

function startAfresh(): void {
  usePlayer.setState({ ...NOBODY, seeking: null });
  forgetIdentity();
}

function hear({ name, value }: News): void {
  if (name === 'match') noteGame(value);
  if (name === 'waiting') usePlayer.setState({ waiting: value });
  if (name === 'erased') startAfresh();
}

/** With nothing that could start at any moment, only one refresh in so many is made. */
const IDLE_REFRESHES = 6;

function follow(): () => void {
  let ticks = 0;
  const stops = [
    holdConnection(),
    onNews(hear),
    keepFresh(async (cause) => {
      const { you, seeking, rooms } = usePlayer.getState();
      const isUrgent = !you || seeking || rooms.some(({ phase }) => phase === 'playing');
      if (cause === 'time' && !isUrgent && ++ticks % IDLE_REFRESHES !== 0) return;
      await refreshPlayer();
      if (cause === 'connected' && usePlayer.getState().seeking) await sendSeeking();
    }),
  ];
  return () => {
    for (const stop of stops) stop();
    usePlayer.setState(NOBODY);
  };
}

const COUNT_MS = 60_000;

/** Keeps only `counted` up to date, with no socket, until the returned function is called. */
export function followCount(secret: string): () => void {
  let isWanted = true;
  async function count(): Promise<void> {
    const counted = await platform().countMoves(secret);
    if (isWanted && counted !== null) usePlayer.setState({ counted });
  }
  const refresh = (): void => void count().catch(reportError);
  const timer = setInterval(refresh, COUNT_MS);
  const stop = useAttention.subscribe(({ hidden }, before) => before.hidden && !hidden && refresh());
  refresh();
  return () => {
    isWanted = false;
    clearInterval(timer);
    stop();
  };
}

let followers = 0;
let stopFollowing: (() => void) | null = null;

/** Keeps `usePlayer` up to date until the returned function is called. */
export function followPlayer(): () => void {
  if (followers++ === 0) stopFollowing = follow();
  return () => {
    if (--followers === 0) stopFollowing?.();
  };
}
