import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chooseMove, fleetFault, hideFleet, LEVELS, seededRandom } from '../../../src/engine/internal.ts';
import { anySeed, extendedRules } from '../../support/arbitraries.ts';
import { armedHunt } from './hunt.ts';

describe.each(LEVELS)('%s', (level) => {
  test('hides a legal fleet and sinks it with legal moves, under any rules, weapons and islands', () => {
    fc.assert(
      fc.property(fc.oneof(extendedRules(8), extendedRules()), anySeed, (rules, seed) => {
        const fleet = hideFleet(level, rules, seededRandom(seed));
        expect(fleetFault(fleet, rules)).toBeNull();
        const { game, requests, moves } = armedHunt(level, rules, fleet, { seed });
        expect(game.ending).toEqual({ winner: 0, cause: 'sunk' });
        expect(chooseMove(structuredClone(requests[moves.length >> 1]!))).toEqual(moves[moves.length >> 1]);
      }),
      { numRuns: 15 },
    );
  });
});
