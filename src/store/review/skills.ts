/** The skill shown in finished games. One that ended before it was graded is graded when it is asked for. */
import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Seat } from '../../engine/internal.ts';
import { gameOf, type Match } from '../../match/match.ts';
import { reportError } from '../notices.ts';
import { recordKeyOf } from '../records/summary.ts';
import { savedSkills, skillIn } from '../saved/skills.ts';
import { gradeSide } from './live-grading.ts';

/** Null until it is known, and where there is none. */
export function useSkill(match: Match | null, seat: Seat): number | null {
  const skill = useStore(savedSkills, (skills) => match && skillIn(skills, recordKeyOf(match), seat));
  useEffect(() => {
    const game = match && skill === undefined && gameOf(match);
    if (!game) return;
    const run = new AbortController();
    gradeSide(match, game, seat, run.signal).catch(
      (cause: unknown) => run.signal.aborted || reportError(cause),
    );
    return () => run.abort();
  }, [match, seat, skill]);
  return skill ?? null;
}
