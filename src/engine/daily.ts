import type { Rules } from './rules.ts';
import type { Fleet } from './ships.ts';

/*
 * A day's fleet must be the same in every release, so nothing here may change, and nothing here uses the
 * presets, the shuffle or the random numbers of the rest of the engine, which may.
 */

/** A calendar date, counted in days from 1 January 1970. It has no time of day and no time zone. */
export type Day = number;

export const DAILY_RULES: Rules = { size: 10, lengths: [5, 4, 3, 2], touching: true, turns: 'solo' };

function avalanche(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** The fleet of that date. Every layout is equally likely, since any overlap redraws all the ships. */
export function dailyFleet(day: Day): Fleet {
  const { size, lengths } = DAILY_RULES;
  let counter = avalanche(day + 0x5eaf1ee7);
  const below = (limit: number): number => avalanche((counter = (counter + 0x9e3779b9) | 0)) % limit;
  for (;;) {
    const fleet = lengths.map((length) => {
      const [upright, line, start] = [below(2) === 1, below(size), below(size - length + 1)];
      return Array.from({ length }, (_, step) =>
        upright ? (start + step) * size + line : line * size + start + step,
      );
    });
    const squares = fleet.flat();
    if (new Set(squares).size === squares.length) return fleet;
  }
}
