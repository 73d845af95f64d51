import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import {
  audit,
  eventSchema,
  fleetRulesSchema,
  logSchema,
  MAX_EVENTS,
  PRESETS,
  replay,
  rulesSchema,
  SEATS,
  secretSchema,
} from '../../src/engine/internal.ts';
import { playedGames, playGame } from '../support/arbitraries.ts';
import { SECRET } from '../support/boards.ts';

const copied = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Replaces the part that a path of arbitrary numbers leads to. */
function damaged(value: unknown, [step, ...path]: number[], junk: unknown): unknown {
  if (step === undefined || typeof value !== 'object' || value === null) return junk;
  const entries = Object.entries(value).map(([key, part], index, { length }): [string, unknown] => [
    key,
    index === step % length ? damaged(part, path, junk) : part,
  ]);
  return Array.isArray(value) ? entries.map(([, part]) => part) : Object.fromEntries(entries);
}

it('reads back the rules, log and secrets of any game', () => {
  fc.assert(
    fc.property(playedGames(9), ({ game, secrets }) => {
      expect(v.parse(rulesSchema, copied(game.rules))).toEqual(game.rules);
      expect(v.parse(logSchema, copied(game.log))).toEqual(game.log);
      expect(v.parse(secretSchema, copied(secrets[0]))).toEqual(secrets[0]);
    }),
    { numRuns: 6 },
  );
});

it.each([
  { size: 5 },
  { size: 16 },
  { size: 10.5 },
  { size: '10' },
  { size: 1e9 },
  { lengths: [] },
  { lengths: [0] },
  { lengths: [7] },
  { lengths: Array<number>(13).fill(1) },
  { lengths: null },
  { touching: 1 },
  { size: 6, lengths: [6, 6, 6, 6], touching: false },
])('refuses rules with %j', (change) => {
  expect(v.is(rulesSchema, { ...PRESETS.standard, ...change })).toBe(false);
  expect(v.is(fleetRulesSchema, { ...PRESETS.standard, ...change })).toBe(false);
});

it.each([
  null,
  { type: 'undo', seat: 0 },
  { type: 'fire', seat: 2, squares: [0] },
  { type: 'fire', seat: 0, squares: [-1] },
  { type: 'fire', seat: 0, squares: [1.5] },
  { type: 'report', seat: 0, answers: [{ outcome: 'sunk' }] },
  { type: 'commit', seat: 0, hash: `${'a'.repeat(64)}\n` },
  { type: 'reveal', seat: 0, fleet: SECRET.fleet, salt: '' },
])('refuses the event %j', (event) => {
  expect(v.is(eventSchema, event)).toBe(false);
});

it('drops what an event should not carry', () => {
  const event = { type: 'report', seat: 0, answers: [{ outcome: 'hit', ship: [0, 1] }], fleet: SECRET.fleet };
  expect(v.parse(eventSchema, event)).toEqual({ type: 'report', seat: 0, answers: [{ outcome: 'hit' }] });
});

it('refuses an oversized log without reading it', () => {
  const unreadable = new Proxy({}, { get: () => expect.unreachable(), has: () => expect.unreachable() });
  expect(v.is(logSchema, Array<unknown>(MAX_EVENTS + 1).fill(unreadable))).toBe(false);
});

it('turns a damaged save into a game or a refusal, never a crash', () => {
  const { game } = playGame({ size: 6, lengths: [3, 2, 1], touching: false, turns: 'salvo' }, 1);
  const schema = v.object({ rules: rulesSchema, log: logSchema });
  const junk = fc.oneof(
    fc.nat(40),
    fc.array(fc.nat(40), { maxLength: 4 }),
    fc.constantFrom('hit', 'miss', undefined),
    fc.jsonValue({ maxDepth: 1 }),
  );
  const fates = fc
    .sample(fc.tuple(fc.array(fc.nat(), { minLength: 2, maxLength: 6 }), junk), 1000)
    .map(([path, part]) => {
      const save = v.safeParse(schema, damaged({ rules: game.rules, log: game.log }, path, part));
      if (!save.success) return 'malformed';
      const loaded = replay(save.output.rules, 0, save.output.log);
      if (!loaded.ok) return 'illegal';
      return SEATS.every((seat) => audit(loaded.value, seat).verdict === 'verified')
        ? 'verified'
        : 'unverified';
    });
  expect(fates).toEqual(expect.arrayContaining(['malformed', 'illegal', 'unverified']));
});
