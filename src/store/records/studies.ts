/** What Records has the worker find out while it is on show. */
import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { HidingHabit, Memory } from '../../engine/internal.ts';
import { gameOf } from '../../match/match.ts';
import { useAnswer, type Pending } from '../advice.ts';
import { platform } from '../platform.ts';
import { gradeSide } from '../review/live-grading.ts';
import { savedSkills } from '../saved/skills.ts';
import { loadMatch } from './reading.ts';
import { skillTrendOf, ungradedOf, type PlayedGame, type Trend } from './standings.ts';

/** The page is drawn first. */
const SETTLE_MS = 500;

async function gradeLatest(played: readonly PlayedGame[], signal: AbortSignal): Promise<'done'> {
  await platform().wait(SETTLE_MS, signal);
  for (const { game: summary, seat } of ungradedOf(played, savedSkills.getState())) {
    signal.throwIfAborted();
    const match = await loadMatch(summary.key);
    const game = match && gameOf(match);
    if (game) await gradeSide(match, game, seat, signal);
  }
  return 'done';
}

export interface SkillTrend {
  readonly trend: Trend<'skill'>;
  /** How many games are still to be graded. */
  readonly waiting: number;
  readonly failed: boolean;
}

/** Games from before skill was kept, or that were closed as they ended, are graded here. */
export function useSkillTrend(played: readonly PlayedGame[]): SkillTrend {
  const skills = useStore(savedSkills);
  const outcome = useAnswer(useMemo(() => (signal) => gradeLatest(played, signal), [played]));
  return {
    trend: skillTrendOf(played, skills),
    waiting: outcome === 'done' ? 0 : ungradedOf(played, skills).length,
    failed: outcome === 'failed',
  };
}

export function useHidingHabit(memory: Memory): Pending<HidingHabit | 'none'> {
  return useAnswer(
    useMemo(() => async () => (await (await platform().analyst()).hidingHabit(memory)) ?? 'none', [memory]),
  );
}
