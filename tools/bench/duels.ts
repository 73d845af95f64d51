import { aim, apply, bySeat, newGame, otherSeat, ownersEvent, saltFleet } from '../../src/engine/internal.ts';
import { seededRandom, shuffleFleet } from '../../src/engine/internal.ts';
import type { BySeat, Game, GameEvent, Level, Rules } from '../../src/engine/internal.ts';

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
