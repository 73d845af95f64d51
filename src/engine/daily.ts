import type { Rules } from './rules.ts';
import { berthsOf, type Fleet, type Ship } from './ships.ts';
import { allSquares, type Square } from './squares.ts';

/*
 * A day's fleet and par must be the same in every release, so nothing here may change, and nothing here uses the
 * presets, the shuffle, the opponent or the random numbers of the rest of the engine, which may. The arithmetic is
 * in whole numbers, on which all JavaScript engines agree.
 */

/** A calendar date, counted in days from 1 January 1970. It has no time of day and no time zone. */
export type Day = number;

export const DAILY_RULES: Rules = { size: 10, lengths: [5, 4, 3, 2], touching: true, turns: 'solo' };

function avalanche(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** Draws whole numbers below a limit. */
function drawsFrom(seed: number): (limit: number) => number {
  let counter = avalanche(seed);
  return (limit) => avalanche((counter = (counter + 0x9e3779b9) | 0)) % limit;
}

/** The fleet of that date. Every layout is equally likely, since any overlap redraws all the ships. */
export function dailyFleet(day: Day): Fleet {
  const { size, lengths } = DAILY_RULES;
  const below = drawsFrom(day + 0x5eaf1ee7);
  for (;;) {
    const fleet = lengths.map((length) => {
      const [upright, line, start] = [below(2) === 1, below(size), below(size - length + 1)];
      return Array.from({ length }, (_, step) =>
        upright ? (start + step) * size + line : line * size + start + step,
      );
    });
    const squares = fleet.flat();
    if (new Set(squares).size === squares.length) return fleet;
  }
}

/**
 * One hunt that always fires at the square which the most berths could still cross. `crossing` lists the berths
 * through each square, and `leanings` scales each square's count, so that hunts differ.
 */
function shotsToSink(
  fleet: Fleet,
  crossing: readonly (readonly Ship[])[],
  leanings: readonly number[],
): number {
  const ruledOut = new Set<Ship>();
  const counts = crossing.map((berths) => berths.length);
  const unfired = [...leanings];
  let hits: Square[] = [];

  function ruleOut(berths: readonly Ship[]): void {
    for (const berth of berths) {
      if (ruledOut.has(berth)) continue;
      ruledOut.add(berth);
      for (const square of berth) counts[square]!--;
    }
  }
  /** Only berths through a hit count, and far more for each further hit that they explain. */
  function countsRoundHits(): number[] {
    const weights = counts.map(() => 0);
    for (const berth of hits.flatMap((hit) => crossing[hit]!).filter((one) => !ruledOut.has(one))) {
      const weight = 1 << (2 * berth.filter((square) => hits.includes(square)).length);
      for (const square of berth) weights[square]! += weight;
    }
    return weights;
  }

  let shots = 0;
  for (let afloat = fleet.length; afloat > 0; shots++) {
    const weights = hits.length > 0 ? countsRoundHits() : counts;
    let target = 0;
    for (let square = 1; square < weights.length; square++)
      if (weights[square]! * unfired[square]! > weights[target]! * unfired[target]!) target = square;
    unfired[target] = 0;
    const ship = fleet.find((squares) => squares.includes(target));
    if (!ship) ruleOut(crossing[target]!);
    else if (ship.some((square) => unfired[square]! > 0)) hits.push(target);
    else {
      afloat--;
      hits = hits.filter((hit) => !ship.includes(hit));
      ruleOut([...berthsOf(ship.length, DAILY_RULES.size), ...ship.flatMap((square) => crossing[square]!)]);
    }
  }
  return shots;
}

const PAR_HUNTS = 100;
/** In per cent, the most by which one hunt favours a square. */
const LEANING = 40;

/** The mean length of many strong hunts for the day's fleet, to the nearest shot. */
export function dailyPar(day: Day): number {
  const { size, lengths } = DAILY_RULES;
  const fleet = dailyFleet(day);
  const berths = lengths.flatMap((length) => berthsOf(length, size));
  const crossing = allSquares(size).map((square) => berths.filter((berth) => berth.includes(square)));
  const below = drawsFrom(day + 0x0ba7713);
  let shots = 0;
  for (let hunt = 0; hunt < PAR_HUNTS; hunt++) {
    const leanings = crossing.map(() => 100 + below(LEANING));
    shots += shotsToSink(fleet, crossing, leanings);
  }
  return Math.floor((2 * shots + PAR_HUNTS) / (2 * PAR_HUNTS));
}
