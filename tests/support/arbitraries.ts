import fc from 'fast-check';
import {
  aimsOf,
  apply,
  armamentOf,
  bySeat,
  fireEvent,
  LIMITS,
  moveRefusal,
  newGame,
  openSquares,
  otherSeat,
  ownersEvent,
  packFleet,
  pick,
  saltFleet,
  seededRandom,
  shuffled,
  shuffleFleet,
  TURN_RULES,
  WEAPONS,
} from '../../src/engine/internal.ts';
import type { Move, Random } from '../../src/engine/internal.ts';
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

/** Adds up to a quarter of the board in islands, whether or not the fleet still fits. */
export function withAnyIslands<Board extends FleetRules>(rules: Board): fc.Arbitrary<Board> {
  const squares = rules.size ** 2;
  return fc
    .uniqueArray(fc.nat(squares - 1), { minLength: 1, maxLength: squares >> 2, size: 'max' })
    .map((islands) => ({ ...rules, islands: islands.toSorted((a, b) => a - b) }));
}

/** Every combination of the rules: `legalRules`, with or without islands and weapons. */
export function extendedRules(maxSize?: number): fc.Arbitrary<Rules> {
  return fc
    .tuple(legalRules(maxSize), fc.boolean())
    .map(([rules, weapons]): Rules => (weapons && rules.turns !== 'salvo' ? { ...rules, weapons } : rules))
    .chain((rules) => fc.oneof(fc.constant(rules), withAnyIslands(rules)))
    .filter((rules) => packFleet(rules).ok);
}

/** Any weapon that can be used is as likely as a shell. */
export function randomMove(game: Game, seat: Seat, random: Random): Move {
  const [{ rules, charts }, armament] = [game, armamentOf(game, seat)];
  for (;;) {
    const move = pick(aimsOf(pick(WEAPONS, random), rules.size), random);
    if (!moveRefusal(rules, charts[otherSeat(seat)], armament, move)) return move;
  }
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
    const fire = (count: number): GameEvent =>
      rules.weapons
        ? fireEvent(due.seat, randomMove(game, due.seat, random))
        : { type: 'fire', seat: due.seat, squares: open().slice(0, count) };
    game = applied(game, due.type === 'fire' ? fire(due.count) : ownersEvent(game, secrets[due.seat])!);
    states.push(game);
  }
  return { game, secrets, states };
}

export function playedGames(maxSize?: number, anyRules = legalRules): fc.Arbitrary<PlayedGame> {
  return fc
    .tuple(anyRules(maxSize), anySeed, anySeat)
    .map(([rules, seed, opener]) => playGame(rules, seed, opener));
}
