/** Turns a mission into a match that is ready for the player's first shot. */
import { openSquares, saltFleet, shuffled } from '../../engine/internal.ts';
import type { Fleet, Random, Square } from '../../engine/internal.ts';
import { newMatch, type Match } from '../match.ts';
import { FRESH_TURN, stateOf, withEvent, withOwnersEvents, type MatchState } from '../state.ts';
import { hideAs } from './commanders.ts';
import type { Mission } from './missions.ts';

/** For each of the mission's blows, so many neighbouring squares of a ship of that length. */
function damageTo(fleet: Fleet, { ambush = [] }: Mission, random: Random): Square[] {
  const spared = shuffled(fleet, random);
  return ambush.flatMap(({ length, hits }) => {
    const [ship = []] = spared.splice(
      spared.findIndex((each) => each.length === length),
      1,
    );
    const from = Math.floor(random() * (length - hits + 1));
    return ship.slice(from, from + hits);
  });
}

/**
 * Writes the ambush into the log as the enemy's first turn, which ends in open water. The mission deals these shots,
 * and the commander learns only their answers.
 */
function ambushed(state: MatchState, fleet: Fleet, damage: readonly Square[], random: Random): MatchState {
  const { due, rules, charts } = state.game;
  if (due?.type !== 'fire' || due.seat === 0) return state;
  const water = openSquares(rules, charts[0]).filter((square) => !fleet.flat().includes(square));
  const squares = [...damage, ...shuffled(water, random)].slice(0, due.count);
  const fired = withEvent(state, { type: 'fire', seat: 1, squares });
  if (!fired.ok) throw new Error(`The ambush was refused: ${fired.error}`);
  return ambushed(withOwnersEvents(fired.value, random), fleet, damage.slice(due.count), random);
}

/** `fleet` is null where the enemy does not fire. The enemy's is drawn anew each time. */
export function newAttempt(
  mission: Mission,
  name: string,
  fleet: Fleet | null,
  random: Random,
  now: number,
): MatchState {
  const { number, rules, commander, level, own = {}, enemy = {}, lesson } = mission;
  const seats = [
    { kind: 'human', name },
    { kind: 'computer', level, commander },
  ] as const;
  const match: Match = {
    ...newMatch({ rules, seats }, random, now),
    opener: mission.ambush ? 1 : 0,
    mission: { number, limits: [own, enemy], aided: lesson !== undefined },
  };
  const secrets = [
    fleet && saltFleet(fleet, random),
    saltFleet(hideAs(commander, rules, random), random),
  ] as const;
  const state = withOwnersEvents(stateOf({ match, secrets, turn: FRESH_TURN, paused: false }), random);
  return fleet ? ambushed(state, fleet, damageTo(fleet, mission, random), random) : state;
}
