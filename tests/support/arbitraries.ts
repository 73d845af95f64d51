import fc from 'fast-check';
import {
  apply,
  bySeat,
  LIMITS,
  newGame,
  openSquares,
  otherSeat,
  ownersEvent,
  packFleet,
  saltFleet,
  seededRandom,
  shuffled,
  shuffleFleet,
  TURN_RULES,
} from '../../src/engine/internal.ts';
import type { BySeat, FleetRules, Game, GameEvent, Rules, Seat, Secret } from '../../src/engine/internal.ts';

export const anySeed = fc.nat();
export const anySeat = fc.constantFrom<Seat>(0, 1);

/** Any board and fleet within the limits, whether or not the fleet fits. Small boards keep a test quick. */
export function uncheckedFleetRules(maxSize: number = LIMITS.maxSize): fc.Arbitrary<FleetRules> {
  return fc.record(
    {
      size: fc.integer({ min: LIMITS.minSize, max: maxSize }),
      lengths: fc.array(fc.integer({ min: 1, max: LIMITS.maxLength }), {
        minLength: 1,
        maxLength: LIMITS.maxShips,
        size: 'max',
      }),
      touching: fc.boolean(),
    },
    { noNullPrototype: true },
  );
}

export function legalFleetRules(maxSize?: number): fc.Arbitrary<FleetRules> {
  return uncheckedFleetRules(maxSize).filter((rules) => packFleet(rules).ok);
}

export function legalRules(maxSize?: number): fc.Arbitrary<Rules> {
  return fc
    .tuple(legalFleetRules(maxSize), fc.constantFrom(...TURN_RULES))
    .map(([rules, turns]) => ({ ...rules, turns }));
}

/** Applies events that the test knows to be legal. */
export function applied(game: Game, ...events: GameEvent[]): Game {
  return events.reduce((before, event) => {
    const next = apply(before, event);
    if (!next.ok) throw new Error(`${JSON.stringify(event)} was refused: ${next.error}`);
    return next.value;
  }, game);
}

export interface PlayedGame {
  /** The finished game, with both fleets revealed. */
  readonly game: Game;
  readonly secrets: BySeat<Secret>;
  /** `states[n]` is the game after n events. */
  readonly states: readonly Game[];
}

/** Two honest players fire at random until nothing more is due. */
export function playGame(rules: Rules, seed: number, opener: Seat = 0): PlayedGame {
  const random = seededRandom(seed);
  const secrets = bySeat(() => saltFleet(shuffleFleet(rules, random), random));
  let game = newGame(rules, opener);
  const states = [game];
  while (game.due) {
    const { due } = game;
    const open = () => shuffled(openSquares(rules, game.charts[otherSeat(due.seat)]), random);
    game = applied(
      game,
      due.type === 'fire'
        ? { type: 'fire', seat: due.seat, squares: open().slice(0, due.count) }
        : ownersEvent(game, secrets[due.seat])!,
    );
    states.push(game);
  }
  return { game, secrets, states };
}

export function playedGames(maxSize?: number): fc.Arbitrary<PlayedGame> {
  return fc
    .tuple(legalRules(maxSize), anySeed, anySeat)
    .map(([rules, seed, opener]) => playGame(rules, seed, opener));
}
