import type { Outing } from './players.ts';

/** More would crowd a phone's screen. */
const MAX_POINTS = 30;

/** One game, or a stretch of games in a row. */
export interface TrendPoint {
  readonly from: number;
  readonly to: number;
  /** The mean number of shots fired in the games won, or null if none was. */
  readonly won: number | null;
  readonly lost: number | null;
}

export interface Trend {
  readonly games: number;
  readonly gamesPerPoint: number;
  readonly points: readonly TrendPoint[];
}

function meanShots(outings: readonly Outing[]): number | null {
  return outings.length === 0 ? null : outings.reduce((sum, { shots }) => sum + shots, 0) / outings.length;
}

/** Shots over time. A resigned game is left out, since its count says nothing about aim. */
export function trendOf(outings: readonly Outing[]): Trend {
  const fought = outings.filter(({ game }) => game.cause === 'sunk');
  const gamesPerPoint = Math.max(1, Math.ceil(fought.length / MAX_POINTS));
  const points: TrendPoint[] = [];
  // Counted from the end, so that a short stretch is the oldest and not the latest.
  for (let end = fought.length; end > 0; end -= gamesPerPoint) {
    const stretch = fought.slice(Math.max(0, end - gamesPerPoint), end);
    points.unshift({
      from: stretch[0]?.game.startedAt ?? 0,
      to: stretch.at(-1)?.game.startedAt ?? 0,
      won: meanShots(stretch.filter(({ won }) => won)),
      lost: meanShots(stretch.filter(({ won }) => !won)),
    });
  }
  return { games: fought.length, gamesPerPoint, points };
}
