import { DAILY_RULES, dailyFleet, type Day, type Game } from '../../engine/internal.ts';
import type { Match } from '../../match/match.ts';
import { isUnderway, isUntouched, savedHunt, savedHunts, type Quarry } from '../hunts.ts';
import { forgetSlot } from '../slots.ts';
import { currentZone, formatDay, parseDay } from './days.ts';
import { dailyResults, keepResult, resultOn } from '../saved/daily.ts';

const COUNTED = 'daily.';
const PRACTICE = 'daily-practice.';

/** An unfinished try can be taken up for this long. Then it is closed as it stands, to bound storage. */
const DAYS_TO_FINISH = 60;
/** A finished try can be reviewed for this long. Its result is kept for ever. */
const DAYS_TO_REVIEW = 14;
const PRACTICE_HUNTS_KEPT = 20;

function dailySlot(day: Day, practice: boolean): string {
  return (practice ? PRACTICE : COUNTED) + formatDay(day);
}

/** The day whose counted try this slot holds, if it holds one. */
export function countedDayOf(slot: string): Day | null {
  return slot.startsWith(COUNTED) ? parseDay(slot.slice(COUNTED.length)) : null;
}

export function dailyQuarry(day: Day, practice: boolean): Quarry {
  return { slot: dailySlot(day, practice), rules: DAILY_RULES, fleet: dailyFleet(day), name: '', practice };
}

export function keepTry(day: Day, { shots }: Game): void {
  keepResult(day, { run: shots.map((shot) => shot.outcome), par: null, zone: currentZone() });
}

/** The days whose counted try has been begun and not ended. */
export function unfinishedDays(): Day[] {
  const results = dailyResults.getState();
  return savedHunts(COUNTED).flatMap(({ slot, game }) => {
    const day = countedDayOf(slot);
    return day !== null && isUnderway(game) && !resultOn(results, day) ? day : [];
  });
}

/** Files the tries that have ended, and clears away the saves that are no longer needed. */
export function settleTries(today: Day): void {
  for (const { slot, game } of savedHunts(COUNTED)) {
    const day = countedDayOf(slot);
    if (day === null) continue;
    const isOver = game.ending !== null || (isUnderway(game) && today - day > DAYS_TO_FINISH);
    if (isOver) keepTry(day, game);
    if (isOver ? today - day > DAYS_TO_REVIEW : day !== today && isUntouched(game)) forgetSlot(slot);
  }
  for (const { slot } of savedHunts(PRACTICE).slice(PRACTICE_HUNTS_KEPT)) forgetSlot(slot);
}

/** The match of a counted try that has ended, for as long as it is kept. */
export function finishedTry(day: Day): Match | null {
  const hunt = savedHunt(dailySlot(day, false));
  return hunt?.game.ending ? hunt.match : null;
}

/** What opening a day leads to. `result` is a counted try that has ended on another day or device. */
export interface Visit {
  readonly day: Day;
  readonly kind: 'counted' | 'practice' | 'result' | 'future';
}

/** With no day asked for, it is today, unless last night's try is still under way and today's is not begun. */
export function visitTo(asked: Day | null, today: Day): Visit {
  const results = dailyResults.getState();
  const unfinished = unfinishedDays();
  const isBegun = unfinished.includes(today) || resultOn(results, today) !== null;
  const overnight = isBegun ? undefined : unfinished.find((day) => Math.abs(day - today) === 1);
  const day = asked ?? overnight ?? today;
  if (resultOn(results, day)) {
    const hasBoard = day === today && finishedTry(day) !== null;
    return { day, kind: hasBoard ? 'counted' : 'result' };
  }
  if (day === today || unfinished.includes(day)) return { day, kind: 'counted' };
  return { day, kind: day < today ? 'practice' : 'future' };
}

/** Whether the visit stays on screen when the date changes under it. */
export function isHeld({ day, kind }: Visit): boolean {
  const hunt = kind === 'counted' ? savedHunt(dailySlot(day, false)) : null;
  return kind === 'practice' || (hunt !== null && !isUntouched(hunt.game));
}
