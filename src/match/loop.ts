import { apply, type BySeat, type Game, type GameEvent } from '../engine/internal.ts';

/** Supplies the event that its seat owes. */
export type Player = (game: Game, signal: AbortSignal) => Promise<GameEvent>;

export interface Table {
  readonly players: BySeat<Player>;
  /** Saves and publishes the game after each event. */
  readonly record: (game: Game) => void;
  /** Holds the loop before the next event, so that people can follow it. */
  readonly pace: (game: Game, signal: AbortSignal) => Promise<void>;
}

/** Runs a match until nothing is due or `signal` aborts. Nothing is recorded after an abort. */
export async function runMatch(
  start: Game,
  { players, record, pace }: Table,
  signal: AbortSignal,
): Promise<void> {
  let game = start;
  while (game.due && !signal.aborted) {
    await pace(game, signal);
    if (signal.aborted) return;
    const event = await players[game.due.seat](game, signal);
    if (signal.aborted) return;
    const next = apply(game, event);
    if (!next.ok) throw new Error(`A player's ${event.type} was refused: ${next.error}`);
    game = next.value;
    record(game);
  }
}
