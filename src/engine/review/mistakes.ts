/** Names what went wrong in a poor shot, with the squares that show it. */
import { openSquares, type Chart } from '../chart.ts';
import type { FleetRules } from '../rules.ts';
import { berthsOf, isUpright, lengthsLeft, type Ship } from '../ships.ts';
import { sidesOf, stepFrom, type Square } from '../squares.ts';
import { isSlip, type Judgement } from './grading.ts';
import type { Volley } from './replay.ts';
import { berthsLeft } from './room.ts';

/** Squares side by side in a row or a column, in ascending order. */
export type Run = readonly Square[];

/** How much room a square leaves the ships afloat. */
export interface Room {
  /** The berths through it that are still possible. */
  readonly ways: number;
  /** What they cover of its row and of its column. */
  readonly runs: readonly Run[];
}

export type Mistake =
  /** The judgement has the two moves. */
  | { readonly kind: 'weapon-ready' | 'weapon-misspent' }
  /** `misfit` is the shortest ship afloat, laid over the gap. Without it, the answers rule the square out. */
  | { readonly kind: 'no-room'; readonly gap: Run; readonly misfit: Ship | null }
  /** `runs` join the hits to the open squares that should have been tried. */
  | {
      readonly kind: 'left-wounded' | 'left-line';
      readonly hits: readonly Square[];
      readonly runs: readonly Run[];
    }
  | {
      readonly kind: 'beside-misses' | 'cramped' | 'wrong-side';
      readonly misses: readonly Square[];
      readonly room: Room;
      readonly bestRoom: Room;
    };

type Axis = readonly [columns: number, rows: number];

const AXES: readonly Axis[] = [
  [1, 0],
  [0, 1],
];

/** The square, with all that pass the test without a break on either side of it. */
function runThrough(
  square: Square,
  [columns, rows]: Axis,
  size: number,
  test: (one: Square) => boolean,
): Run {
  const run = [square];
  for (const sign of [-1, 1]) {
    const step = (from: Square): Square | null => stepFrom(from, sign * columns, sign * rows, size);
    for (let next = step(square); next !== null && test(next); next = step(next)) run.push(next);
  }
  return run.sort((a, b) => a - b);
}

function sidesAlong(square: Square, [columns, rows]: Axis, size: number): Square[] {
  return [-1, 1].flatMap((sign) => stepFrom(square, sign * columns, sign * rows, size) ?? []);
}

/** A chart with the rules that it is read by. */
interface Position extends FleetRules {
  readonly chart: Chart;
  readonly open: ReadonlySet<Square>;
  readonly berths: readonly Ship[];
}

function berthsThrough({ berths }: Position, square: Square): Ship[] {
  return berths.filter((berth) => berth.includes(square));
}

function roomOf(berths: readonly Ship[]): Room {
  const runs = [false, true].map((upright) =>
    [...new Set(berths.filter((berth) => isUpright(berth) === upright).flat())].sort((a, b) => a - b),
  );
  return { ways: berths.length, runs: runs.filter((run) => run.length > 0) };
}

function noRoom(position: Position, square: Square): Mistake {
  const { chart, open, size } = position;
  const isFree = (one: Square): boolean => open.has(one) || chart.hits.includes(one);
  const gap = AXES.map((axis) => runThrough(square, axis, size, isFree)).reduce((across, down) =>
    down.length > across.length ? down : across,
  );
  const shortest = Math.min(...lengthsLeft(position, chart.sunk));
  const misfit =
    gap.length < shortest &&
    berthsOf(shortest, size).find((berth) => gap.every((one) => berth.includes(one)));
  return { kind: 'no-room', gap, misfit: misfit || null };
}

/** The lines of two or more hits that this square would lengthen. */
function linesAt({ chart, size }: Position, square: Square): Run[] {
  const isHit = (one: Square): boolean => chart.hits.includes(one);
  return AXES.flatMap((axis) =>
    sidesAlong(square, axis, size)
      .filter(isHit)
      .map((hit) => runThrough(hit, axis, size, isHit)),
  ).filter((line) => line.length > 1);
}

