import * as v from 'valibot';
import {
  learn,
  listOf,
  memorySchema,
  NO_MEMORY,
  type Fleet,
  type FleetRules,
  type Memory,
} from '../../engine/internal.ts';
import { playerKey } from '../../match/participants.ts';
import { load, save, type Stored } from '../storage.ts';

/** The player who has not played for longest is forgotten first. */
const MAX_PLAYERS = 20;

type Memories = readonly { readonly player: string; readonly memory: Memory }[];

export const storedMemories: Stored<Memories> = {
  name: 'admiral',
  version: 1,
  schema: listOf(v.object({ player: v.string(), memory: memorySchema }), MAX_PLAYERS),
  merge: (here, brought) =>
    [...here, ...brought.filter(({ player }) => here.every((known) => known.player !== player))].slice(
      0,
      MAX_PLAYERS,
    ),
};

// Read afresh each time, so that two tabs never overwrite what the other has taught.
function allBut(name: string): Memories {
  return (load(storedMemories) ?? []).filter(({ player }) => player !== playerKey(name));
}

/** What the Admiral remembers of this player's fleets. */
export function memoryOf(name: string): Memory {
  return load(storedMemories)?.find(({ player }) => player === playerKey(name))?.memory ?? NO_MEMORY;
}

export function rememberFleet(name: string, rules: FleetRules, fleet: Fleet): void {
  const entry = { player: playerKey(name), memory: learn(memoryOf(name), rules, fleet) };
  save(storedMemories, [entry, ...allBut(name)].slice(0, MAX_PLAYERS));
}

export function forgetPlayer(name: string): void {
  save(storedMemories, allBut(name));
}
