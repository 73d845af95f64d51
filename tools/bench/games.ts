import * as engine from '../../src/engine/internal.ts';
import type { BySeat, Game, GameEvent, GradedMove, Level, Rules } from '../../src/engine/internal.ts';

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
    const fire = (count: number): GameEvent =>
      rules.weapons
        ? engine.fireEvent(seat, engine.chooseMove({ ...request, armament: engine.armamentOf(game, seat) }))
        : { type: 'fire', seat, squares: engine.aim({ ...request, count }) };
    const event = due.type === 'fire' ? fire(due.count) : engine.ownersEvent(game, secrets[seat]);
    const next = event && engine.apply(game, event);
    if (!next?.ok) throw new Error(`The ${due.type} of seat ${seat} was refused`);
    game = next.value;
  }
  return game;
}

/** The graded moves of one game against a random fleet: a solo hunt, or with salvos or weapons a duel. */
export function gradedGame(rules: Rules, level: Level, seed: number): GradedMove[] {
  const needsRival = rules.turns === 'salvo' || rules.weapons;
  const { shots, moves } = playDuel(needsRival ? rules : { ...rules, turns: 'solo' }, [level, level], seed);
  return engine.gradeMoves(
    engine.volleysOf(shots, moves).filter(({ seat }) => seat === 0),
    (volley) => engine.appraiseTurn(rules, volley.chart, engine.stepsOf(volley).length, volley.armament),
  );
}

export function finalScores(games: readonly GradedMove[][], score: 'skill' | 'luck'): number[] {
  return games.map((shots) => shots.at(-1)?.[score] ?? NaN);
}

export function shareBelowGood(games: readonly GradedMove[][]): number {
  const shots = games.flat();
  return shots.filter(({ grade }) => grade === 'loose' || grade === 'wasted').length / shots.length;
}
