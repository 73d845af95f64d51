import * as v from 'valibot';
import { LIMITS, type FleetRules } from '../rules.ts';
import { listOf, squareSchema, wholeNumber, type Schema } from '../schemas.ts';
import { endsOf, fleetFault, isUpright, shipFrom, type Fleet, type Ship } from '../ships.ts';
import type { Square } from '../squares.ts';

export const MAX_GAMES_REMEMBERED = 40;

/** A fleet that was revealed after a game. Each ship is one number, which keeps a memory small. */
export interface RememberedFleet {
  readonly size: number;
  readonly touching: boolean;
  readonly ships: readonly number[];
  /** Those that it was hidden among, if any. Keeping clear of them was no habit. */
  readonly islands?: readonly Square[];
}

/** One player's latest fleets, oldest first. All that the Admiral believes is derived from them. */
export interface Memory {
  readonly version: 1;
  readonly fleets: readonly RememberedFleet[];
}

export const NO_MEMORY: Memory = { version: 1, fleets: [] };

function encodeShip(ship: Ship): number {
  return endsOf(ship)[0] * 16 + (isUpright(ship) ? 8 : 0) + ship.length;
}

function encodeFleet(fleet: Fleet): number[] {
  return fleet.map(encodeShip).toSorted((a, b) => a - b);
}

/** A stored memory may be damaged, so the result need not be a legal fleet. */
export function decodeFleet({ size, ships }: RememberedFleet): Fleet {
  return ships.map((code) => shipFrom(code >> 4, code & 7, (code & 8) > 0, size));
}

function buildSchema(): Schema<Memory> {
  const remembered = v.object({
    size: wholeNumber(LIMITS.minSize, LIMITS.maxSize),
    touching: v.boolean(),
    ships: listOf(wholeNumber(1, 16 * LIMITS.maxSize ** 2), LIMITS.maxShips),
    islands: v.exactOptional(listOf(squareSchema, LIMITS.maxSize ** 2)),
  });
  return v.object({ version: v.literal(1), fleets: listOf(remembered, MAX_GAMES_REMEMBERED) });
}

export const memorySchema: Schema<Memory> = /* @__PURE__ */ buildSchema();

/** Adds a player's fleet, revealed after a game under these rules. The oldest makes way for it. */
export function learn(memory: Memory, { size, touching, islands }: FleetRules, fleet: Fleet): Memory {
  const latest = { size, touching, ships: encodeFleet(fleet), ...(islands && { islands }) };
  return { version: 1, fleets: [...memory.fleets, latest].slice(-MAX_GAMES_REMEMBERED) };
}

export function gamesRemembered(memory: Memory): number {
  return memory.fleets.length;
}

/** Whether this very layout is among those remembered. */
export function remembers(memory: Memory, rules: FleetRules, fleet: Fleet): boolean {
  const layout = encodeFleet(fleet).join();
  return memory.fleets.some(({ size, ships }) => size === rules.size && ships.join() === layout);
}

/** The fleet that was revealed last, if these rules allow it. */
export function lastFleet(memory: Memory, rules: FleetRules): Fleet | null {
  const last = memory.fleets.at(-1);
  const fleet = last?.size === rules.size ? decodeFleet(last) : null;
  return fleet && !fleetFault(fleet, rules) ? fleet : null;
}
