/** The skill shown in finished games. One that ended before it was graded is graded when it is asked for. */
import { useMemo } from 'react';
import { useStore } from 'zustand';
import type { Seat } from '../../engine/internal.ts';
import { gameOf, type Match } from '../../match/match.ts';
import { useAnswer } from '../advice.ts';
import { recordKeyOf } from '../records/summary.ts';
import { savedSkills, skillIn } from '../saved/skills.ts';
import { gradeSide } from './live-grading.ts';

/** Null until it is known, and where there is none. */
export function useSkill(match: Match | null, seat: Seat): number | null {
  const skill = useStore(savedSkills, (skills) => match && skillIn(skills, recordKeyOf(match), seat));
  useAnswer(
    useMemo(() => {
      const game = match && skill === undefined && gameOf(match);
      return game ? (signal) => gradeSide(match, game, seat, signal) : null;
    }, [match, seat, skill]),
  );
  return skill ?? null;
}
