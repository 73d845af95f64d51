/** Glicko-2 (Mark Glickman, "Example of the Glicko-2 system"), with each game as a rating period of its own. */
// oxlint-disable-next-line typescript/triple-slash-reference -- the package's build sees only what is referred to
/// <reference path="./glicko2.d.ts" />
import glicko2 from 'glicko2';
import type { Rating } from '../../match/hosted/protocol.ts';
import type { Tables } from './storage/schema.ts';
import { DAY_MS } from './work.ts';

export type Skill = Pick<
  Tables['players'],
  'rating' | 'deviation' | 'volatility' | 'games' | 'rated_at' | 'provisional_at'
>;

export const UNRATED: Skill = {
  rating: 1500,
  deviation: 350,
  volatility: 0.06,
  games: 0,
  rated_at: 0,
  provisional_at: 0,
};

/** A rating is provisional while its deviation is above this. */
const SETTLED_DEVIATION = 110;
/** So long without a game counts as an empty rating period, which makes a rating less certain. */
const IDLE_PERIOD_MS = 5 * DAY_MS;
/** Rating points in one unit of Glicko-2's own scale. */
const SCALE = 173.7178;

function deviationAt({ deviation, volatility, rated_at }: Skill, now: number): number {
  const periods = Math.max(0, now - rated_at) / IDLE_PERIOD_MS;
  return Math.min(UNRATED.deviation, Math.sqrt(deviation ** 2 + periods * (volatility * SCALE) ** 2));
}

export function ratingOf({ rating, provisional_at }: Skill, now: number): Rating {
  return { value: Math.round(rating), provisional: provisional_at <= now };
}

/** The difference between the two ratings as they are shown. */
export function changeOf(before: Skill, after: Skill): number {
  return Math.round(after.rating) - Math.round(before.rating);
}

export function afterGame(winner: Skill, loser: Skill, now: number): [winner: Skill, loser: Skill] {
  const system = new glicko2.Glicko2();
  const enter = (skill: Skill): ReturnType<typeof system.makePlayer> =>
    system.makePlayer(skill.rating, deviationAt(skill, now), skill.volatility);
  const won = enter(winner);
  const lost = enter(loser);
  system.updateRatings([[won, lost, 1]]);

  function skillOf(player: typeof won, { games }: Skill): Skill {
    const deviation = player.getRd();
    const volatility = player.getVol();
    const periodsLeft = (SETTLED_DEVIATION ** 2 - deviation ** 2) / (volatility * SCALE) ** 2;
    return {
      rating: player.getRating(),
      deviation,
      volatility,
      games: games + 1,
      rated_at: now,
      provisional_at: periodsLeft > 0 ? now + Math.round(periodsLeft * IDLE_PERIOD_MS) : 0,
    };
  }
  return [skillOf(won, winner), skillOf(lost, loser)];
}
