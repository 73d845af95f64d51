import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  apply,
  audit,
  fleetSquares,
  latestVolley,
  newGame,
  openSquares,
  otherSeat,
  ownersEvent,
  PRESETS,
  replay,
  saltFleet,
  seededRandom,
  shipsAfloat,
  shooterOf,
  shotsBy,
  struckCount,
  TURN_RULES,
} from '../../src/engine/internal.ts';
import type { Answer, Game, GameEvent, Seat } from '../../src/engine/internal.ts';
import {
  anySeat,
  anySeed,
  applied,
  legalFleetRules,
  legalRules,
  playedGames,
  playGame,
} from '../support/arbitraries.ts';
import {
  battle,
  exchange,
  refusal,
  SECRET,
  ship,
  ships,
  square,
  squares,
  STANDARD_FLEET,
} from '../support/boards.ts';

const fire = (seat: Seat, ...at: number[]): GameEvent => ({ type: 'fire', seat, squares: at });
const report = (...answers: Answer[]): GameEvent => ({ type: 'report', seat: 1, answers });

describe.each(TURN_RULES.flatMap((turns) => [true, false].map((touching) => ({ turns, touching }))))(
  'games with turns $turns and touching $touching',
  ({ turns, touching }) => {
    const fleetRules = legalFleetRules().filter((rules) => rules.touching === touching);
    const games = fc
      .sample(fc.tuple(fleetRules, anySeed, anySeat), 4)
      .map(([rules, seed, opener]) => playGame({ ...rules, turns }, seed, opener));

    it('end when one fleet is sunk, with every commitment verified', () => {
      for (const { game } of games) {
        const { winner, cause } = game.ending!;
        expect(cause).toBe('sunk');
        expect(struckCount(game.charts[otherSeat(winner)])).toBe(fleetSquares(game.rules));
        expect(shipsAfloat(game, winner)).toBeGreaterThan(0);
        expect(audit(game, 1).verdict).toBe('verified');
        expect(audit(game, 0).verdict).toBe(turns === 'solo' ? 'not-revealed' : 'verified');
      }
    });

    it('pass the turn and count the shots by the rules', () => {
      for (const state of games.flatMap(({ states }) => states)) {
        if (state.due?.type !== 'fire') continue;
        const last = state.shots.at(-1);
        const keepsTurn = turns === 'solo' || (turns === 'again' && last?.outcome !== 'miss');
        const seat = last ? (keepsTurn ? last.seat : otherSeat(last.seat)) : state.opener;
        const open = openSquares(state.rules, state.charts[otherSeat(seat)]).length;
        const count = turns === 'salvo' ? Math.min(shipsAfloat(state, seat), open) : 1;
        expect(state.due).toEqual({ type: 'fire', seat, count });
      }
    });

    it('replay from any prefix of the log to the state that was played', () => {
      for (const [index, { game, states }] of games.entries()) {
        const length = Math.floor((game.log.length * (index + 1)) / games.length);
        expect(replay(game.rules, game.opener, game.log.slice(0, length))).toEqual({
          ok: true,
          value: states[length],
        });
      }
    });
  },
);

describe('a turn', () => {
  it('continues after a hit, which names no ship, and a sinking, which does', () => {
    const game = exchange(battle(), ['A7', 'B7', 'J10']);
    expect(game.shots).toEqual([
      { seat: 0, square: square('A7'), volley: 3, outcome: 'hit' },
      { seat: 0, square: square('B7'), volley: 5, outcome: 'sunk', ship: ship('A7 B7') },
      { seat: 0, square: square('J10'), volley: 7, outcome: 'miss' },
    ]);
    expect(shooterOf(game)).toBe(1);
    expect(shooterOf(applied(game, fire(1, 0)))).toBe(1);
  });

  it('has a shot for each ship afloat in a salvo', () => {
    const game = exchange(battle({ turns: 'salvo' }), ['A7 B7 A1 J10']);
    expect(latestVolley(game, 0).map((shot) => shot.outcome)).toEqual(['hit', 'sunk', 'hit', 'miss']);
    expect(game.due).toEqual({ type: 'fire', seat: 1, count: 3 });
    expect(latestVolley(exchange(game, ['J1 J2 J3', 'H1 H2 H3 H4']), 0)).toMatchObject(
      squares('H1 H2 H3 H4').map((at) => ({ square: at })),
    );
  });

  it('never comes to the hider in a solo game', () => {
    const { game } = playGame({ ...PRESETS.standard, turns: 'solo' }, 1, 1);
    expect(shotsBy(game, 1)).toEqual([]);
    expect(game.ending?.winner).toBe(0);
  });
});

