import {
  newGame,
  ownersEvent,
  parseShip,
  parseSquares,
  PRESETS,
  saltFleet,
  seededRandom,
} from '../../src/engine/internal.ts';
import type { Fleet, FleetRules, Game, Result, Rules, Secret } from '../../src/engine/internal.ts';
import { applied } from './arbitraries.ts';

export function valueOf<Value>(result: Result<Value, unknown>): Value {
  if (!result.ok) throw new Error(`Refused: ${JSON.stringify(result.error)}`);
  return result.value;
}

export const refusal = (error: unknown) => ({ ok: false, error });

/** Squares and ships of a 10×10 board, as a player writes them. */
export const squares = (text: string) => valueOf(parseSquares(text, 10));
export const square = (text: string) => squares(text)[0]!;
export const ship = (ends: string) =>
  valueOf(parseShip(ends, { size: 10, lengths: [1, 2, 3, 4, 5, 6], touching: true }));
export const ships = (...ends: string[]) => ends.map(ship);

export const STANDARD_FLEET = ships('A1 E1', 'A3 D3', 'A5 C5', 'A7 B7');
export const SECRET = saltFleet(STANDARD_FLEET, seededRandom(1));

/** A game ready for its first shot, both seats having committed to the one secret. */
export function battle(rules: Partial<Rules> = {}, secret: Secret = SECRET): Game {
  let game = newGame({ ...PRESETS.standard, ...rules });
  while (game.due?.type === 'commit') game = applied(game, ownersEvent(game, secret)!);
  return game;
}

/** Fires each volley for whoever is due, and answers it truly. */
export function exchange(start: Game, volleys: string[], secret: Secret = SECRET): Game {
  return volleys.reduce((game, volley) => {
    const fired = applied(game, { type: 'fire', seat: game.due!.seat, squares: squares(volley) });
    return applied(fired, ownersEvent(fired, secret)!);
  }, start);
}

/** Every legal layout, by plain enumeration that shares no code with the engine. */
export function* everyLayout({ size, lengths, touching }: FleetRules): Generator<Fleet> {
  const reach = touching ? 0 : 1;
  const near = (a: number, b: number) =>
    Math.abs((a % size) - (b % size)) <= reach &&
    Math.abs(Math.floor(a / size) - Math.floor(b / size)) <= reach;
  const placesFor = (length: number) => {
    const places: number[][] = [];
    for (let line = 0; line < size; line++) {
      for (let start = 0; start + length <= size; start++) {
        places.push(Array.from({ length }, (_, step) => line * size + start + step));
        if (length > 1) places.push(Array.from({ length }, (_, step) => (start + step) * size + line));
      }
    }
    return places;
  };
  function* place(placed: number[][], [choices, ...later]: number[][][]): Generator<Fleet> {
    if (!choices) return yield placed;
    for (const [index, choice] of choices.entries()) {
      const left = later.map((others) =>
        // Ships of one length are interchangeable, so they take their places in order.
        (others[0]!.length === choice.length ? others.slice(index + 1) : others).filter(
          (other) => !other.some((a) => choice.some((b) => near(a, b))),
        ),
      );
      if (left.every((others) => others.length > 0)) yield* place([...placed, choice], left);
    }
  }
  yield* place([], lengths.toSorted((a, b) => b - a).map(placesFor));
}
