import { appraise, gradeShots, shotsBy, volleysOf } from '../../src/engine/internal.ts';
import type { GradedShot, Level, Rules } from '../../src/engine/internal.ts';
import { playDuel } from './duels.ts';

/** The graded shots of one game against a random fleet: a solo hunt, or under salvo rules a duel. */
export function gradedGame(rules: Rules, level: Level, seed: number): GradedShot[] {
  const game = playDuel(rules.turns === 'salvo' ? rules : { ...rules, turns: 'solo' }, [level, level], seed);
  return gradeShots(volleysOf(shotsBy(game, 0)), ({ chart, shots }) => appraise(rules, chart, shots.length));
}

export function finalScores(games: readonly GradedShot[][], score: 'skill' | 'luck'): number[] {
  return games.map((shots) => shots.at(-1)?.[score] ?? NaN);
}

export function shareBelowGood(games: readonly GradedShot[][]): number {
  const shots = games.flat();
  return shots.filter(({ grade }) => grade === 'loose' || grade === 'wasted').length / shots.length;
}
