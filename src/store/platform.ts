import type { Random } from '../engine/internal.ts';
import type { Network } from '../match/online/network.ts';
import type { Opponent } from '../match/players.ts';
import type { Database } from './records/database.ts';
import type { Analyst } from './review/analyst.ts';

export const SOUNDS = ['miss', 'hit', 'sink', 'place', 'victory', 'defeat'] as const;

export type Sound = (typeof SOUNDS)[number];

/** Text by key. Any call may throw, where storage is blocked or full. */
export interface KeyValueStorage {
  get(key: string): string | null;
  set(key: string, text: string): void;
  remove(key: string): void;
  keys(): string[];
  /** Reports keys changed by another tab, until the returned function is called. */
  watch(listener: (key: string) => void): () => void;
}

/** What the stores need from outside. The parts that return promises are loaded on demand. */
export interface Platform {
  readonly storage: KeyValueStorage;
  /** Never throws and never queues. */
  readonly play: (sound: Sound, volume: number) => void;
  /** Unpredictable: it hides fleets and makes salts. */
  readonly random: Random;
  /** Resolves after the time, or at once when aborted. */
  readonly wait: (milliseconds: number, signal: AbortSignal) => Promise<void>;
  readonly opponent: Opponent;
  readonly database: () => Promise<Database>;
  readonly network: () => Promise<Network>;
  readonly analyst: () => Promise<Analyst>;
}

let connected: Platform | null = null;

export function connectPlatform(implementation: Platform): void {
  connected = implementation;
}

export function platform(): Platform {
  if (!connected) throw new Error('connectPlatform must run first');
  return connected;
}
