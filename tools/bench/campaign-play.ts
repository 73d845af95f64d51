/** Plays missions with the game's own steps, with a level of the computer in the player's seat. */
import * as engine from '../../src/engine/internal.ts';
import type { FireEvent, Fleet, Game, Level, Memory, Random, Seat } from '../../src/engine/internal.ts';
import { newAttempt } from '../../src/match/campaign/attempt.ts';
import { fireAs, hideAs } from '../../src/match/campaign/commanders.ts';
import { MISSIONS, type Mission } from '../../src/match/campaign/missions.ts';
import { drawSeed } from '../../src/match/participants.ts';
import { withEvent, withOwnersEvents } from '../../src/match/state.ts';
import { times } from './statistics.ts';

export interface Player {
  readonly level: Level;
  /** What it knows of how the other side hides. */
  readonly memory?: Memory;
}

function shotOf(game: Game, seat: Seat, count: number, player: Player, seed: number): FireEvent {
  const request = { ...player, seed, rules: game.rules, chart: game.charts[engine.otherSeat(seat)] };
  return game.rules.weapons
    ? engine.fireEvent(seat, engine.chooseMove({ ...request, armament: engine.armamentOf(game, seat) }))
    : { type: 'fire', seat, squares: engine.aim({ ...request, count }) };
}

/** The Admiral, told the habit by being shown as many of the commander's fleets as it can remember. */
export function toldAdmiral({ commander, rules }: Mission): Player {
  const random = engine.seededRandom(-1);
  const fleets = times(40, () => hideAs(commander, rules, random));
  const memory = fleets.reduce((known, fleet) => engine.learn(known, rules, fleet), engine.NO_MEMORY);
  return { level: 'admiral', memory };
}

/** What the Admiral has seen of a player who hid in this way, once in each battle before this mission. */
export function studyOf({ number }: Mission, hide: (mission: Mission) => Fleet): Memory {
  return MISSIONS.slice(0, number - 1)
    .filter(({ rules }) => engine.isDuel(rules))
    .reduce((known, mission) => engine.learn(known, mission.rules, hide(mission)), engine.NO_MEMORY);
}

/** One attempt to its end. The player hides as its level does, in this mission and in those before. */
export async function playMission(mission: Mission, player: Player, random: Random): Promise<Game> {
  const hide = ({ rules }: Mission): Fleet => engine.hideFleet(player.level, rules, random);
  const { level, rules } = mission;
  const enemy = { level, ...(level === 'admiral' && { memory: studyOf(mission, hide) }) };
  const seed = drawSeed(random);
  let state = newAttempt(mission, '', engine.isDuel(rules) ? hide(mission) : null, random, 0);
  while (state.game.due?.type === 'fire') {
    const { game, match } = state;
    const { seat, count } = state.game.due;
    const shooter = match.seats[seat];
    const event =
      shooter.kind === 'computer'
        ? await fireAs(shooter, rules, game.charts[0], async (own) => shotOf(game, seat, count, enemy, own))
        : shotOf(game, seat, count, player, seed);
    const next = withEvent(state, event);
    if (!next.ok) throw new Error(`A shot in mission ${mission.number} was refused: ${next.error}`);
    state = withOwnersEvents(next.value, random);
  }
  return state.game;
}

/** The shots that a player needs for the commander's fleet, or its flagship, with no limit and no fire in return. */
export async function shotsToWin(mission: Mission, player: Player, random: Random): Promise<number> {
  const hunt: Mission = {
    ...mission,
    rules: { ...mission.rules, turns: 'solo' },
    own: {},
    ambush: undefined,
  };
  return engine.attacksBy(await playMission(hunt, player, random), 0).length;
}

/** The shells that the commander needs for this fleet, fired one at a time. */
export async function shotsToLose(
  mission: Mission,
  fleet: Fleet,
  seed: number,
  memory?: Memory,
): Promise<number> {
  const { commander, level, rules } = mission;
  let [chart, shots] = [engine.EMPTY_CHART, 0];
  for (; chart.sunk.length < fleet.length; shots++) {
    const request = { level, rules, chart, memory, count: 1 };
    const { squares } = await fireAs({ commander, seed }, rules, chart, async (own) => ({
      type: 'fire',
      seat: 1,
      squares: engine.aim({ ...request, seed: own }),
    }));
    for (const square of squares)
      chart = engine.markChart(chart, square, engine.answerShot(fleet, chart, square));
  }
  return shots;
}
