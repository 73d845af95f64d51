import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  allSquares,
  commitmentOf,
  formatShip,
  formatSquare,
  MAX_LINK_LENGTH,
} from '../../../src/engine/internal.ts';
import { newGame, PRESETS, replayOf, writeRulesV1 } from '../../../src/engine/internal.ts';
import type { Game, Replay } from '../../../src/engine/internal.ts';
import { formatReview, parseReview, type Reviewed } from '../../../src/store/review/link.ts';
import { anySeat, applied, legalRules, playedGames, playGame } from '../../support/arbitraries.ts';
import { battle, exchange, refusal, SECRET, ships, STANDARD_FLEET, valueOf } from '../../support/boards.ts';
import { linkWith } from './support.ts';

/** What is left of 300 characters after `https://some-player.github.io/battleship/#/review/`. */
const ROOM = 250;

const named = (name: string): Reviewed['seats'] => [
  { kind: 'human', name, title: 'captain' },
  { kind: 'remote', name, title: 'ensign' },
];
const codeOf = (game: Game, seats = named('Ana'), room = ROOM) =>
  formatReview({ replay: replayOf(game), seats }, room);
const reopened = (game: Game) => valueOf(parseReview(codeOf(game))).replay;
/** The order of a fleet's ships means nothing. */
const plain = (replay: Replay) => ({
  ...replay,
  fleets: replay.fleets.map((fleet) => fleet && new Set(fleet)),
});

/** Both sides miss everywhere, then one is stopped a shot short: 199 shots. */
function longestStandardGame(): Game {
  const names = (list: readonly number[]) => list.map((square) => formatSquare(square, 10));
  const water = names(allSquares(10).filter((square) => !STANDARD_FLEET.flat().includes(square)));
  const hits = names(STANDARD_FLEET.flat());
  const last = water.pop()!;
  const shots = [...water.flatMap((name) => [name, name]), last, ...hits.slice(1), last, ...hits];
  return exchange(battle(), shots);
}

describe('a replay link', () => {
  test('gives back any game: finished, resigned at any point, or broken off', () => {
    fc.assert(
      fc.property(playedGames(8), fc.nat(), anySeat, fc.boolean(), ({ game, states }, at, seat, absent) => {
        const early = states[at % states.findIndex(({ ending }) => ending)]!;
        const resigned = applied(early, { type: 'resign', seat, ...(absent && { absent }) });
        for (const one of [game, states.at(-2)!, early, resigned]) {
          expect(plain(reopened(one))).toEqual(plain(replayOf(one)));
        }
      }),
      { numRuns: 20 },
    );
  });

  test('gives back a game resigned before the fleets were placed', () => {
    const game = applied(newGame(PRESETS.salvo, 1), { type: 'resign', seat: 1 });
    expect(reopened(game)).toMatchObject({ shots: [], opener: 1, ending: { winner: 0, cause: 'resigned' } });
  });

  test('keeps the answers of a cheat, and leaves out the fleet', () => {
    const other = { ...SECRET, fleet: ships('F10 J10', 'G8 J8', 'H6 J6', 'I4 J4') };
    const game = applied(
      exchange(battle(), ['A7', 'B7', 'A1', 'J10', 'J1']),
      { type: 'resign', seat: 1 },
      { type: 'reveal', seat: 0, ...SECRET },
      { type: 'reveal', seat: 1, ...other },
    );
    expect(commitmentOf(other)).not.toBe(game.commitments[1]);
    expect(reopened(game)).toMatchObject({
      shots: game.shots,
      audits: ['verified', 'cheated'],
      fleets: [STANDARD_FLEET, null],
    });
  });

  test.each([
    ['Ana', 'Ana'],
    ['Александрија Јовановска!', 'Александ'],
    ['林漢字語龍鳳凰麒麟海艦隊砲撃沈没勝利敗北提督船長', '林漢字'],
    ['🚢😀'.repeat(6), '🚢😀'],
  ])('fits the longest Standard game in 300 characters with two players named %s', (name, kept) => {
    const over = longestStandardGame();
    expect(over.shots).toHaveLength(199);
    const reveals = [0, 1].map((seat) => ({ type: 'reveal', seat, ...SECRET }));
    for (const game of [over, applied(over, ...reveals)]) {
      const code = codeOf(game, named(name));
      expect(code.length).toBeLessThanOrEqual(ROOM);
      const { replay, seats } = valueOf(parseReview(code));
      expect(replay.shots).toEqual(game.shots);
      expect(seats[1].name.startsWith(kept) && name.startsWith(seats[1].name)).toBe(true);
    }
  });

  test('keeps whole names in a game that is too large to be short anyway', () => {
    const rules = { size: 15, lengths: [6, 6, 5, 4, 3, 2, 1, 1], touching: true, turns: 'salvo' } as const;
    const seats = named('Ж'.repeat(24));
    const code = codeOf(playGame(rules, 1).game, seats);
    expect(code.length).toBeGreaterThan(ROOM);
    expect(code.length).toBeLessThan(MAX_LINK_LENGTH / 2);
    expect(valueOf(parseReview(code)).seats).toEqual(seats);
  });

  test('with a right checksum round any data gives a game or a refusal', () => {
    const data = fc.array(fc.nat(255), { maxLength: 120, size: 'max' });
    fc.assert(
      fc.property(fc.option(legalRules(8)), data, (rules, bytes) => {
        const code = linkWith('replay', (writer) => {
          if (rules) writeRulesV1(writer, rules);
          for (const byte of bytes) writer.number(byte, 256);
        });
        const opened = parseReview(code);
        expect(opened.ok ? 'a game' : opened.error).toMatch(/^(a game|altered)$/);
      }),
      { numRuns: 300 },
    );
  });

  test('that is damaged anywhere is refused, or gives the same game', () => {
    const code = codeOf(playGame(PRESETS.standard, 1).game);
    const whole = parseReview(code);
    fc.assert(
      fc.property(fc.nat(code.length), fc.nat(5), fc.string({ unit: 'binary' }), (at, cut, junk) => {
        const opened = parseReview(code.slice(0, at) + junk + code.slice(at + cut));
        expect([whole, refusal('truncated'), refusal('altered')]).toContainEqual(opened);
      }),
    );
  });

  test('of version 1 still opens', () => {
    const samples = JSON.parse(readFileSync('tests/fixtures/replay-links-v1.json', 'utf8'));
    expect(samples).toHaveLength(3);
    for (const { code, ...expected } of samples) {
      const { replay, seats } = valueOf(parseReview(code));
      const { rules, ending, audits } = replay;
      expect({
        rules,
        seats,
        ending,
        audits,
        fleets: replay.fleets.map(
          (fleet) => fleet && fleet.map((ship) => formatShip(ship, rules.size)).join('; '),
        ),
        shots: replay.shots
          .map((shot) => `${formatSquare(shot.square, rules.size)} ${shot.outcome}`)
          .join(', '),
      }).toEqual(expected);
    }
  });
});