/** A run of hits, lengthened by the square at each end if a ship could be there. */
function withEnds(position: Position, hits: Run, axis: Axis): Run {
  const ends = hits
    .flatMap((hit) => sidesAlong(hit, axis, position.size))
    .filter((end) => position.open.has(end))
    .filter((end) => berthsThrough(position, end).some((berth) => hits.every((hit) => berth.includes(hit))));
  return [...hits, ...ends].sort((a, b) => a - b);
}

/** The better square must have this many times the berths, or room is not the reason. */
const MORE_ROOM = 1.25;

/** Null for a shot that was no slip, and where no simple name is true of it. */
export function mistakeOf(rules: FleetRules, { chart, shots }: Volley, judgement: Judgement): Mistake | null {
  if (!isSlip(judgement)) return null;
  const { square, chance, best, compared } = judgement;
  if (compared) return { kind: compared.taken.move.weapon === 'shell' ? 'weapon-ready' : 'weapon-misspent' };
  const open = new Set(openSquares(rules, chart));
  const position = { ...rules, chart, open, berths: berthsLeft(rules, chart) };
  const hitsBeside = (one: Square): Square[] =>
    sidesOf(one, rules.size).filter((side) => chart.hits.includes(side));

  // A salvo has left nothing that one of its other shots follows up.
  const fired = shots.map((shot) => shot.square);
  const [line] = linesAt(position, best);
  if (line && fired.every((one) => linesAt(position, one).length === 0)) {
    const runs = [withEnds(position, line, isUpright(line) ? [0, 1] : [1, 0])];
    return { kind: 'left-line', hits: line, runs };
  }
  const [wound] = hitsBeside(best);
  if (wound !== undefined && fired.every((one) => hitsBeside(one).length === 0)) {
    const runs = AXES.map((axis) => withEnds(position, [wound], axis)).filter((run) => run.length > 1);
    return { kind: 'left-wounded', hits: [wound], runs };
  }
  // An estimate of the odds can miss that a square is impossible.
  if (chance === 0 || berthsThrough(position, square).length === 0) return noRoom(position, square);

  const isFollowingUp = wound !== undefined;
  if (isFollowingUp !== hitsBeside(square).length > 0) return null;
  const counts = (berth: Ship): boolean => !isFollowingUp || berth.some((one) => chart.hits.includes(one));
  const roomAt = (one: Square): Room => roomOf(berthsThrough(position, one).filter(counts));
  const [room, bestRoom] = [roomAt(square), roomAt(best)];
  if (bestRoom.ways < MORE_ROOM * room.ways) return null;
  if (isFollowingUp) return { kind: 'wrong-side', misses: [], room, bestRoom };
  const misses = sidesOf(square, rules.size).filter((side) => chart.misses.includes(side));
  return { kind: misses.length > 0 ? 'beside-misses' : 'cramped', misses, room, bestRoom };
}

/** The campaign's first five missions are lessons. Each habit has the number of the one that mends it. */
export const LESSONS = { 'follow-up': 1, lattice: 2, room: 3, hiding: 4, weapons: 5 } as const;

export type Lesson = keyof typeof LESSONS;

const HABITS = {
  'left-wounded': 'follow-up',
  'left-line': 'follow-up',
  'beside-misses': 'lattice',
  'no-room': 'room',
  cramped: 'room',
  'wrong-side': 'room',
  'weapon-ready': 'weapons',
  'weapon-misspent': 'weapons',
} as const satisfies Record<Mistake['kind'], Lesson>;

export interface CostlyHabit {
  readonly habit: (typeof HABITS)[Mistake['kind']];
  readonly times: number;
}

/** The kind of mistake that cost most in all. One that was made only once is no habit. */
export function costliestHabit(
  mistakes: readonly { readonly kind: Mistake['kind']; readonly cost: number }[],
): CostlyHabit | null {
  const tallies = [...new Set(Object.values(HABITS))].map((habit) => {
    const made = mistakes.filter(({ kind }) => HABITS[kind] === habit);
    return { habit, times: made.length, cost: made.reduce((sum, { cost }) => sum + cost, 0) };
  });
  const [worst] = tallies.filter(({ times }) => times > 1).sort((a, b) => b.cost - a.cost);
  return worst ? { habit: worst.habit, times: worst.times } : null;
}
