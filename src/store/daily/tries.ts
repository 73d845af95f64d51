import { DAILY_RULES, dailyFleet, dailyPar, isDuel, sameShip } from '../../engine/internal.ts';
import type { Day, Game, Replay } from '../../engine/internal.ts';
import { gameOf, type Match } from '../../match/match.ts';
import { COUNTED, huntSlots, huntSummary, PRACTICE, type HuntSummary, type Quarry } from '../hunts.ts';
import { savedMatch } from '../saved/matches.ts';
import { forgetSlot } from '../slots.ts';
import { currentZone, formatDay, parseDay } from './days.ts';
import {
  dailyResults,
  keepResult,
  resultOn,
  streaksOf,
  type DailyResults,
  type Streaks,
} from '../saved/daily.ts';

/** An unfinished try can be taken up for this long. Then it is closed as it stands, to bound storage. */
const DAYS_TO_FINISH = 60;
/** A finished try can be reviewed for this long. Its result is kept for ever. */
const DAYS_TO_REVIEW = 14;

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
  if (resultOn(dailyResults.getState(), day)) return;
  keepResult(day, { run: shots.map((shot) => shot.outcome), par: dailyPar(day), zone: currentZone() });
}

function stageOf(day: Day): HuntSummary['stage'] | undefined {
  return huntSummary(dailySlot(day, false))?.stage;
}

/** Whether the day's counted try has been begun and not ended. */
export function isUnfinished(day: Day): boolean {
  return !resultOn(dailyResults.getState(), day) && stageOf(day) === 'underway';
}

/** The streaks as of today, whichever day is on screen. Last night's try, while under way, keeps one standing. */
export function streaksAsOf(today: Day, results: DailyResults): Streaks {
  return streaksOf(results, { day: isUnfinished(today - 1) ? today - 1 : today, zone: currentZone() });
}

function savedTry(day: Day): Match | undefined {
  return savedMatch(dailySlot(day, false)).getState()?.match;
}

/** Files the tries that have ended, and clears away the saves that are no longer needed. */
export function settleTries(today: Day): void {
  for (const slot of huntSlots(COUNTED)) {
    const day = countedDayOf(slot);
    if (day === null) continue;
    const stage = stageOf(day);
    const isOver = stage === 'over' || (stage === 'underway' && today - day > DAYS_TO_FINISH);
    const unfiled = isOver && !resultOn(dailyResults.getState(), day) && savedTry(day);
    const game = unfiled && gameOf(unfiled);
    if (game) keepTry(day, game);
    if (isOver ? today - day > DAYS_TO_REVIEW : day !== today && stage === 'untouched') forgetSlot(slot);
  }
}

/** The match of a counted try that has ended, for as long as it is kept. */
export function finishedTry(day: Day): Match | null {
  return (stageOf(day) === 'over' && savedTry(day)) || null;
}

/** What opening a day leads to. `result` is a counted try that has ended on another day or device. */
export interface Visit {
  readonly day: Day;
  readonly kind: 'counted' | 'practice' | 'result' | 'future';
}

/** With no day asked for, it is today, unless last night's try is still under way and today's is not begun. */
export function visitTo(asked: Day | null, today: Day): Visit {
  const results = dailyResults.getState();
  const isBegun = isUnfinished(today) || resultOn(results, today) !== null;
  const overnight = isBegun ? undefined : [today + 1, today - 1].find(isUnfinished);
  const day = asked ?? overnight ?? today;
  if (resultOn(results, day)) {
    const hasBoard = day === today && stageOf(day) === 'over';
    return { day, kind: hasBoard ? 'counted' : 'result' };
  }
  if (day === today || isUnfinished(day)) return { day, kind: 'counted' };
  return { day, kind: day < today ? 'practice' : 'future' };
}

/** Whether the visit stays on screen when the date changes under it. */
export function isHeld({ day, kind }: Visit): boolean {
  return kind === 'practice' || (kind === 'counted' && (stageOf(day) ?? 'untouched') !== 'untouched');
}

/** The day whose fleet this replay gives away, if that day may be today for somebody in the world. */
export function daySpoiledBy({ rules, fleets: [, hunted] }: Replay, today: Day): Day | null {
  if (isDuel(rules) || !hunted) return null;
  const isHunted = (day: Day): boolean =>
    dailyFleet(day).every((ship) => hunted.some((other) => sameShip(ship, other)));
  return [today, today - 1, today + 1].find(isHunted) ?? null;
}
