import type { Random } from '../random.ts';
import type { FleetRules } from '../rules.ts';
import type { Fleet } from '../ships.ts';
import { shuffleFleet } from '../shuffle.ts';
import type { Level } from './levels.ts';

/** A fleet hidden as this level hides it. */
export function hideFleet(_level: Level, rules: FleetRules, random: Random): Fleet {
  return shuffleFleet(rules, random);
}
