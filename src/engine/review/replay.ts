import { audit, type Audit } from '../audit.ts';
import { EMPTY_CHART, markChart, type Chart } from '../chart.ts';
import { bySeat, withSeat, type BySeat, type Seat } from '../events.ts';
import type { Ending, Game, Shot } from '../game.ts';
import type { Rules } from '../rules.ts';
import type { Fleet } from '../ships.ts';

/** What a review needs of a game. Commitments and salts are left behind. */
export interface Replay {
  readonly rules: Rules;
  readonly opener: Seat;
  readonly shots: readonly Shot[];
  /** What was known of each seat's waters at the end. */
  readonly charts: BySeat<Chart>;
  /** Null for a game that broke off. */
  readonly ending: Ending | null;
  readonly audits: BySeat<Audit['verdict']>;
  /** Only the fleets that were verified. */
  readonly fleets: BySeat<Fleet | null>;
}

export function replayOf(game: Game): Replay {
  const { rules, opener, shots, charts, ending } = game;
  const audits = bySeat((seat) => audit(game, seat).verdict);
  const fleets = bySeat((seat) => (audits[seat] === 'verified' && game.revealed[seat]?.fleet) || null);
  return { rules, opener, shots, charts, ending, audits, fleets };
}

/** One shot, or the shots of one salvo, with all that the shooter knew beforehand. */
export interface Volley {
  readonly seat: Seat;
  readonly chart: Chart;
  readonly shots: readonly Shot[];
}

export function volleysOf(shots: readonly Shot[]): Volley[] {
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
