import * as v from 'valibot';
import {
  learn,
  listOf,
  memorySchema,
  NO_MEMORY,
  remembers,
  type Fleet,
  type FleetRules,
  type Memory,
} from '../../engine/internal.ts';
import { playerKey } from '../../match/participants.ts';
import { defineFormat } from '../format.ts';
import { persisted } from '../persisted.ts';

/** The player who has not played for longest is forgotten first. */
const MAX_PLAYERS = 20;

type Memories = readonly { readonly player: string; readonly memory: Memory }[];

export const memoriesFormat = defineFormat({
  name: 'admiral',
  empty: [],
  schema: listOf(v.object({ player: v.string(), memory: memorySchema }), MAX_PLAYERS),
  merge: (here, brought) =>
    [...here, ...brought.filter(({ player }) => here.every((known) => known.player !== player))].slice(
      0,
      MAX_PLAYERS,
    ),
});

const memories = persisted(memoriesFormat);

function allBut(name: string, all: Memories): Memories {
  return all.filter(({ player }) => player !== playerKey(name));
}

/** What the Admiral remembers of this player's fleets. */
export function memoryOf(name: string): Memory {
  return memories.getState().find(({ player }) => player === playerKey(name))?.memory ?? NO_MEMORY;
}

export function hasSeen(name: string, rules: FleetRules, fleet: Fleet): boolean {
  return remembers(memoryOf(name), rules, fleet);
}

export function rememberFleet(name: string, rules: FleetRules, fleet: Fleet): void {
  const entry = { player: playerKey(name), memory: learn(memoryOf(name), rules, fleet) };
  memories.update((all) => [entry, ...allBut(name, all)].slice(0, MAX_PLAYERS));
}

export function forgetPlayer(name: string): void {
  memories.update((all) => allBut(name, all));
}
