import type { FleetRules } from './rules.ts';
import { marginOf, sameShip, type Fleet, type Ship } from './ships.ts';
import type { Square } from './squares.ts';

/** A sonar reading: how many ship squares lie in the 3×3 round `at`, struck and sunk ones included. */
export interface Ping {
  readonly at: Square;
  readonly count: number;
}

/** All that is public about one side's waters. `hits` holds only hits on ships still afloat. */
export interface Chart {
  readonly misses: readonly Square[];
  readonly hits: readonly Square[];
  readonly sunk: Fleet;
  readonly pings?: readonly Ping[];
}

/** The answer to one shot. A hit does not tell which ship it struck; a sinking does. */
export type Answer =
  | { readonly outcome: 'miss' }
  | { readonly outcome: 'hit' }
  | { readonly outcome: 'sunk'; readonly ship: Ship };

export type Outcome = Answer['outcome'];

export const EMPTY_CHART: Chart = { misses: [], hits: [], sunk: [] };

export function sameAnswer(one: Answer, other: Answer): boolean {
  if (one.outcome === 'sunk' && other.outcome === 'sunk') return sameShip(one.ship, other.ship);
  return one.outcome === other.outcome;
}

export function hasHit(answers: readonly Answer[]): boolean {
  return answers.some(({ outcome }) => outcome !== 'miss');
}

export function markChart(chart: Chart, square: Square, answer: Answer): Chart {
  if (answer.outcome === 'miss') return { ...chart, misses: [...chart.misses, square] };
  if (answer.outcome === 'hit') return { ...chart, hits: [...chart.hits, square] };
  const hits = chart.hits.filter((hit) => !answer.ship.includes(hit));
  return { ...chart, hits, sunk: [...chart.sunk, answer.ship] };
}

export function markPing(chart: Chart, ping: Ping): Chart {
  return { ...chart, pings: [...(chart.pings ?? []), ping] };
}

/** The squares that sonar counts, in reading order. */
export function sonarArea(at: Square, size: number): Square[] {
  return [at, ...marginOf([at], size)].toSorted((a, b) => a - b);
}

/** The true reading, which only the fleet's owner can give. */
export function answerPing(fleet: Fleet, at: Square, size: number): number {
  return sonarArea(at, size).filter((square) => fleet.some((ship) => ship.includes(square))).length;
}

/** The true answer, which only the fleet's owner can give. */
export function answerShot(fleet: Fleet, chart: Chart, square: Square): Answer {
  const ship = fleet.find((squares) => squares.includes(square));
  if (!ship) return { outcome: 'miss' };
  const sinks = ship.every((part) => part === square || chart.hits.includes(part));
  return sinks ? { outcome: 'sunk', ship } : { outcome: 'hit' };
}

/** The true answers to a volley, whose shots land one after another. */
export function answerVolley(fleet: Fleet, chart: Chart, squares: readonly Square[]): Answer[] {
  let marked = chart;
  return squares.map((square) => {
    const answer = answerShot(fleet, marked, square);
    marked = markChart(marked, square, answer);
    return answer;
  });
}

export function firedSquares(chart: Chart): Square[] {
  return [...chart.misses, ...chart.hits, ...chart.sunk.flat()];
}

/** Where ships may not touch, the squares round the wrecks, which are known to be water. */
export function wreckMargins(rules: FleetRules, chart: Chart): Square[] {
  return rules.touching ? [] : chart.sunk.flatMap((ship) => marginOf(ship, rules.size));
}

/** The squares that may still be fired at. */
export function openSquares(rules: FleetRules, chart: Chart): Square[] {
  const closed = new Uint8Array(rules.size ** 2);
  const { misses, hits, sunk } = chart;
  for (const squares of [misses, hits, ...sunk, wreckMargins(rules, chart), rules.islands ?? []])
    for (const square of squares) closed[square] = 1;
  const open: Square[] = [];
  for (let square = 0; square < closed.length; square++) if (!closed[square]) open.push(square);
  return open;
}

/** How many ship squares have been struck: the shooter's score. */
export function struckCount(chart: Chart): number {
  return chart.hits.length + chart.sunk.flat().length;
}

/** Fires the volleys that `choose` picks until the fleet is sunk, and returns how many that took. */
export function volleysToSink(fleet: Fleet, choose: (chart: Chart) => readonly Square[]): number {
  let [chart, volleys] = [EMPTY_CHART, 0];
  for (; chart.sunk.length < fleet.length; volleys++) {
    for (const square of choose(chart)) chart = markChart(chart, square, answerShot(fleet, chart, square));
  }
  return volleys;
}
