import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  audit,
  fleetFault,
  formatChallenge,
  formatScore,
  longestFirst,
  parseChallenge,
  parseScore,
  PRESETS,
  soloRules,
} from '../../../src/engine/internal.ts';
import links from '../../fixtures/challenge-links-v1.json';
import { anySeed, legalFleetRules, playGame } from '../../support/arbitraries.ts';
import { refusal, ships, squares, STANDARD_FLEET, valueOf } from '../../support/boards.ts';
import { linkWith } from './support.ts';

const ANA = { rules: soloRules(PRESETS.standard), fleet: STANDARD_FLEET, hider: 'Ana' };
const WHOLE_HUNT = [...squares('J10 H8'), ...STANDARD_FLEET.flat()];
const sorted = (fleet) => fleet.map(String).toSorted();

test('the links of version 1 still open', () => {
  expect(valueOf(parseChallenge(links.challenge))).toEqual(ANA);
  const score = valueOf(parseScore(links.score));
  expect(score).toMatchObject({ ...ANA, hunter: 'Бојан', shots: WHOLE_HUNT });
  expect(score.game.ending).toEqual({ winner: 0, cause: 'sunk' });
});

test('any fleet under any rules, and any hunt for it, comes back as it was sent', () => {
  const name = fc.string({ unit: 'binary', maxLength: 12 });
  fc.assert(
    fc.property(legalFleetRules(7), anySeed, name, name, (fleetRules, seed, hider, hunter) => {
      const rules = soloRules({ ...fleetRules, lengths: longestFirst(fleetRules.lengths) });
      const { game, secrets } = playGame(rules, seed);
      const challenge = { rules, fleet: secrets[1].fleet, hider };
      const opened = valueOf(parseChallenge(formatChallenge(challenge)));
      expect([opened.rules, sorted(opened.fleet), opened.hider]).toEqual([
        rules,
        sorted(challenge.fleet),
        hider,
      ]);
      const shots = game.shots.map((shot) => shot.square);
      const score = valueOf(parseScore(formatScore({ ...challenge, hunter, shots })));
      expect([score.hunter, score.game.shots]).toEqual([hunter, game.shots]);
    }),
    { numRuns: 10 },
  );
});

test('a challenge has one link, whatever the order of its ships and the rule on turns', () => {
  const fleet = ships('A1 E1', 'A3 D3', 'A5 C5', 'A7 C7', 'A9 B9');
  expect(formatChallenge({ rules: PRESETS.classic, fleet, hider: '' })).toBe(
    formatChallenge({ rules: PRESETS.salvo, fleet: fleet.toReversed(), hider: '' }),
  );
});

describe('a score', () => {
  const scoreOf = (shots) => parseScore(formatScore({ ...ANA, hunter: '', shots }));

  test('that stops short was given up, and still shows the fleet', () => {
    const { game } = valueOf(scoreOf(squares('A1 J10')));
    expect(game.ending).toEqual({ winner: 1, cause: 'resigned' });
    expect(audit(game, 1)).toEqual({ verdict: 'verified' });
  });

  test('with a square fired at twice, or a shot after the end, is refused', () => {
    expect(scoreOf(squares('A1 A1'))).toEqual(refusal('altered'));
    expect(scoreOf([...WHOLE_HUNT, 55])).toEqual(refusal('altered'));
  });

  test('is not taken for a challenge, nor a challenge for it', () => {
    expect(parseChallenge(links.score)).toEqual(refusal('wrong-kind'));
    expect(parseScore(links.challenge)).toEqual(refusal('wrong-kind'));
  });
});

test('overlapping ships are refused', () => {
  const fleet = ships('A1 E1', 'A1 A4', 'A5 C5', 'A7 B7');
  expect(parseChallenge(formatChallenge({ ...ANA, fleet }))).toEqual(refusal('altered'));
});

test('every cut and every changed character is refused', () => {
  for (const [code, parse] of [
    [links.challenge, parseChallenge],
    [links.score, parseScore],
  ]) {
    for (let at = 0; at < code.length; at++) {
      expect(parse(code.slice(0, at))).toEqual(refusal('truncated'));
      expect(parse(code.slice(0, at) + (code[at] === 'x' ? 'y' : 'x') + code.slice(at + 1)).ok).toBe(false);
    }
  }
});

test('nonsense under a good checksum gives a legal fleet or a refusal', () => {
  const digits = fc.array(fc.nat(255), { maxLength: 40 });
  fc.assert(
    fc.property(digits, (values) => {
      const write = (writer) => values.forEach((value) => writer.number(value, 256));
      for (const opened of [
        parseChallenge(linkWith('challenge', write)),
        parseScore(linkWith('score', write)),
      ])
        expect(opened.ok ? fleetFault(opened.value.fleet, opened.value.rules) : opened.error).toBe(
          opened.ok ? null : 'altered',
        );
    }),
    { numRuns: 200 },
  );
});
