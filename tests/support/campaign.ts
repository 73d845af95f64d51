import { isDuel, openSquares, seededRandom, shuffleFleet } from '../../src/engine/internal.ts';
import { newAttempt } from '../../src/match/campaign/attempt.ts';
import { MISSIONS } from '../../src/match/campaign/missions.ts';
import { withEvent, withOwnersEvents } from '../../src/match/state.ts';

export const missionCalled = (id) => MISSIONS.find((mission) => mission.id === id);

export function attempt(mission, seed = 1) {
  const random = seededRandom(seed);
  return newAttempt(
    mission,
    'Ana',
    isDuel(mission.rules) ? shuffleFleet(mission.rules, random) : null,
    random,
    0,
  );
}

/** The open squares where the enemy has no ship. */
export function waterOf({ match, game, secrets }) {
  return openSquares(match.rules, game?.charts[1] ?? { misses: [], hits: [], sunk: [] }).filter(
    (square) => !secrets[1].fleet.flat().includes(square),
  );
}

/** Fires each shot for whoever is due. A shot is a square, or the fields of a `fire` event. */
export function shoot(start, ...shots) {
  return shots.reduce((state, shot) => {
    const fields = typeof shot === 'number' ? { squares: [shot] } : shot;
    const next = withEvent(state, { type: 'fire', seat: state.game.due.seat, ...fields });
    if (!next.ok) throw new Error(`The shot was refused: ${next.error}`);
    return withOwnersEvents(next.value, Math.random);
  }, start);
}
