/** Draws islands at random. */
import { packFleet } from './packing.ts';
import { pick, seededRandom, type Random } from './random.ts';
import type { FleetRules, Rules } from './rules.ts';
import { marginOf } from './ships.ts';
import { allSquares, columnOf, rowOf, sidesOf, type Square } from './squares.ts';

/** The share of the board that is land: 8 to 12 squares of a hundred. */
const [LEAST_LAND, MOST_LAND] = [0.08, 0.12];
const CLUMP_SIZES = [1, 2, 2, 3, 3, 3, 4, 4];
/** Each may cost a whole search for a layout, so a crowded fleet gets few. */
const ATTEMPTS = 3;

/** Three or more squares in a line, which would look like a ship. */
function isBar(clump: readonly Square[], size: number): boolean {
  const spread = (lineOf: typeof rowOf): number => new Set(clump.map((square) => lineOf(square, size))).size;
  return clump.length > 2 && Math.min(spread(rowOf), spread(columnOf)) === 1;
}

/** Grows clumps square by square. They never touch, not even at corners. */
function drawLand(size: number, wanted: number, random: Random): Square[] {
  const land: Square[] = [];
  let room = allSquares(size);
  while (land.length < wanted && room.length > 0) {
    const clump: Square[] = [];
    const clumpSize = Math.min(pick(CLUMP_SIZES, random), wanted - land.length);
    for (let edge = room; clump.length < clumpSize && edge.length > 0;) {
      clump.push(pick(edge, random));
      edge = clump
        .flatMap((square) => sidesOf(square, size))
        .filter((square) => room.includes(square) && !clump.includes(square))
        .filter((square) => !isBar([...clump, square], size));
    }
    land.push(...clump);
    const shore = clump.flatMap((square) => [square, ...marginOf([square], size)]);
    room = room.filter((square) => !shore.includes(square));
  }
  return land.toSorted((a, b) => a - b);
}

/** Whether all the water is one sea, with no lagoon cut off. */
function isOneSea(land: readonly Square[], size: number): boolean {
  const water = allSquares(size).filter((square) => !land.includes(square));
  const reached = new Set(water.slice(0, 1));
  for (const square of reached)
    for (const next of sidesOf(square, size)) if (!land.includes(next)) reached.add(next);
  return reached.size === water.length;
}

/** Islands in natural clumps that leave room for the fleet, or null where a few tries find none. */
export function scatterIslands(rules: FleetRules, random: Random): Square[] | null {
  const { size } = rules;
  const [least, most] = [Math.round(LEAST_LAND * size ** 2), Math.round(MOST_LAND * size ** 2)];
  for (let attempt = 0; attempt < ATTEMPTS;) {
    const islands = drawLand(size, least + Math.floor(random() * (most - least + 1)), random);
    if (!isOneSea(islands, size)) continue;
    if (packFleet({ ...rules, islands }).ok) return islands;
    attempt++;
  }
  return null;
}

/**
 * The rules of the next game, which differ only where they ask for new islands each time. With no `random` the last
 * islands are the seed, so that both browsers of a rematch draw the same with no message. That draw must never change.
 */
export function withNewIslands(rules: Rules, random?: Random): Rules {
  const islands =
    rules.randomIslands && scatterIslands(rules, random ?? seededRandom(...(rules.islands ?? [])));
  return islands ? { ...rules, islands } : rules;
}
