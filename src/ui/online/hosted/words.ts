import { useCallback, useSyncExternalStore } from 'react';
import { otherSeat, presetOf, type Rules, type Seat } from '../../../engine/internal.ts';
import { useText } from '../../../i18n/current.ts';
import { battleText } from '../../../i18n/en/battle.ts';
import { commonText } from '../../../i18n/en/common.ts';
import { hostedText } from '../../../i18n/en/hosted.ts';
import { onlineText } from '../../../i18n/en/online.ts';
import type { MatchSummary } from '../../../match/hosted/protocol.ts';
import { usePlayer } from '../../../store/hosted/player.ts';
import { useServer } from '../../../store/hosted/server.ts';
import { isolated } from '../../kit/names.ts';

/** Why hosted games cannot be played just now, or null if they can or it is too early to say. */
export function useServerProblem(): string | null {
  const { server, failures } = useText(hostedText);
  const { relay } = useText(onlineText);
  const state = useServer((known) => known.state);
  const failure = usePlayer((player) => (player.you ? null : player.failure));
  if (state === 'connecting') return null;
  if (state !== 'up') return { ...relay, ...server }[state];
  return failure === 'no-database' ? server[failure] : failure && failures[failure];
}

/** "Reconnecting…", while a connection that the screen already relies on is down. */
export function useReconnecting(): string | null {
  const { friend } = useText(onlineText);
  return useServer(({ state }) => state === 'up') ? null : friend.selfReconnecting;
}

/** What a player is called on screen. */
export function useNameOf(): (player: { readonly name: string } | null | undefined) => string {
  const text = useText(hostedText);
  return (player) => isolated(text.callSign(player?.name ?? '')) || text.erasedPlayer;
}

/** Why the server ended a game, for the reader in `seat`, if the clock or the host decided it. */
export function useRuling({ result, kind, seats }: MatchSummary, seat: Seat | null): string | undefined {
  const { yours, theirs } = useText(hostedText);
  const nameOf = useNameOf();
  if (result?.cause !== 'timeout' && result?.cause !== 'removed') return undefined;
  const cause = result.cause === 'timeout' && kind === 'turns' ? 'deadline' : result.cause;
  const loser = otherSeat(result.winner);
  return loser === seat ? yours[cause] : theirs[cause](nameOf(seats[loser]));
}

export function useRulesName(): (rules: Rules) => string {
  const { presets } = useText(commonText);
  return (rules) => presets[presetOf(rules)];
}

const MINUTE = 60;
const HOUR = 3600;
const DAY = 86_400;
/** Less than this is counted in seconds. */
const LAST_SECONDS = 2 * MINUTE;

/** Whole seconds until the instant, kept up to date as finely as they are shown. */
export function useSecondsUntil(instant: number | null): number | null {
  const subscribe = useCallback(
    (onChange: () => void) => {
      let timer: ReturnType<typeof setTimeout>;
      const tick = (): void => {
        onChange();
        const left = (instant ?? 0) - Date.now();
        const isFarOff = left > (LAST_SECONDS + MINUTE) * 1000;
        if (left > 0) timer = setTimeout(tick, isFarOff ? MINUTE * 1000 : left % 1000 || 1000);
      };
      tick();
      return () => clearTimeout(timer);
    },
    [instant],
  );
  return useSyncExternalStore(subscribe, () =>
    instant === null ? null : Math.max(0, Math.ceil((instant - Date.now()) / 1000)),
  );
}

/** "3 days left". Days and hours are rounded to the nearest, so the last two of each go in the next unit down. */
export function useTimeLeft(instant: number | null): string | null {
  const { left } = useText(hostedText);
  const { secondsLeft } = useText(battleText);
  const seconds = useSecondsUntil(instant);
  if (seconds === null) return null;
  if (seconds >= 2 * DAY) return left.days(Math.round(seconds / DAY));
  if (seconds >= 2 * HOUR) return left.hours(Math.round(seconds / HOUR));
  return seconds > LAST_SECONDS ? left.minutes(Math.floor(seconds / MINUTE)) : secondsLeft(seconds);
}
