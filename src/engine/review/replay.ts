import { audit, type Audit } from '../audit.ts';
import { EMPTY_CHART, markChart, markPing, type Chart } from '../chart.ts';
import { bySeat, withSeat, type BySeat, type Seat } from '../events.ts';
import { armamentAfter, type Ending, type Game, type PlayedMove, type Shot } from '../game.ts';
import type { Rules } from '../rules.ts';
import type { Fleet } from '../ships.ts';
import type { Armament, Move } from '../weapons.ts';

/** What a review needs of a game. Commitments and salts are left behind. */
export interface Replay {
  readonly rules: Rules;
  readonly opener: Seat;
  readonly shots: readonly Shot[];
  /** Only under rules with weapons. */
  readonly moves?: readonly PlayedMove[];
  /** What was known of each seat's waters at the end. */
  readonly charts: BySeat<Chart>;
  /** Null for a game that broke off. */
  readonly ending: Ending | null;
  readonly audits: BySeat<Audit['verdict']>;
  /** Only the fleets that were verified. */
  readonly fleets: BySeat<Fleet | null>;
}

export function replayOf(game: Game): Replay {
  const { rules, opener, shots, moves, charts, ending } = game;
  const audits = bySeat((seat) => audit(game, seat).verdict);
  const fleets = bySeat((seat) => (audits[seat] === 'verified' && game.revealed[seat]?.fleet) || null);
  return { rules, opener, shots, charts, ending, audits, fleets, ...(moves && { moves }) };
}

/** One shot, or the shots of one salvo or weapon, with all that the shooter knew beforehand. Sonar has no shots. */
export interface Volley {
  readonly seat: Seat;
  readonly chart: Chart;
  readonly shots: readonly Shot[];
  /** Under rules with weapons, the move and what the shooter had to choose from. */
  readonly move?: PlayedMove;
  readonly armament?: Armament;
}

function volleysOfMoves(allShots: readonly Shot[], moves: readonly PlayedMove[]): Volley[] {
  let known: BySeat<Chart> = [EMPTY_CHART, EMPTY_CHART];
  return moves.map((move, index) => {
    const { seat, at, count } = move;
    const chart = known[seat];
    const shots = allShots.filter(({ volley }) => volley === move.volley);
    const marked = shots.reduce((before, shot) => markChart(before, shot.square, shot), chart);
    known = withSeat(known, seat, count === undefined ? marked : markPing(marked, { at, count }));
    return { seat, chart, shots, move, armament: armamentAfter(moves[index - 1], seat) };
  });
}

/** Give `moves` too where the game has them, or its sonar readings are left out. */
export function volleysOf(shots: readonly Shot[], moves?: readonly PlayedMove[]): Volley[] {
  if (moves) return volleysOfMoves(shots, moves);
  const volleys: (Volley & { shots: Shot[] })[] = [];
  let known: BySeat<Chart> = [EMPTY_CHART, EMPTY_CHART];
  for (const shot of shots) {
    const { seat } = shot;
    const last = volleys.at(-1);
    if (last?.shots[0]?.volley === shot.volley) last.shots.push(shot);
    else volleys.push({ seat, chart: known[seat], shots: [shot] });
    known = withSeat(known, seat, markChart(known[seat], shot.square, shot));
  }
  return volleys;
}

/** What gets one grade: a shell, one shot of a salvo, or one use of a weapon with all its shots. */
export interface Step {
  readonly volley: Volley;
  readonly move: Move;
  readonly shots: readonly Shot[];
}

export function stepsOf(volley: Volley): Step[] {
  const { move, shots } = volley;
  if (move) return [{ volley, move, shots }];
  return shots.map((shot) => ({ volley, move: { weapon: 'shell', at: shot.square }, shots: [shot] }));
}

export function sameStep(one: Step, other: Step): boolean {
  return one.volley === other.volley && one.move.at === other.move.at;
}
