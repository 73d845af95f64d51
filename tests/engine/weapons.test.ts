import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import {
  apply,
  armamentOf,
  audit,
  chartFault,
  EMPTY_CHART,
  fireEvent,
  formatSquare,
  logSchema,
  MAX_CHARGE,
  ownersEvent,
  PRESETS,
  replay,
  rulesSchema,
  SEATS,
  volleysOf,
} from '../../src/engine/internal.ts';
import { applied, extendedRules, playedGames } from '../support/arbitraries.ts';
import { battle, everyLayout, exchange, refusal, SECRET, square, squares } from '../support/boards.ts';

// The fleet lies on A1–E1, A3–D3, A5–C5 and A7–B7, so the bottom and the right of the board are water.
const WATER = ['J10', 'I10', 'H10', 'G10', 'F10', 'E10', 'D10', 'C10'];

/** Both sides have missed so many times, and seat 0 is to move. */
const charged = (misses = 3, rules = {}) =>
  exchange(
    battle({ weapons: true, ...rules }),
    WATER.slice(0, misses).flatMap((name) => [name, name]),
  );
const launch = (game, weapon, at, heading?) => fireEvent(game.due.seat, { weapon, at: square(at), heading });
function play(game, weapon, at, heading?) {
  const fired = applied(game, launch(game, weapon, at, heading));
  return applied(fired, ownersEvent(fired, SECRET)!);
}
const lastShots = (game) =>
  game.shots
    .filter(({ volley }) => volley === game.log.length - 1)
    .map((shot) => `${formatSquare(shot.square, 10)} ${shot.outcome}`);
const charges = (game) => SEATS.map((seat) => armamentOf(game, seat).charge);

describe('charge', () => {
  test('grows by one with each miss, up to six', () => {
    expect([0, 1, 3, 6, 8].map((misses) => charges(charged(misses))[0])).toEqual([0, 1, 3, 6, 6]);
  });

  test('does not grow with a hit, but a lost ship adds one', () => {
    expect(charges(exchange(charged(1), ['A7']))).toEqual([1, 1]);
    expect(charges(exchange(charged(1), ['A7', 'B7']))).toEqual([1, 2]);
  });

  test('pays three for a weapon, which gives one back if it is an attack that strikes nothing', () => {
    expect(charges(play(charged(6), 'strike', 'H5'))).toEqual([4, 6]);
    expect(charges(play(charged(6), 'strike', 'B5'))).toEqual([3, 6]);
    expect(charges(play(charged(6), 'sonar', 'H5'))).toEqual([3, 6]);
  });

  test.each([
    [charged(2), 'not-charged'],
    [charged(3, { weapons: undefined }), 'no-weapons'],
  ])('is needed, and so are the rules (%#)', (game, code) => {
    expect(apply(game, launch(game, 'strike', 'E5'))).toEqual(refusal(code));
  });
});

describe('sonar', () => {
  test.each([
    ['B2', 6],
    ['A1', 2],
    ['H5', 0],
    ['B6', 5],
  ])('at %s counts %i, marks nothing and keeps the turn', (at, count) => {
    const [before, game] = [charged(), play(charged(), 'sonar', at)];
    expect(game.charts[1]).toEqual({ ...before.charts[1], pings: [{ at: square(at), count }] });
    expect(game.due).toEqual({ type: 'fire', seat: 0, count: 1 });
  });

  test('counts struck and sunk squares too', () => {
    const game = play(exchange(charged(), ['A7', 'B7', 'A5']), 'sonar', 'B6');
    expect(game.charts[1].pings).toEqual([{ at: square('B6'), count: 5 }]);
  });

  test('may be used once between two attacks', () => {
    const game = play(charged(6), 'sonar', 'H5');
    expect(apply(game, launch(game, 'sonar', 'B2'))).toEqual(refusal('just-pinged'));
    expect(play(play(game, 'shell', 'A1'), 'sonar', 'B2').charts[1].pings).toHaveLength(2);
  });
});

