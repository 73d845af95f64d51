import { pick, type Random } from '../random.ts';
import type { FleetRules } from '../rules.ts';
import { berthsOf, fitsAmong, type Fleet, type Ship } from '../ships.ts';
import { shuffleFleet } from '../shuffle.ts';
import { columnOf, rowOf } from '../squares.ts';
import type { Level } from './levels.ts';

/**
 * By length, the factor on a berth's weight for each edge of the board that each of its squares lies on.
 * Random fleets gather in the centre, where hunters look first; this evens that out. Any more would be a
 * habit to exploit.
 */
const EDGE_WEIGHTS = [1, 1, 1.6, 1.25, 1.13, 1.08, 1.05];
const ROUNDS = 60;

function berthWeight(ship: Ship, { size }: FleetRules): number {
  const lines = ship.flatMap((square) => [columnOf(square, size), rowOf(square, size)]);
  return (EDGE_WEIGHTS[ship.length] ?? 1) ** lines.filter((line) => line === 0 || line === size - 1).length;
}

/** Moves the ships by the Metropolis algorithm, until each berth is used in proportion to its weight. */
function biasToEdges(fleet: Fleet, rules: FleetRules, random: Random): Fleet {
  const ships = [...fleet];
  for (let round = 0; round < ROUNDS; round++) {
    ships.forEach((ship, index) => {
      const proposal = pick(berthsOf(ship.length, rules.size), random);
      const isAccepted = random() * berthWeight(ship, rules) < berthWeight(proposal, rules);
      if (isAccepted && fitsAmong(proposal, ships.toSpliced(index, 1), rules)) ships[index] = proposal;
    });
  }
  return ships;
}

/** A fleet hidden as this level hides it. */
export function hideFleet(level: Level, rules: FleetRules, random: Random): Fleet {
  const fleet = shuffleFleet(rules, random);
  // Ships that may not touch push each other outwards already.
  return level === 'admiral' && rules.touching ? biasToEdges(fleet, rules, random) : fleet;
}
