/** Under rules with weapons, a worksheet also lists its moves. The charge and the sonar readings follow from them. */
import type { Answer, Chart, Ping } from '../chart.ts';
import type { FleetRules } from '../rules.ts';
import type { Square } from '../squares.ts';
import { chargesAfter, MAX_CHARGE, reachOf, WEAPON_COST, type Armament, type Move } from '../weapons.ts';

/** `shots` are the squares whose results have been entered for it, and `count` is what sonar read. */
export type CalledMove = Move & { readonly shots: readonly Square[]; readonly count?: number };

/** `loss` is a ship of the player's own, which only the player can tell of. */
export type SheetMove = CalledMove | 'loss';

export function pingsOf(moves: readonly SheetMove[]): Ping[] {
  return moves.flatMap((move) =>
    move !== 'loss' && move.count !== undefined ? { at: move.at, count: move.count } : [],
  );
}

export interface OpenMove {
  readonly move: CalledMove;
  /** The squares that it may still reach, in order. Sonar has none. */
  readonly left: readonly Square[];
}

/** The last move, if it is a weapon whose results are not all in. */
export function openMoveOf(rules: FleetRules, chart: Chart, moves: readonly SheetMove[]): OpenMove | null {
  const move = moves.at(-1);
  if (!move || move === 'loss' || move.weapon === 'shell' || chart.sunk.length === rules.lengths.length)
    return null;
  if (move.weapon === 'sonar') return move.count === undefined ? { move, left: [] } : null;
  if (move.weapon === 'torpedo' && move.shots.some((square) => !chart.misses.includes(square))) return null;
  const left = reachOf(rules, chart, move);
  return left.length > 0 ? { move, left } : null;
}

export function armamentOfMoves(rules: FleetRules, chart: Chart, moves: readonly SheetMove[]): Armament {
  const open = openMoveOf(rules, chart, moves)?.move;
  const answerAt = (square: Square): Answer => ({ outcome: chart.misses.includes(square) ? 'miss' : 'hit' });
  let charge = 0;
  for (const move of moves) {
    if (move === 'loss') charge = Math.min(MAX_CHARGE, charge + 1);
    else if (move === open) charge -= WEAPON_COST;
    else [charge] = chargesAfter([charge, 0], move.weapon, move.shots.map(answerAt));
    // A correction can take away a miss that had paid for a weapon.
    charge = Math.max(0, charge);
  }
  const last = moves.findLast((move) => move !== 'loss');
  return { charge, pinged: last?.weapon === 'sonar' };
}

/** The moves once these squares' results are taken back. A shell goes with its result. */
export function withoutShots(moves: readonly SheetMove[], squares: readonly Square[]): SheetMove[] {
  return moves.flatMap((move): SheetMove | [] => {
    if (move === 'loss') return move;
    const shots = move.shots.filter((square) => !squares.includes(square));
    return move.weapon === 'shell' && shots.length === 0 ? [] : { ...move, shots };
  });
}