describe('a torpedo', () => {
  test('stops at the first ship, and earns another attack', () => {
    const game = play(charged(), 'torpedo', 'J1', 'west');
    expect(lastShots(game)).toEqual(['J1 miss', 'I1 miss', 'H1 miss', 'G1 miss', 'F1 miss', 'E1 hit']);
    expect(game.due?.seat).toBe(0);
  });

  test('passes squares that were fired at, hits included', () => {
    const game = play(exchange(charged(), ['A7']), 'torpedo', 'A7', 'east');
    expect(lastShots(game)).toEqual(['B7 sunk']);
  });

  test('stops at an island, and the turn passes', () => {
    const game = play(charged(3, { islands: squares('G1') }), 'torpedo', 'J1', 'west');
    expect(lastShots(game)).toEqual(['J1 miss', 'I1 miss', 'H1 miss']);
    expect(game.due?.seat).toBe(1);
  });

  test('passes the water round a wreck where ships may not touch', () => {
    const game = play(exchange(charged(3, { touching: false }), ['A7', 'B7']), 'torpedo', 'B10', 'north');
    expect(lastShots(game)).toEqual(['B10 miss', 'B9 miss', 'B5 hit']);
  });

  test.each([
    ['E5', 'east', 'not-from-edge'],
    ['A5', 'south', 'not-from-edge'],
    ['A5', undefined, 'not-from-edge'],
    ['J1', 'west', 'nothing-in-reach'],
  ])('from %s heading %s is refused', (at, heading, code) => {
    const game = charged(3, { islands: squares('J1') });
    expect(apply(game, launch(game, 'torpedo', at, heading))).toEqual(refusal(code));
  });

  test.each([['miss'], ['hit miss'], ['hit hit'], [Array(11).fill('miss').join(' ')], ['']])(
    'is not answered by "%s"',
    (outcomes) => {
      const fired = applied(charged(), launch(charged(), 'torpedo', 'J1', 'west'));
      const answers = (outcomes.match(/\w+/g) ?? []).map((outcome) => ({ outcome }));
      expect(apply(fired, { type: 'report', seat: 1, answers })).toEqual(refusal('impossible-report'));
    },
  );
});

describe('an air strike', () => {
  test('fires at a square and its diagonal neighbours, in reading order', () => {
    const game = play(charged(), 'strike', 'D2');
    expect(lastShots(game)).toEqual(['C1 hit', 'E1 hit', 'D2 miss', 'C3 hit', 'E3 miss']);
    expect(game.due?.seat).toBe(0);
  });

  test('skips what is off the board, fired at or land', () => {
    const game = play(charged(3, { islands: squares('H9') }), 'strike', 'I10');
    expect(lastShots(game)).toEqual(['J9 miss']);
    const none = charged(3, { islands: squares('I9') });
    expect(apply(none, launch(none, 'strike', 'J10'))).toEqual(refusal('nothing-in-reach'));
  });

  test('ends the turn under alternate turns, whatever it strikes', () => {
    expect(play(charged(3, { turns: 'alternate' }), 'strike', 'D2').due?.seat).toBe(1);
  });
});

