import { LEVELS, PRESET_NAMES, PRESETS, type Level } from '../../engine/internal.ts';
import type { Outing, Player } from './players.ts';
import { ruleSetOf } from './summary.ts';

export interface Tally {
  readonly wins: number;
  readonly losses: number;
}

export function tallyOf(outings: readonly Outing[]): Tally {
  const wins = outings.filter(({ won }) => won).length;
  return { wins, losses: outings.length - wins };
}

export interface Streaks {
  /** The run that the latest game belongs to. */
  readonly current: { readonly won: boolean; readonly length: number };
  readonly longestWinning: number;
}

export function streaksOf(outings: readonly Outing[]): Streaks {
  let current = { won: true, length: 0 };
  let longestWinning = 0;
  for (const { won } of outings) {
    current = { won, length: won === current.won ? current.length + 1 : 1 };
    if (won) longestWinning = Math.max(longestWinning, current.length);
  }
  return { current, longestWinning };
}

export function highestLevelBeaten(outings: readonly Outing[]): Level | null {
  return LEVELS.findLast((level) => outings.some(({ won, against }) => won && against === level)) ?? null;
}

function beats(one: Outing, other: Outing): boolean {
  return (one.shots - other.shots || one.game.startedAt - other.game.startedAt) < 0;
}

/** The win in the fewest shots. Only a sunk fleet counts, and a tie stays with whoever got there first. */
export function quickestWin(outings: readonly Outing[]): Outing | null {
  let best: Outing | null = null;
  for (const outing of outings) {
    if (outing.won && outing.game.cause === 'sunk' && (!best || beats(outing, best))) best = outing;
  }
  return best;
}

/** The games under each rule set: the presets in their usual order, then custom rules as first played. */
export function byRuleSet(outings: readonly Outing[]): Map<string, Outing[]> {
  const groups = new Map<string, Outing[]>(PRESET_NAMES.map((name) => [ruleSetOf(PRESETS[name]), []]));
  for (const outing of outings) {
    const group = groups.get(outing.game.ruleSet) ?? [];
    group.push(outing);
    groups.set(outing.game.ruleSet, group);
  }
  return new Map([...groups].filter(([, group]) => group.length > 0));
}

export interface Best {
  readonly holder: Player;
  readonly win: Outing;
}

/** For each rule set that has been won, the quickest win by anyone at this device. */
export function bestsOf(players: readonly Player[]): Best[] {
  return [...byRuleSet(players.flatMap(({ outings }) => outings)).values()].flatMap((outings) => {
    const win = quickestWin(outings);
    const holder = win && players.find((player) => player.outings.includes(win));
    return holder ? [{ holder, win }] : [];
  });
}
