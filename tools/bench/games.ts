import * as engine from '../../src/engine/internal.ts';
import type { BySeat, Game, GameEvent, GradedShot, Level, Rules } from '../../src/engine/internal.ts';

/** A whole game between two levels with no memory, each with a random fleet. */
export function playDuel(rules: Rules, levels: BySeat<Level>, seed: number): Game {
  const random = engine.seededRandom(seed);
  const secrets = engine.bySeat(() => engine.saltFleet(engine.shuffleFleet(rules, random), random));
  // Drawn at random, so that they differ from the fleets' seed and from the seeds that a review uses.
  const seeds = engine.bySeat(() => Math.floor(random() * 2 ** 31));
  let game = engine.newGame(rules);
  while (game.due) {
    const { due } = game;
    const { seat } = due;
    const chart = game.charts[engine.otherSeat(seat)];
    const request = { level: levels[seat], rules, chart, seed: seeds[seat] };
    const event: GameEvent | null =
      due.type === 'fire'
        ? { type: 'fire', seat, squares: engine.aim({ ...request, count: due.count }) }
        : engine.ownersEvent(game, secrets[seat]);
    const next = event && engine.apply(game, event);
    if (!next?.ok) throw new Error(`The ${due.type} of seat ${seat} was refused`);
    game = next.value;
  }
  return game;
}

/** The graded shots of one game against a random fleet: a solo hunt, or under salvo rules a duel. */
export function gradedGame(rules: Rules, level: Level, seed: number): GradedShot[] {
  const game = playDuel(rules.turns === 'salvo' ? rules : { ...rules, turns: 'solo' }, [level, level], seed);
  const volleys = engine.volleysOf(engine.shotsBy(game, 0));
  return engine.gradeShots(volleys, ({ chart, shots }) => engine.appraise(rules, chart, shots.length));
}

export function finalScores(games: readonly GradedShot[][], score: 'skill' | 'luck'): number[] {
  return games.map((shots) => shots.at(-1)?.[score] ?? NaN);
}

export function shareBelowGood(games: readonly GradedShot[][]): number {
  const shots = games.flat();
  return shots.filter(({ grade }) => grade === 'loose' || grade === 'wasted').length / shots.length;
}
