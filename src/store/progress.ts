/** What a returning player has left off: the games that can be taken up again, and the streaks. */
import { MISSIONS } from '../match/campaign/missions.ts';
import { formatInvite } from '../match/online/invite.ts';
import { playerKey } from '../match/participants.ts';
import { isUnderway } from './campaign/progress.ts';
import { huntsUnderway } from './challenges.ts';
import { formatDay, today } from './daily/days.ts';
import { countedDayOf, isUnfinished, streaksAsOf } from './daily/tries.ts';
import { COUNTED, huntSlots } from './hunts.ts';
import { loadRecords } from './records/reading.ts';
import { playersOf, streaksOf } from './records/standings.ts';
import { dailyResults } from './saved/daily.ts';
import { hasUnfinishedMatch } from './saved/matches.ts';
import { getSettings } from './saved/settings.ts';
import { ONLINE_SLOT } from './slots.ts';

const SINGLE_SLOTS = ['computer', 'local', 'watch'] as const;

export interface OpenGame {
  readonly page: (typeof SINGLE_SLOTS)[number] | 'campaign' | 'online' | 'daily' | 'challenge';
  /** What follows the page's name in its address. */
  readonly rest: string;
  /** Tells it from others of its mode: a friend's name, a date or a mission's number. May be empty. */
  readonly detail: string;
}

export interface Progress {
  readonly games: readonly OpenGame[];
  /** Days in a row on which the Daily's fleet was sunk. */
  readonly dailyStreak: number;
  /** Wins in a row by the player whose name is set, or 0 if there are fewer than two. */
  readonly winStreak: number;
}

/** The code that reads a series is heavy, so it is fetched only for a player who has an online match. */
async function onlineGames(): Promise<OpenGame[]> {
  if (huntSlots(ONLINE_SLOT).length === 0) return [];
  const { unfinishedBattles } = await import('./saved/series.ts');
  return unfinishedBattles().map(({ invite, seat, friend }) => ({
    page: 'online',
    rest: formatInvite({ invite, hosting: seat === 0 }),
    detail: friend?.name ?? '',
  }));
}

function dailyGames(): OpenGame[] {
  return huntSlots(COUNTED)
    .flatMap((slot) => countedDayOf(slot) ?? [])
    .filter(isUnfinished)
    .toSorted((one, other) => other - one)
    .map((day) => ({ page: 'daily', rest: formatDay(day), detail: day === today() ? '' : formatDay(day) }));
}

async function winStreak(): Promise<number> {
  const key = playerKey(getSettings().names[0]);
  const player = playersOf((await loadRecords()).games).find((each) => each.key === key);
  const { won, length } = streaksOf(player?.played ?? []).current;
  return won && length > 1 ? length : 0;
}

export async function loadProgress(): Promise<Progress> {
  const [online, wins] = await Promise.all([onlineGames(), winStreak()]);
  return {
    games: [
      ...online,
      ...SINGLE_SLOTS.filter(hasUnfinishedMatch).map((page) => ({ page, rest: '', detail: '' })),
      ...MISSIONS.filter(isUnderway).map(({ number }): OpenGame => ({
        page: 'campaign',
        rest: `${number}/battle`,
        detail: `${number}`,
      })),
      ...dailyGames(),
      ...huntsUnderway().map(({ code, hider }): OpenGame => ({
        page: 'challenge',
        rest: code,
        detail: hider,
      })),
    ],
    dailyStreak: streaksAsOf(today(), dailyResults.getState()).current,
    winStreak: wins,
  };
}
