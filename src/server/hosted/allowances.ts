import type { HostedLimits } from '../../match/hosted/protocol.ts';
import { TokenBucket } from '../relay/limits.ts';

const HOUR_SECONDS = 3600;
/** One player may use this share of an address's wrong guesses, so as not to lock a whole class out. */
const PLAYER_SHARE = 0.1;
/** Checking that a crowded fleet fits can take a fifth of a second, in which nobody else is served. */
const RULES_MS = { burst: 2000, perSecond: 10 };
/** Reactions and offers of a rematch, for each player, so that nobody can pester a stranger with them. */
const SIGNALS = { burst: 10, perSecond: 0.5 };

/** So many uses for each address or player, which come back at a steady rate. */
class Allowance {
  readonly #buckets = new Map<string, TokenBucket>();
  readonly #burst: number;
  readonly #perSecond: number;

  constructor(burst: number, perSecond = burst / HOUR_SECONDS) {
    this.#burst = burst;
    this.#perSecond = perSecond;
  }

  has(key: string): boolean {
    return (this.#buckets.get(key)?.left() ?? 1) >= 1;
  }

  spend(key: string, uses: number): void {
    const bucket = this.#buckets.get(key) ?? new TokenBucket(this.#perSecond, this.#burst);
    this.#buckets.set(key, bucket);
    bucket.spend(uses);
  }

  take(key: string): boolean {
    if (!this.has(key)) return false;
    this.spend(key, 1);
    return true;
  }

  /** Forgets whoever has everything back. */
  tidy(): void {
    for (const [key, bucket] of this.#buckets) if (bucket.left() >= this.#burst) this.#buckets.delete(key);
  }
}

export type Allowances = Readonly<
  Record<
    'visits' | 'rulesMs' | 'signals' | 'players' | 'games' | 'rooms' | 'guesses' | 'ownGuesses',
    Allowance
  >
>;

/** They live in memory, so that no address is ever stored. Each instance counts for itself. */
export function createAllowances(limits: HostedLimits, connectionsPerAddress: number): Allowances {
  return {
    // New connections and "Your move" counts. Everyone at an address may make both at once, and again after a reload.
    visits: new Allowance(connectionsPerAddress * 4, limits.requestsPerSecond),
    rulesMs: new Allowance(RULES_MS.burst, RULES_MS.perSecond),
    signals: new Allowance(SIGNALS.burst, SIGNALS.perSecond),
    players: new Allowance(limits.playersPerAddress),
    games: new Allowance(limits.gamesPerAddress),
    rooms: new Allowance(limits.roomsPerAddress),
    guesses: new Allowance(limits.guessesPerAddress),
    ownGuesses: new Allowance(Math.max(2, Math.ceil(limits.guessesPerAddress * PLAYER_SHARE))),
  };
}
