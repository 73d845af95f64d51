import {
  LEVELS,
  otherSeat,
  PRESET_NAMES,
  PRESETS,
  SEATS,
  type Level,
  type Seat,
} from '../../engine/internal.ts';
import { playerKey } from '../../match/participants.ts';
import type { Skills } from '../saved/skills.ts';
import { ruleSetOf, type Side, type Summary } from './summary.ts';

/**
 * The second of two players at one device, where that player gave no name. Without a key of its own, a
 * game between two unnamed players would be a win and a loss for the same person. No name has this key.
 */
export const GUEST = ' guest';

/** One game as one of its players saw it. */
export interface PlayedGame {
  readonly game: Summary;
  readonly seat: Seat;
  readonly won: boolean;
  readonly shots: number;
  readonly against: Side;
}

export interface Player {
  readonly key: string;
  /** As it was last spelt. Empty for a player who gave none. */
  readonly name: string;
  /** Oldest first. */
  readonly played: readonly PlayedGame[];
}

/** Everyone who has played at this device, most recent first. The games must come oldest first. */
export function playersOf(games: readonly Summary[]): Player[] {
  const keys = new Map<string, string>();
  const players = new Map<string, { key: string; name: string; played: PlayedGame[] }>();
  for (const game of games) {
    for (const seat of SEATS) {
      if (game.sides[seat] !== 'human') continue;
      const [name, against] = [game.names[seat], game.sides[otherSeat(seat)]];
      if (!keys.has(name)) keys.set(name, playerKey(name));
      const key = keys.get(name) || (seat === 1 && against === 'human' ? GUEST : '');
      const player = players.get(key) ?? { key, name, played: [] };
      player.name = name;
      player.played.push({ game, seat, against, won: game.winner === seat, shots: game.shots[seat] });
      players.set(key, player);
    }
  }
  const latest = ({ played }: Player): number => played.at(-1)?.game.startedAt ?? 0;
  return [...players.values()].sort((one, other) => latest(other) - latest(one));
}

export interface Tally {
  readonly wins: number;
  readonly losses: number;
}

export function tallyOf(played: readonly PlayedGame[]): Tally {
  const wins = played.filter(({ won }) => won).length;
  return { wins, losses: played.length - wins };
}

export interface Streaks {
  /** The run that the latest game belongs to. */
  readonly current: { readonly won: boolean; readonly length: number };
  readonly longestWinning: number;
}

export function streaksOf(played: readonly PlayedGame[]): Streaks {
  let current = { won: true, length: 0 };
  let longestWinning = 0;
  for (const { won } of played) {
    current = { won, length: won === current.won ? current.length + 1 : 1 };
    if (won) longestWinning = Math.max(longestWinning, current.length);
  }
  return { current, longestWinning };
}

export function highestLevelBeaten(played: readonly PlayedGame[]): Level | null {
  return LEVELS.findLast((level) => played.some(({ won, against }) => won && against === level)) ?? null;
}

function beats(one: PlayedGame, other: PlayedGame): boolean {
  return (one.shots - other.shots || one.game.startedAt - other.game.startedAt) < 0;
}

/** The win in the fewest shots. Only a sunk fleet counts, and a tie stays with whoever got there first. */
export function quickestWin(played: readonly PlayedGame[]): PlayedGame | null {
  let best: PlayedGame | null = null;
  for (const playedGame of played) {
    if (playedGame.won && playedGame.game.cause === 'sunk' && (!best || beats(playedGame, best)))
      best = playedGame;
  }
  return best;
}

/** The games under each rule set: the presets in their usual order, then custom rules as first played. */
export function byRuleSet(played: readonly PlayedGame[]): Map<string, PlayedGame[]> {
  const groups = new Map<string, PlayedGame[]>(PRESET_NAMES.map((name) => [ruleSetOf(PRESETS[name]), []]));
  for (const playedGame of played) {
    const group = groups.get(playedGame.game.ruleSet) ?? [];
    group.push(playedGame);
    groups.set(playedGame.game.ruleSet, group);
  }
  return new Map([...groups].filter(([, group]) => group.length > 0));
}

export interface Best {
  readonly holder: Player;
  readonly win: PlayedGame;
}

/** For each rule set that has been won, the quickest win by anyone at this device. */
export function bestsOf(players: readonly Player[]): Best[] {
  return [...byRuleSet(players.flatMap(({ played }) => played)).values()].flatMap((played) => {
    const win = quickestWin(played);
    const holder = win && players.find((player) => player.played.includes(win));
    return holder ? [{ holder, win }] : [];
  });
}

/** More would crowd a phone's screen. */
const MAX_POINTS = 30;

/** One game, or a stretch of games in a row, with a mean for each series. A series may have none. */
export type TrendPoint<Series extends string> = { readonly from: number; readonly to: number } & Readonly<
  Record<Series, number | null>
>;

export interface Trend<Series extends string> {
  readonly games: number;
  readonly gamesPerPoint: number;
  readonly points: readonly TrendPoint<Series>[];
}

function meanOf(values: readonly number[]): number | null {
  return values.length === 0 ? null : values.reduce((sum, value) => sum + value, 0) / values.length;
}

function inStretches<Game extends PlayedGame, Series extends string>(
  games: readonly Game[],
  meansOf: (stretch: readonly Game[]) => Record<Series, number | null>,
): Trend<Series> {
  const gamesPerPoint = Math.max(1, Math.ceil(games.length / MAX_POINTS));
  const points: TrendPoint<Series>[] = [];
  // Counted from the end, so that a short stretch is the oldest and not the latest.
  for (let end = games.length; end > 0; end -= gamesPerPoint) {
    const stretch = games.slice(Math.max(0, end - gamesPerPoint), end);
    points.unshift({
      from: stretch[0]?.game.startedAt ?? 0,
      to: stretch.at(-1)?.game.startedAt ?? 0,
      ...meansOf(stretch),
    });
  }
  return { games: games.length, gamesPerPoint, points };
}

/** Shots over time. A resigned game is left out, since its count says nothing about aim. */
export function shotsTrendOf(played: readonly PlayedGame[]): Trend<'won' | 'lost'> {
  return inStretches(
    played.filter(({ game }) => game.cause === 'sunk'),
    (stretch) => ({
      won: meanOf(stretch.flatMap(({ won, shots }) => (won ? shots : []))),
      lost: meanOf(stretch.flatMap(({ won, shots }) => (won ? [] : shots))),
    }),
  );
}

/** Fewer shots say little of a player's skill. */
const LEAST_SHOTS = 10;

function withSkills(
  played: readonly PlayedGame[],
  skills: Skills,
): (PlayedGame & { skill: number | null | undefined })[] {
  const known = new Map(skills.map(([key, seat, skill]) => [`${key} ${seat}`, skill]));
  return played
    .filter(({ shots }) => shots >= LEAST_SHOTS)
    .map((one) => ({ ...one, skill: known.get(`${one.game.key} ${one.seat}`) }));
}

/** Skill over time, in the games that have been graded. */
export function skillTrendOf(played: readonly PlayedGame[], skills: Skills): Trend<'skill'> {
  return inStretches(
    withSkills(played, skills).filter(({ skill }) => typeof skill === 'number'),
    (stretch) => ({ skill: meanOf(stretch.flatMap(({ skill }) => skill ?? [])) }),
  );
}

/** Those of the latest games that have no skill yet, newest first. Grading a long history would take hours. */
export function ungradedOf(played: readonly PlayedGame[], skills: Skills): PlayedGame[] {
  return withSkills(played, skills)
    .slice(-MAX_POINTS)
    .filter(({ skill }) => skill === undefined)
    .reverse();
}
