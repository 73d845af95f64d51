import { arrangeRest, packFleet } from './packing.ts';
import { pick, type Random } from './random.ts';
import type { FleetRules } from './rules.ts';
import { berthsAfloat, lengthsLeft, marginOf, type Fleet, type Ship } from './ships.ts';
import { columnOf, rowOf, type Square } from './squares.ts';

/** Sea Battle, the most crowded preset, succeeds about once in 4,000 draws. */
const UNIFORM_DRAWS = 100_000;
const STIRS = 200;

/** The squares that a ship denies to the others. */
function footprintOf(rules: FleetRules, ship: Ship): readonly Square[] {
  return rules.touching ? ship : [...ship, ...marginOf(ship, rules.size)];
}

function freeBerths(rules: FleetRules, length: number, others: Fleet): Ship[] {
  const taken = new Uint8Array(rules.size ** 2);
  for (const other of others) for (const square of footprintOf(rules, other)) taken[square] = 1;
  return berthsAfloat(length, rules).filter((ship) => !ship.some((square) => taken[square]));
}

/** Any clash redraws every ship; redrawing only the clashing one would favour some layouts. */
function drawUniformly(rules: FleetRules, fixed: Fleet, random: Random): Fleet | null {
  const choices = lengthsLeft(rules, fixed).map((length) =>
    freeBerths(rules, length, fixed).map((ship) => ({ ship, footprint: footprintOf(rules, ship) })),
  );
  if (choices.some((berths) => berths.length === 0)) return null;
  // Each square holds the last draw that took it, so nothing needs clearing between draws.
  const takenIn = new Int32Array(rules.size ** 2);
  for (let draw = 1; draw <= UNIFORM_DRAWS; draw++) {
    const drawn: Ship[] = [];
    for (const berths of choices) {
      const { ship, footprint } = pick(berths, random);
      if (ship.some((square) => takenIn[square] === draw)) break;
      for (const square of footprint) takenIn[square] = draw;
      drawn.push(ship);
    }
    if (drawn.length === choices.length) return [...fixed, ...drawn];
  }
  return null;
}

/** Moves the ships after the first `fixed`, one at a time, each to any berth that the others leave. */
function stir(rules: FleetRules, fleet: Fleet, fixed: number, random: Random): Fleet {
  const ships = [...fleet];
  for (let move = 0; move < STIRS; move++) {
    const index = fixed + Math.floor(random() * (ships.length - fixed));
    ships[index] = pick(freeBerths(rules, ships[index]?.length ?? 1, ships.toSpliced(index, 1)), random);
  }
  return ships;
}

/** One of the board's eight symmetries, since a tight packing can leave no ship free to move. */
function reflect(fleet: Fleet, size: number, random: Random): Fleet {
  const [mirror, flip, transpose] = [random() < 0.5, random() < 0.5, random() < 0.5];
  const move = (square: number): number => {
    const column = mirror ? size - 1 - columnOf(square, size) : columnOf(square, size);
    const row = flip ? size - 1 - rowOf(square, size) : rowOf(square, size);
    return transpose ? column * size + row : row * size + column;
  };
  return fleet.map((ship) => ship.map(move).toSorted((a, b) => a - b));
}

/**
 * A legal fleet, every layout equally likely unless the board is too crowded to draw one that way.
 * The rules must have passed `packFleet`.
 */
export function shuffleFleet(rules: FleetRules, random: Random): Fleet {
  const drawn = drawUniformly(rules, [], random);
  if (drawn) return drawn;
  const packed = packFleet(rules);
  if (!packed.ok) throw new RangeError('The fleet does not fit the board');
  return stir(rules, rules.islands ? packed.value : reflect(packed.value, rules.size, random), 0, random);
}

/** Adds the missing ships after the legally placed `fixed`, or gives null where no room is found. */
export function completeFleet(rules: FleetRules, fixed: Fleet, random: Random): Fleet | null {
  if (fixed.length === 0) return shuffleFleet(rules, random);
  const drawn = drawUniformly(rules, fixed, random);
  if (drawn) return drawn;
  const found = arrangeRest(rules, fixed);
  return found.ok ? stir(rules, found.value, fixed.length, random) : null;
}
