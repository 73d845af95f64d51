import { createHash } from 'node:crypto';
import { describe, expect, it } from 'vitest';
import { audit, commitmentOf, saltFleet, seededRandom } from '../../src/engine/internal.ts';
import type { Game, Secret } from '../../src/engine/internal.ts';
import { applied } from '../support/arbitraries.ts';
import { battle, exchange, SECRET, ship, ships, square, STANDARD_FLEET } from '../support/boards.ts';

const withDestroyer = (ends: string): Secret => ({ ...SECRET, fleet: STANDARD_FLEET.with(3, ship(ends)) });
const revealing = (game: Game, secret: Secret) =>
  applied(game, { type: 'resign', seat: 0 }, { type: 'reveal', seat: 1, ...secret });

describe('a commitment', () => {
  it('is the SHA-256 of the salt and the ships, in any order', () => {
    const expected = createHash('sha256').update('abc:0,1;20,30').digest('hex');
    expect(commitmentOf({ salt: 'abc', fleet: ships('A1 B1', 'A3 A4') })).toBe(expected);
    expect(commitmentOf({ salt: 'abc', fleet: ships('A3 A4', 'A1 B1') })).toBe(expected);
  });

  it('differs each time that one fleet is sealed', () => {
    const random = seededRandom(1);
    const secrets = Array.from({ length: 50 }, () => saltFleet(STANDARD_FLEET, random));
    expect(new Set(secrets.map(commitmentOf)).size).toBe(50);
    for (const { salt } of secrets) expect(salt).toMatch(/^[0-9a-f]{32}$/);
  });
});

describe('the audit', () => {
  it('verifies an honest fleet, and says when one was not revealed', () => {
    const game = revealing(exchange(battle(), ['A7', 'B7', 'J1']), SECRET);
    expect([audit(game, 1), audit(game, 0)]).toEqual([{ verdict: 'verified' }, { verdict: 'not-revealed' }]);
  });

  it.each([
    ['a moved ship', withDestroyer('A9 B9')],
    ['another salt', { ...SECRET, salt: '0'.repeat(32) }],
  ])('catches %s', (_, secret) => {
    expect(audit(revealing(battle(), secret), 1)).toEqual({ verdict: 'cheated', lie: 'commitment' });
  });

  it.each([
    ['wrong-ships', STANDARD_FLEET.slice(1)],
    ['wrong-ships', withDestroyer('A7').fleet],
    ['overlap', withDestroyer('A1 A2').fleet],
    ['touch', withDestroyer('F2 G2').fleet],
    ['crooked', STANDARD_FLEET.with(3, [79, 80])],
    ['crooked', STANDARD_FLEET.with(3, [100, 101])],
  ])('catches an illegal fleet: %s (%#)', (fault, fleet) => {
    const secret = { ...SECRET, fleet };
    expect(audit(revealing(battle({ touching: false }, secret), secret), 1)).toEqual({
      verdict: 'cheated',
      lie: 'fleet',
      fault,
    });
  });

  it.each([
    ['a hit called a miss', withDestroyer('A9 B9'), ['A1', 'A7'], 'miss', { outcome: 'hit' }],
    ['a miss called a hit', withDestroyer('A9 B9'), ['J1', 'A9'], 'hit', { outcome: 'miss' }],
    [
      'a sinking held back',
      { ...SECRET, fleet: ships('A7 C7', 'A1 E1', 'A3 D3', 'A9 B9') },
      ['A7', 'B7'],
      'hit',
      { outcome: 'sunk', ship: ship('A7 B7') },
    ],
    [
      'a sinking made up',
      { ...SECRET, fleet: ships('A5 B5', 'A1 E1', 'A3 D3', 'A7 C7') },
      ['A5', 'B5'],
      'sunk',
      { outcome: 'hit' },
    ],
  ])('names the false report: %s', (_, answeredFrom, shots, outcome, truth) => {
    const game = revealing(exchange(battle({ turns: 'solo' }), shots, answeredFrom), SECRET);
    expect(audit(game, 1)).toMatchObject({
      verdict: 'cheated',
      lie: 'report',
      shot: { square: square(shots[1]!), outcome },
      truth,
    });
  });

  it('catches a wreck shown in the wrong place', () => {
    const secret = { ...SECRET, fleet: ships('A1 A2', 'B1 D1') };
    const shown = { ...SECRET, fleet: ships('A1 B1', 'A2 A4') };
    const game = exchange(battle({ lengths: [3, 2] }, secret), ['A2', 'B1', 'A1'], shown);
    expect(audit(revealing(game, secret), 1)).toMatchObject({
      shot: { ship: ship('A1 B1') },
      truth: { ship: ship('A1 A2') },
    });
  });
});
