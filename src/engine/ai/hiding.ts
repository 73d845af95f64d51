import { pick, type Random } from '../random.ts';
import type { FleetRules } from '../rules.ts';
import { berthsOf, fitsAmong, type Fleet, type Ship } from '../ships.ts';
import { shuffleFleet } from '../shuffle.ts';
import { columnOf, rowOf } from '../squares.ts';
import type { Level } from './levels.ts';

/**
 * By length, what each edge of the board that a square lies on multiplies a berth's appeal by. Random fleets
 * crowd the centre, where hunters look first; this evens that out. Any more would be a habit to exploit.
 */
const EDGE_APPEAL = [1, 1, 1.6, 1.25, 1.13, 1.08, 1.05];
const OFFERS = 60;

function appeal(ship: Ship, { size }: FleetRules): number {
  const lines = ship.flatMap((square) => [columnOf(square, size), rowOf(square, size)]);
  return (EDGE_APPEAL[ship.length] ?? 1) ** lines.filter((line) => line === 0 || line === size - 1).length;
}

/** Offers the ships other berths, by Metropolis's rule, until each is as likely as its appeal says. */
function spreadOut(fleet: Fleet, rules: FleetRules, random: Random): Fleet {
  const ships = [...fleet];
  for (let round = 0; round < OFFERS; round++) {
    ships.forEach((ship, index) => {
      const offer = pick(berthsOf(ship.length, rules.size), random);
      const isWanted = random() * appeal(ship, rules) < appeal(offer, rules);
      if (isWanted && fitsAmong(offer, ships.toSpliced(index, 1), rules)) ships[index] = offer;
    });
  }
  return ships;
}

/** A fleet hidden as this level hides it. */
export function hideFleet(level: Level, rules: FleetRules, random: Random): Fleet {
  const fleet = shuffleFleet(rules, random);
  // Ships that may not touch push each other outwards already.
  return level === 'admiral' && rules.touching ? spreadOut(fleet, rules, random) : fleet;
}
