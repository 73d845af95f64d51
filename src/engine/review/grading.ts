import { admiralAims, admiralScores, aim, odds, rateMoves, type RatedMove } from '../ai/index.ts';
import { openSquares, type Chart } from '../chart.ts';
import type { FleetRules, Rules } from '../rules.ts';
import type { Square } from '../squares.ts';
import { sameMove, WEAPON_COST, type Armament, type Move } from '../weapons.ts';

export const GRADES = ['best', 'good', 'loose', 'wasted'] as const;

export type Grade = (typeof GRADES)[number];

/** The least worth of each grade. Anything lower is loose, or wasted if no ship could be there. */
const BEST_WORTH = 0.98;
const GOOD_WORTH = 0.6;

/** What a position offered the shooter. It is made from public facts alone. */
export interface Appraisal {
  /** Each square's chance of holding a ship. */
  readonly odds: readonly number[];
  readonly exact: boolean;
  /** The likeliest square, or for a salvo the Admiral's. Likeliest first. */
  readonly best: readonly Square[];
  /** For a single shot, how near each square comes to the Admiral's choice, from 0 to 1. */
  readonly merits: readonly number[] | null;
  /** Where a weapon was loaded, every move that the charge allowed, best first. */
  readonly moves?: readonly RatedMove[];
}

/** Chances that differ by less are the same but for rounding. */
const HAIR = 1e-9;

/** The least merit of a square that the Admiral would really choose, allowing for how people hide. */
const CHOSEN_MERIT = 0.8;
/** The Admiral varies its search, so it is asked more than once. */
const SEEDS = [0, 1, 2];

function meritsOf(rules: FleetRules, chart: Chart): number[] {
  const chosen = admiralAims(rules, chart, SEEDS);
  return admiralScores(rules, chart).map((score, square) =>
    chosen.includes(square) ? Math.max(score, CHOSEN_MERIT) : score,
  );
}

/** Null where no fleet fits the chart, which only false answers bring about. */
export function appraise(rules: FleetRules, chart: Chart, count: number): Appraisal | null {
  const result = odds(rules, chart);
  if (!result.ok) return null;
  const chances = result.value.odds;
  const merits = count === 1 ? meritsOf(rules, chart) : null;
  const rank = (square: Square): number => (chances[square] ?? 0) + HAIR * (merits?.[square] ?? 0);
  // The likeliest squares make a poor salvo, since they crowd on to the same few berths.
  const choices = merits
    ? openSquares(rules, chart)
    : aim({ level: 'admiral', rules, chart, count, seed: 0 });
  const best = choices.toSorted((a, b) => rank(b) - rank(a)).slice(0, count);
  return { odds: chances, exact: result.value.layouts !== null, best, merits };
}

/** Like `appraise`, and with the weapons that were loaded. */
export function appraiseTurn(
  rules: Rules,
  chart: Chart,
  count: number,
  armament?: Armament,
): Appraisal | null {
  const appraisal = appraise(rules, chart, count);
  if (!appraisal || !armament || armament.charge < WEAPON_COST) return appraisal;
  return { ...appraisal, moves: rateMoves(rules, chart, armament) };
}

/** A move beside the one that it is measured against, where either is a weapon. */
export interface MoveComparison {
  readonly taken: RatedMove;
  /** The move itself where it is among the best. */
  readonly better: RatedMove;
}

/** The verdict on one square. Whether it hit plays no part. */
export interface Judgement {
  readonly square: Square;
  readonly chance: number;
  /** The shot that it is measured against, which is the square itself where none was likelier. */
  readonly best: Square;
  readonly bestChance: number;
  /** From 0 to 1: its share of the best chance, or its merit if that is higher. */
  readonly worth: number;
  readonly grade: Grade;
  /** It owes its grade to the search pattern and not to its chance. */
  readonly forPattern: boolean;
  /** Where weapons decide the grade, the squares are where the two moves were aimed, and the chances are mean hits. */
  readonly compared?: MoveComparison;
}

