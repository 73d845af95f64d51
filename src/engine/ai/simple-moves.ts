/** How the levels below the Admiral use weapons. */
import { pick } from '../random.ts';
import { berthsAfloat, lengthsLeft } from '../ships.ts';
import type { Square } from '../squares.ts';
import { shapeOf, type Armament, type Move } from '../weapons.ts';
import { legalMoves, usableWeapons } from './legal-moves.ts';
import { readingsOf } from './inference/readings.ts';
import { easyShot, hardShot, normalShot, type ShotContext } from './shots.ts';

function bestOf<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const best = Math.max(...scores);
  return items.filter((_, index) => scores[index] === best);
}

/** Any weapon that can be used is as likely as a shell, and is aimed at random. */
export function easyMove(context: ShotContext, armament: Armament): Move {
  const { rules, chart, random } = context;
  const weapon = pick(usableWeapons(armament), random);
  const moves = weapon === 'shell' ? [] : legalMoves(rules, chart, weapon);
  return moves.length > 0 ? pick(moves, random) : { weapon: 'shell', at: easyShot(context) };
}

/**
 * Follows up hits, and then sonar readings, with shells. With neither, it uses any weapon that is ready where
 * that covers the most `worth`. It never fires where sonar has shown only water.
 */
function sensibleMove(
  context: ShotContext,
  armament: Armament,
  shoot: (context: ShotContext) => Square,
  worthAmong: (open: readonly Square[]) => (square: Square) => number,
): Move {
  const { rules, chart, random } = context;
  const shellAt = (open: readonly Square[]): Move => ({ weapon: 'shell', at: shoot({ ...context, open }) });
  const readings = readingsOf(rules, chart);
  const water = readings.flatMap(({ squares, missing }) => (missing === 0 ? squares : []));
  const unknown = context.open.filter((square) => !water.includes(square));
  if (unknown.length === 0) return shellAt(context.open);
  if (chart.hits.length > 0) return shellAt(unknown);

  const leads = readings
    .map(({ squares, missing }) => ({ missing, open: squares.filter((square) => unknown.includes(square)) }))
    .filter(({ missing, open }) => missing > 0 && open.length > 0);
  const [lead] = bestOf(leads, ({ missing, open }) => missing / open.length);
  if (lead) return shellAt(lead.open);

  const weapons = usableWeapons(armament).filter((weapon) => weapon !== 'shell');
  const moves = weapons.length > 0 ? legalMoves(rules, chart, pick(weapons, random)) : [];
  if (moves.length === 0) return shellAt(unknown);
  const worth = worthAmong(unknown);
  const covered = (move: Move): number => shapeOf(rules, move).reduce((sum, at) => sum + worth(at), 0);
  return pick(bestOf(moves, covered), random);
}

/** Aims a weapon at the most open water. */
export function normalMove(context: ShotContext, armament: Armament): Move {
  return sensibleMove(context, armament, normalShot, (open) => (square) => Number(open.includes(square)));
}

/** Aims a weapon where the shortest ship afloat has the most room. */
export function hardMove(context: ShotContext, armament: Armament): Move {
  const { rules, chart } = context;
  return sensibleMove(context, armament, hardShot, (open) => {
    const isOpen = new Set(open);
    const berths = new Uint8Array(rules.size ** 2);
    for (const ship of berthsAfloat(Math.min(...lengthsLeft(rules, chart.sunk)), rules))
      if (ship.every((square) => isOpen.has(square))) for (const square of ship) berths[square]!++;
    return (square) => berths[square]!;
  });
}
