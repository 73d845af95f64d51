import type { Armament, Rules } from '../engine/internal.ts';
import type { Appraisal, Chart, Fleet, FleetRules, HidingHabit, Memory, Random } from '../engine/internal.ts';
import type { HostedNetwork } from '../match/hosted/connection.ts';
import type { Network } from '../match/online/network.ts';
import type { Opponent } from '../match/opponent.ts';

export const SOUNDS = [
  'gun',
  'miss',
  'hit',
  'struck',
  'sink',
  'bell',
  'alarm',
  'place',
  'victory',
  'defeat',
  'loaded',
  'ping',
  'torpedo',
  'aircraft',
] as const;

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

/** What to write, by key. */
export type Writes = ReadonlyMap<string, string>;

/** Roomy storage that stays off the path of a shot. Any call may reject, where it is blocked or full. */
export interface Database {
  /** The values in the order of the keys, with `undefined` where there is none. */
  read(keys: readonly string[]): Promise<unknown[]>;
  keys(prefix: string): Promise<string[]>;
  /** Reads the keys and writes what `change` returns, all or nothing, with no other tab in between. */
  update(keys: readonly string[], change: (found: ReadonlyMap<string, unknown>) => Writes): Promise<void>;
  /** Reports writes by this tab or another, until the returned function is called. */
  watch(listener: () => void): () => void;
}

/** The engine's `appraiseTurn`, `trialHunt` and `hidingHabit`, run off the main thread. Calls reject if the worker fails. */
export interface Analyst {
  readonly appraise: (
    rules: Rules,
    chart: Chart,
    count: number,
    armament?: Armament,
  ) => Promise<Appraisal | null>;
  readonly trialHunt: (rules: FleetRules, fleet: Fleet | null, seed: number) => Promise<number>;
  readonly hidingHabit: (memory: Memory) => Promise<HidingHabit | null>;
  /** Gets ready ahead of the first call. */
  readonly start: () => void;
  /** Ends the work in hand. The next call starts afresh. */
  readonly stop: () => void;
}

/** What the stores need from outside. The parts that return promises are loaded on demand. */
export interface Platform {
  readonly storage: KeyValueStorage;
  /** Asks the browser not to erase the site's data by itself, and resolves to whether it has agreed. */
  readonly protectStorage: () => Promise<boolean>;
  readonly readFile: (file: Blob) => Promise<string>;
  /** Never throws, and drops a sound that it cannot play soon. `pan` runs from -1, the left, to 1. */
  readonly play: (sound: Sound, volume: number, pan: number) => void;
  /** Milliseconds on and off in turn. Does nothing on a device that cannot. */
  readonly vibrate: (pattern: readonly number[]) => void;
  /** Unpredictable: it hides fleets and makes salts. */
  readonly random: Random;
  /** Resolves after the time, or at once when aborted. */
  readonly wait: (milliseconds: number, signal?: AbortSignal) => Promise<void>;
  /** Reloads the page into the newest version of the game. */
  readonly update: () => Promise<void>;
  readonly opponent: Opponent;
  readonly database: () => Promise<Database>;
  readonly network: () => Promise<Network & HostedNetwork>;
  /** How many hosted games wait for the player whom the secret stands for, or null if the server does not say. */
  readonly countMoves: (secret: string) => Promise<number | null>;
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