describe('a refused event', () => {
  const won = exchange(
    battle(),
    STANDARD_FLEET.flat().map((at) => `${'ABCDE'[at % 10]}${Math.floor(at / 10) + 1}`),
  );

  it.each<[string, Game, GameEvent]>([
    ['out-of-turn', newGame(PRESETS.standard), fire(0, 0)],
    ['out-of-turn', battle(), fire(1, 0)],
    ['out-of-turn', applied(battle(), fire(0, 99)), fire(0, 98)],
    ['out-of-turn', exchange(battle(), ['J10']), fire(0, 98)],
    ['out-of-turn', battle(), { type: 'reveal', seat: 0, ...SECRET }],
    ['out-of-turn', battle(), { type: 'commit', seat: 0, hash: '' }],
    ['game-over', won, fire(0, 99)],
    ['game-over', won, { type: 'resign', seat: 0 }],
    ['off-board', battle(), fire(0, -1)],
    ['off-board', battle(), fire(0, 1.5)],
    ['off-board', battle(), fire(0, 100)],
    ['off-board', battle(), fire(0, Number.NaN)],
    ['already-fired', exchange(battle(), ['A1']), fire(0, 0)],
    ['already-fired', exchange(battle(), ['A7', 'B7']), fire(0, square('A7'))],
    ['known-water', exchange(battle({ touching: false }), ['A7', 'B7']), fire(0, square('C8'))],
    ['wrong-count', battle(), fire(0)],
    ['wrong-count', battle({ turns: 'salvo' }), fire(0, 1, 2, 3)],
    ['repeated-square', battle({ turns: 'salvo' }), fire(0, 1, 2, 3, 1)],
  ])('is named %s (%#)', (code, game, event) => {
    expect(apply(game, event)).toEqual(refusal(code));
  });

  it('leaves the state unchanged, as an accepted one does', () => {
    fc.assert(
      fc.property(
        playedGames(8),
        fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 10 }),
        ({ game, states }, picks) => {
          for (const [when, which] of picks) {
            const state = states[when % states.length]!;
            const before = JSON.stringify(state);
            apply(state, game.log[which % game.log.length]!);
            expect(JSON.stringify(state)).toBe(before);
          }
        },
      ),
      { numRuns: 8 },
    );
  });

  it('is located by a replay', () => {
    expect(replay(PRESETS.standard, 0, [...battle().log, fire(1, 0)])).toEqual(
      refusal({ code: 'out-of-turn', index: 2 }),
    );
  });
});

describe('an impossible report', () => {
  it.each(['miss', 'hit'] as const)('stops a peer that always says %s', (outcome) => {
    fc.assert(
      fc.property(legalRules(9), (rules) => {
        const solo = { ...rules, turns: 'solo' } as const;
        const log = openSquares(solo, newGame(solo).charts[1]).flatMap((at) => [
          fire(0, at),
          report({ outcome }),
        ]);
        expect(replay(solo, 0, [...battle(solo).log, ...log])).toMatchObject(
          refusal({ code: 'impossible-report' }),
        );
      }),
      { numRuns: 25 },
    );
  });

  it.each<[string, string[], string, Answer[]]>([
    ['no answer', [], 'A1', []],
    ['two answers', [], 'A1', [{ outcome: 'miss' }, { outcome: 'miss' }]],
    ['a wreck with unstruck squares', [], 'A1', [{ outcome: 'sunk', ship: ship('A1 B1') }]],
    ['a wreck away from the shot', ['A1', 'B1'], 'J10', [{ outcome: 'sunk', ship: ship('A1 B1') }]],
    ['a length that the fleet lacks', [], 'A1', [{ outcome: 'sunk', ship: ship('A1') }]],
    ['a second destroyer', ['A7', 'B7', 'A1'], 'B1', [{ outcome: 'sunk', ship: ship('A1 B1') }]],
    ['a bent wreck', ['A1', 'B1'], 'B2', [{ outcome: 'sunk', ship: squares('A1 B1 B2') }]],
    ['a wreck that wraps', ['A3'], 'J2', [{ outcome: 'sunk', ship: squares('J2 A3') }]],
    ['one square counted twice', [], 'A1', [{ outcome: 'sunk', ship: [0, 0] }]],
    ['misses that shut a hit in', ['A7', 'A6', 'A8'], 'B7', [{ outcome: 'miss' }]],
  ])('is refused: %s', (_, earlier, at, answers) => {
    const game = applied(exchange(battle({ turns: 'solo' }), earlier), fire(0, square(at)));
    expect(apply(game, report(...answers))).toEqual(refusal('impossible-report'));
  });

  it('is not seen in ships that lie side by side', () => {
    const secret = saltFleet(ships('C3 C5', 'D3 D5'), seededRandom(1));
    const game = exchange(battle({ lengths: [3, 3] }, secret), ['C3', 'D3', 'C4', 'D4', 'D5', 'C5'], secret);
    expect(game.ending).toEqual({ winner: 0, cause: 'sunk' });
  });
});

describe('resigning', () => {
  it('is allowed out of turn, and the winner reveals first', () => {
    let game = applied(battle(), { type: 'resign', seat: 1 });
    expect(game.ending).toEqual({ winner: 0, cause: 'resigned' });
    for (const seat of [0, 1]) {
      expect(game.due).toEqual({ type: 'reveal', seat });
      game = applied(game, ownersEvent(game, SECRET)!);
    }
    expect([game.due, shooterOf(game), ownersEvent(game, SECRET)]).toEqual([null, null, null]);
  });

  it('asks for no fleet that was never committed', () => {
    const game = applied(newGame(PRESETS.standard), { type: 'resign', seat: 0, absent: true });
    expect(game).toMatchObject({ due: null, ending: { winner: 1, cause: 'absent' } });
  });
});
