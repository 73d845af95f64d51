import type { FleetRules } from '../../rules.ts';
import { fleetFault } from '../../ships.ts';
import { isOnBoard } from '../../squares.ts';
import { cached } from '../cache.ts';
import { MAX_GAMES_REMEMBERED, decodeFleet, type Memory, type RememberedFleet } from '../memory.ts';
import { berthOf, gridOf, type Berth } from '../inference/grid.ts';
import { MAX_RULE_SETS, rulesKey } from './habit-models.ts';
import { watersOf, type Waters } from './waters.ts';

/** A remembered fleet that has been checked. */
export interface PastFleet {
  readonly rules: FleetRules;
  readonly rulesKey: string;
  readonly waters: Waters;
  /** In ascending order. */
  readonly berths: readonly Berth[];
  /** The same for the same layout on the same size of board. */
  readonly key: string;
  /** Filled in on first use: how likely each known habit makes this fleet. */
  likelihoods?: readonly number[];
}

export function layoutKey(size: number, berths: readonly Berth[]): string {
  return `${size} ${berths.join()}`;
}

function check(remembered: RememberedFleet): PastFleet | null {
  const fleet = decodeFleet(remembered);
  const { size, touching, islands = [] } = remembered;
  const grid = gridOf(size);
  const rules = { size, touching, islands, lengths: fleet.map((ship) => ship.length) };
  const isTooLong = rules.lengths.some((length) => length > grid.first.length - 2);
  if (fleet.length === 0 || isTooLong || fleetFault(fleet, rules)) return null;
  if (!islands.every((square) => isOnBoard(square, size))) return null;
  const berths = fleet.map((ship) => berthOf(grid, ship)).sort((a, b) => a - b);
  return { rules, rulesKey: rulesKey(rules), waters: watersOf(rules), berths, key: layoutKey(size, berths) };
}

const checked = new Map<string, PastFleet | null>();

/** The legal fleets of a memory, oldest first. Of other rules than today's, only the latest few count. */
export function historyOf(memory: Memory, rules: FleetRules): PastFleet[] {
  const fleets = memory.fleets.flatMap((remembered) => {
    const { size, touching, ships, islands = [] } = remembered;
    const key = `${size} ${touching} ${ships.join()} ${islands.join()}`;
    return cached(checked, 4 * MAX_GAMES_REMEMBERED, key, () => check(remembered)) ?? [];
  });
  const latest = new Set([rulesKey(rules), ...fleets.map((fleet) => fleet.rulesKey).reverse()]);
  const kept = [...latest].slice(0, MAX_RULE_SETS);
  return fleets.filter((fleet) => kept.includes(fleet.rulesKey));
}