function gradeOf(worth: number): Grade {
  if (worth >= BEST_WORTH) return 'best';
  if (worth >= GOOD_WORTH) return 'good';
  return worth > 0 ? 'loose' : 'wasted';
}

export function isSlip({ grade }: { readonly grade: Grade }): boolean {
  return grade === 'loose' || grade === 'wasted';
}

/** Measures a square against `rival`, the best that could have been fired at in its place. */
export function judgeSquare({ odds, merits }: Appraisal, square: Square, rival: Square): Judgement {
  const chance = odds[square] ?? 0;
  const best = chance + HAIR >= (odds[rival] ?? 0) ? square : rival;
  const bestChance = odds[best] ?? 0;
  const share = best === square ? 1 : chance / bestChance;
  const worth = chance > 0 ? Math.max(share, merits?.[square] ?? 0) : share;
  const grade = gradeOf(worth);
  return { square, chance, best, bestChance, worth, grade, forPattern: grade !== gradeOf(share) };
}

/** Squares of the best volley stand for themselves. The others pair off with the rest of it, likeliest first. */
export function judgeVolley(appraisal: Appraisal, squares: readonly Square[]): Judgement[] {
  const { odds, best } = appraisal;
  const passedOver = best.filter((square) => !squares.includes(square));
  const strays = squares
    .filter((square) => !best.includes(square))
    .sort((a, b) => (odds[b] ?? 0) - (odds[a] ?? 0));
  return squares.map((square) =>
    judgeSquare(appraisal, square, passedOver[strays.indexOf(square)] ?? square),
  );
}

/** The most that an attack can earn by its chance alone, so that only the Admiral's aim is among the best. */
const MOST_FOR_CHANCE = 0.9;

/** The Admiral's value, or the share of its aim's gain over a shell if that is more. */
function weaponWorth(taken: RatedMove, bestAlike: RatedMove, shellChance: number): number {
  const gain = bestAlike.hitChance - shellChance;
  const share = gain > 0 ? Math.min(MOST_FOR_CHANCE, (taken.hitChance - shellChance) / gain) : 0;
  return Math.max(taken.value, share * bestAlike.value);
}

/**
 * Measures one move against the best that the charge allowed. A shell is measured against `rival` instead, unless
 * leaving a weapon unused was the greater fault.
 */
export function judgeMove(appraisal: Appraisal, move: Move, rival: Square): Judgement {
  const { moves = [], odds } = appraisal;
  const asShell = judgeSquare(appraisal, move.at, rival);
  const [best] = moves;
  const taken = moves.find((rated) => sameMove(rated.move, move));
  const bestAlike = moves.find((rated) => rated.move.weapon === move.weapon);
  if (!best || !taken || !bestAlike) return asShell;
  const isShell = move.weapon === 'shell';
  // A shell that hits has lost nothing, since the weapon is still there afterwards.
  const timing = taken.hitChance + (1 - taken.hitChance) * bestAlike.value;
  if (isShell && timing >= Math.min(asShell.worth, BEST_WORTH)) return asShell;
  const worth = isShell ? asShell.worth * timing : weaponWorth(taken, bestAlike, odds[rival] ?? 0);
  const grade = gradeOf(worth);
  // The same weapon better aimed is the nearer lesson, if that would have been a good move.
  const aimWasPoor = !isShell && bestAlike.value >= GOOD_WORTH && worth < GOOD_WORTH;
  const better = grade === 'best' ? taken : aimWasPoor ? bestAlike : best;
  return {
    square: move.at,
    chance: taken.expectedHits,
    best: better.move.at,
    // Sonar hits nothing, so what was at stake is taken from the attacks.
    bestChance: Math.max(...moves.map(({ expectedHits }) => expectedHits)),
    worth,
    grade,
    forPattern: false,
    compared: { taken, better },
  };
}