describe('a lying sonar', () => {
  const pinged = (game, at) => applied(game, launch(game, 'sonar', at));
  const reading = (count) => ({ type: 'report', seat: 1, answers: [], count }) as const;

  test.each([
    ['more than the area holds', charged(), 'A1', 5],
    ['a ship among misses', charged(), 'I10', 4],
    ['fewer than have been hit', exchange(charged(), ['A1', 'B1']), 'B2', 1],
    ['no ship where a hit must go on', exchange(charged(), ['A1']), 'A1', 1],
    ['two readings that differ', play(play(charged(6), 'sonar', 'B2'), 'shell', 'A7'), 'B2', 5],
    ['no count', charged(), 'E5', undefined],
  ])('is refused for %s', (_, game, at, count) => {
    expect(apply(pinged(game, at), reading(count))).toEqual(refusal('impossible-report'));
  });

  test('that some fleet fits is caught by the audit', () => {
    const lied = applied(pinged(charged(), 'H5'), reading(2), { type: 'resign', seat: 0 });
    expect(audit(applied(lied, ownersEvent(lied, SECRET)!), 1)).toEqual({
      verdict: 'cheated',
      lie: 'sonar',
      ping: { at: square('H5'), count: 2 },
      truth: 0,
    });
  });

  test.each([true, false])('is refused exactly when no layout fits, with touching %s', (touching) => {
    const rules = { size: 6, lengths: [4, 3, 2], touching, islands: [14] };
    const layouts = [...everyLayout(rules)].map((fleet) => fleet.flat()).filter((all) => !all.includes(14));
    const isNear = (a, b) => Math.abs((a % 6) - (b % 6)) < 2 && Math.abs(((a / 6) | 0) - ((b / 6) | 0)) < 2;
    const anyPing = fc.record({ at: fc.nat(35), count: fc.nat(7) });
    const verdicts = new Set();
    fc.assert(
      fc.property(
        fc.array(anyPing, { maxLength: 4 }),
        fc.uniqueArray(fc.nat(13), { maxLength: 4 }),
        (pings, misses) => {
          const fits = layouts.some(
            (all) =>
              pings.every(({ at, count }) => all.filter((part) => isNear(part, at)).length === count) &&
              misses.every((miss) => !all.includes(miss)),
          );
          verdicts.add(fits);
          expect(chartFault(rules, { ...EMPTY_CHART, misses, pings })).toBe(fits ? null : 'no-fleet-fits');
        },
      ),
    );
    expect(verdicts.size).toBe(2);
  });
});

test('under any rules an honest game ends, replays, passes its schemas and is verified', () => {
  const used = new Set();
  fc.assert(
    fc.property(playedGames(8, extendedRules), ({ game, states }) => {
      const { rules, opener, log, moves = [] } = game;
      expect(v.parse(rulesSchema, rules)).toEqual(rules);
      expect(replay(rules, opener, v.parse(logSchema, log))).toEqual({ ok: true, value: game });
      expect(audit(game, 1)).toEqual({ verdict: 'verified' });
      expect(game.shots.filter((shot) => rules.islands?.includes(shot.square))).toEqual([]);
      for (const { move, seat, chart, armament } of volleysOf(game.shots, moves)) {
        const before = states[move!.volley - 1]!;
        expect([chart, armament]).toEqual([before.charts[1 - seat], armamentOf(before, seat)]);
        expect(move!.charges.every((charge) => charge >= 0 && charge <= MAX_CHARGE)).toBe(true);
        used.add(move!.weapon);
      }
    }),
    { numRuns: 60 },
  );
  expect(used.size).toBe(4);
});

test('under any rules a changed sonar reading is refused or found out', () => {
  const games = playedGames(8, extendedRules).filter(({ game }) => Boolean(game.charts[1].pings));
  fc.assert(
    fc.property(games, fc.nat(), fc.integer({ min: 1, max: 9 }), ({ game }, which, change) => {
      const readings = game.log.filter((event) => event.seat === 1 && 'count' in event);
      const truth = readings[which % readings.length];
      const log = game.log.map((event) =>
        event === truth ? { ...truth, count: (truth.count + change) % 10 } : event,
      );
      const lied = replay(game.rules, game.opener, log);
      expect(lied.ok ? audit(lied.value, 1).lie : lied.error.code).toMatch(/^(sonar|impossible-report)$/);
    }),
    { numRuns: 25 },
  );
});

test('weapons do not go with a salvo', () => {
  expect(v.is(rulesSchema, { ...PRESETS.salvo, weapons: true })).toBe(false);
});
