import { otherSeat, ownersEvent } from '../engine/internal.ts';
import type {
  AimRequest,
  Chart,
  FleetRules,
  Game,
  Level,
  Memory,
  Secret,
  Square,
} from '../engine/internal.ts';
import type { Player } from './loop.ts';

export interface Odds {
  /** Null where the odds are estimated. */
  readonly layouts: number | null;
  readonly odds: readonly number[];
}

/** The computer's thinking, done off the main thread. It is only ever given public facts. */
export interface Opponent {
  aim(request: AimRequest): Promise<readonly Square[]>;
  /** Null where no fleet fits the chart. */
  odds(rules: FleetRules, chart: Chart): Promise<Odds | null>;
}

type Gunner = (game: Game, count: number, signal: AbortSignal) => Promise<readonly Square[]>;

/** A seat at this device. It answers truthfully from its secret, and its gunner never sees a secret. */
export function localPlayer(secretOf: (signal: AbortSignal) => Promise<Secret>, gunner: Gunner): Player {
  return async (game, signal) => {
    const { due } = game;
    if (due?.type === 'fire')
      return { type: 'fire', seat: due.seat, squares: await gunner(game, due.count, signal) };
    const event = ownersEvent(game, await secretOf(signal));
    if (!event) throw new Error('Nothing is due');
    return event;
  };
}

export function computerGunner(opponent: Opponent, level: Level, seed: number, memory: () => Memory): Gunner {
  return ({ rules, charts, due }, count) =>
    opponent.aim({ level, seed, rules, count, chart: charts[otherSeat(due?.seat ?? 0)], memory: memory() });
}

/** Hands a person's input to the loop. Input that nobody is waiting for is dropped, not queued. */
export class Inbox<Value> {
  #deliver: ((value: Value) => void) | null = null;

  take(signal: AbortSignal): Promise<Value> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const giveUp = (): void => {
        this.#deliver = null;
        reject(new Error('Abandoned'));
      };
      signal.addEventListener('abort', giveUp, { once: true });
      this.#deliver = (value) => {
        signal.removeEventListener('abort', giveUp);
        resolve(value);
      };
    });
  }

  /** Whether anybody was waiting. */
  offer(value: Value): boolean {
    const deliver = this.#deliver;
    this.#deliver = null;
    deliver?.(value);
    return deliver !== null;
  }
}

/** The open squares from likeliest to least likely. */
export function likeliestFirst(open: readonly Square[], { odds }: Odds): Square[] {
  return open.toSorted((a, b) => (odds[b] ?? 0) - (odds[a] ?? 0));
}
