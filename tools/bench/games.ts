import {
  aim,
  apply,
  appraise,
  bySeat,
  gradeShots,
  newGame,
  otherSeat,
  ownersEvent,
  saltFleet,
  seededRandom,
  shotsBy,
  shuffleFleet,
  volleysOf,
  type BySeat,
  type Game,
  type GameEvent,
  type GradedShot,
  type Level,
  type Rules,
} from '../../src/engine/internal.ts';

/** A whole game between two levels with no memory, each with a random fleet. */
export function playDuel(rules: Rules, levels: BySeat<Level>, seed: number): Game {
  const random = seededRandom(seed);
  const secrets = bySeat(() => saltFleet(shuffleFleet(rules, random), random));
  // Apart from the fleets' seed, and from the few that a review asks the Admiral with.
  const seeds = bySeat(() => Math.floor(random() * 2 ** 31));
  let game = newGame(rules);
  while (game.due) {
    const { due } = game;
    const { seat } = due;
    const request = { level: levels[seat], rules, chart: game.charts[otherSeat(seat)], seed: seeds[seat] };
    const event: GameEvent | null =
      due.type === 'fire'
        ? { type: 'fire', seat, squares: aim({ ...request, count: due.count }) }
        : ownersEvent(game, secrets[seat]);
    const next = event && apply(game, event);
    if (!next?.ok) throw new Error(`The ${due.type} of seat ${seat} was refused`);
    game = next.value;
  }
  return game;
}

/** The graded shots of one game against a random fleet: a solo hunt, or under salvo rules a duel. */
export function gradedGame(rules: Rules, level: Level, seed: number): GradedShot[] {
  const game = playDuel(rules.turns === 'salvo' ? rules : { ...rules, turns: 'solo' }, [level, level], seed);
  return gradeShots(volleysOf(shotsBy(game, 0)), ({ chart, shots }) => appraise(rules, chart, shots.length));
}

export function finalScores(games: readonly GradedShot[][], score: 'skill' | 'luck'): number[] {
  return games.map((shots) => shots.at(-1)?.[score] ?? NaN);
}

export function shareBelowGood(games: readonly GradedShot[][]): number {
  const shots = games.flat();
  return shots.filter(({ grade }) => grade === 'loose' || grade === 'wasted').length / shots.length;
}
