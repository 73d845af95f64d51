import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { packedLogSchema, packLog } from '../../../src/store/records/packed-log.ts';
import { extendedRules, playedGames, playGame } from '../../support/arbitraries.ts';

const unpack = (text) => v.parse(packedLogSchema, text);

test('a log under any rules comes back as it went in', () => {
  fc.assert(
    fc.property(playedGames(7, extendedRules), ({ game }) => {
      expect(unpack(packLog(game.log))).toEqual(game.log);
    }),
    { numRuns: 20 },
  );
});

test('so do resignations, and the nonsense that a cheat may reveal', () => {
  const salt = 'a'.repeat(32);
  const log = [
    { type: 'resign', seat: 0 },
    { type: 'resign', seat: 1, absent: true },
    ...[[], [[]], [[], [7, 7]]].map((fleet) => ({ type: 'reveal', seat: 1, salt, fleet })),
  ];
  expect(unpack(packLog(log))).toEqual(log);
});

test('a game that fills the largest board is within the limit', () => {
  const rules = {
    size: 15,
    lengths: [6, 6, 6, 6, 6, 6, 1, 1, 1, 1, 1, 1],
    touching: true,
    turns: 'alternate',
  };
  const { log } = playGame(rules, 1).game;
  expect(log.length).toBeGreaterThan(800);
  expect(unpack(packLog(log))).toEqual(log);
});

test.each(['', '0f', '2f1', '0f1,', '0f-1', '0f1e1', '0f225', '0rx', '0r', '0qq', '0c12', '0f1  0q', 'f1'])(
  'the word "%s" is refused',
  (text) => expect(v.safeParse(packedLogSchema, text).success).toBe(false),
);
