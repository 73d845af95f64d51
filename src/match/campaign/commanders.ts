/** The campaign's opponents. Each is a level of the computer with a habit of hiding and a habit of searching. */
import {
  berthsAfloat,
  columnOf,
  fitsAmong,
  gapBetween,
  lengthsLeft,
  pick,
  rowOf,
} from '../../engine/internal.ts';
import type { Chart, FireEvent, Fleet, FleetRules, Random, Ship, Square } from '../../engine/internal.ts';

/** The Bosun gives the lessons, and is no enemy. */
export const COMMANDERS = [
  'bosun',
  'shepherd',
  'smuggler',
  'hermit',
  'duchess',
  'surveyor',
  'admiral',
] as const;

export type Commander = (typeof COMMANDERS)[number];

interface Habits {
  /** Where any one ship may lie. */
  readonly berth?: (ship: Ship, rules: FleetRules) => boolean;
  /** No two ships touch, whatever the rules allow. */
  readonly apart?: true;
  /** How the ships lie to one another. */
  readonly formation?: (fleet: Fleet, size: number) => boolean;
  /** Where either of those makes a ship unlikely, by the square's distance from the nearest wreck. */
  readonly avoids?: (fromWreck: number) => boolean;
  /** With no hit to follow, squares of a lower rank are tried sooner. It reads public facts only. */
  readonly rank?: (square: Square, rules: FleetRules, chart: Chart) => number;
}

function fromEdge(square: Square, size: number): number {
  const [column, row] = [columnOf(square, size), rowOf(square, size)];
  return Math.min(column, row, size - 1 - column, size - 1 - row);
}

/** 1 beside the nearest of these, corners included. The board's size where there are none. */
function fromNearest(ship: Ship, others: Fleet, size: number): number {
  return Math.min(size, ...others.map((other) => gapBetween(ship, other, size)));
}

function fromLand(ship: Ship, { islands = [], size }: FleetRules): number {
  const land = islands.map((square) => [square]);
  return fromNearest(ship, land, size);
}

function touchesEdge(ship: Ship, { size }: FleetRules): boolean {
  return ship.some((square) => fromEdge(square, size) === 0);
}

function isOneCluster(fleet: Fleet, size: number): boolean {
  const reached = new Set(fleet.slice(0, 1));
  for (const ship of reached)
    for (const other of fleet) if (gapBetween(ship, other, size) === 1) reached.add(other);
  return reached.size === fleet.length;
}

const HABITS: Readonly<Record<Commander, Habits>> = {
  bosun: { rank: (square, { size }) => -fromEdge(square, size) },
  shepherd: {
    formation: isOneCluster,
    avoids: (fromWreck) => fromWreck > 3,
    rank: (square, { size }, { sunk }) => fromNearest([square], sunk, size),
  },
  smuggler: {
    berth: (ship, rules) => ship.filter((square) => fromLand([square], rules) === 1).length > ship.length / 2,
    rank: (square, rules) => fromLand([square], rules),
  },
  hermit: {
    apart: true,
    avoids: (fromWreck) => fromWreck === 1,
    rank: (square, { size }, { sunk }) => -fromNearest([square], sunk, size),
  },
  duchess: {
    berth: (ship, rules) => !touchesEdge(ship, rules),
    rank: (square, { size }) => fromEdge(square, size),
  },
  surveyor: {
    berth: (ship, { size }) => ship.every((square) => columnOf(square, size) % 2 === 1),
    rank: (square, { size }) => rowOf(square, size),
  },
  // The Admiral's search comes from its memory of the player's fleets.
  admiral: { berth: touchesEdge },
};

/** Any layout that keeps the habit, each as likely as the next. The rules must leave room for plenty. */
export function hideAs(commander: Commander, rules: FleetRules, random: Random): Fleet {
  const { berth, apart, formation } = HABITS[commander];
  const spacing = apart ? { ...rules, touching: false } : rules;
  const choices = rules.lengths.map((length) =>
    berthsAfloat(length, rules).filter((ship) => berth?.(ship, rules) ?? true),
  );
  for (;;) {
    const fleet: Ship[] = [];
    for (const berths of choices) {
      const ship = pick(berths, random);
      if (!fitsAmong(ship, fleet, spacing)) break;
      fleet.push(ship);
    }
    if (fleet.length === choices.length && (formation?.(fleet, rules.size) ?? true)) return fleet;
  }
}

/** Whether someone who knew how the commander hides would have searched elsewhere. */
export function goesAgainstHabit(
  commander: Commander,
  square: Square,
  rules: FleetRules,
  chart: Chart,
): boolean {
  const { berth, avoids } = HABITS[commander];
  if (chart.hits.length > 0) return false;
  if (avoids) return chart.sunk.length > 0 && avoids(fromNearest([square], chart.sunk, rules.size));
  const berths = lengthsLeft(rules, chart.sunk).flatMap((length) => berthsAfloat(length, rules));
  return berth !== undefined && !berths.some((ship) => ship.includes(square) && berth(ship, rules));
}

/** Enough for a habit to be plain, and few enough that no shot can be foretold. */
const PROPOSALS = 12;

/**
 * A computer's shot, which `propose` makes from a seed. A commander who has no hit to follow asks for several, and
 * takes those that suit the habit best.
 */
export async function fireAs(
  { commander, seed }: { readonly commander?: Commander; readonly seed: number },
  rules: FleetRules,
  chart: Chart,
  propose: (seed: number) => Promise<FireEvent>,
): Promise<FireEvent> {
  const rank = commander && HABITS[commander].rank;
  const first = await propose(seed);
  if (!rank || chart.hits.length > 0 || first.weapon) return first;
  const others = await Promise.all(Array.from({ length: PROPOSALS - 1 }, (_, at) => propose(seed + at + 1)));
  const proposed = new Set([first, ...others].flatMap(({ squares, weapon }) => (weapon ? [] : squares)));
  const ranked = [...proposed].toSorted((one, other) => rank(one, rules, chart) - rank(other, rules, chart));
  return { ...first, squares: ranked.slice(0, first.squares.length) };
}
