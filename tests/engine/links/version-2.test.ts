import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatChallenge,
  formatScore,
  parseChallenge,
  parseScore,
  PRESETS,
  replayOf,
  soloRules,
} from '../../../src/engine/internal.ts';
import { formatReview, parseReview } from '../../../src/store/review/link.ts';
import samples from '../../fixtures/links-v2.json';
import { anySeed, extendedRules, playedGames, playGame } from '../../support/arbitraries.ts';
import { valueOf } from '../../support/boards.ts';

const SEATS = [
  { kind: 'human', name: 'Ana', title: 'captain' },
  { kind: 'computer', level: 'hard', title: 'ensign', seed: 0 },
] as const;

const versionFor = (rules) => (rules.weapons || rules.islands ? '2' : '1');
const withoutFleets = ({ fleets, ...replay }) => ({
  ...replay,
  fleets: fleets.map((fleet) => fleet && new Set(fleet)),
});

test('a replay gives back a game under any rules, finished or broken off, in the oldest version that holds it', () => {
  fc.assert(
    fc.property(playedGames(8, extendedRules), fc.nat(), ({ game, states }, cut) => {
      const unanswered = states.filter(({ due }) => due?.type === 'fire');
      for (const replay of [game, unanswered[cut % unanswered.length]!].map(replayOf)) {
        const code = formatReview({ replay, seats: SEATS }, Infinity);
        expect(code[1]).toBe(versionFor(game.rules));
        expect(withoutFleets(valueOf(parseReview(code)).replay)).toEqual(withoutFleets(replay));
      }
    }),
    { numRuns: 40 },
  );
});

test('a challenge and its score keep their islands and weapons', () => {
  fc.assert(
    fc.property(extendedRules(8), anySeed, (any, seed) => {
      const rules = soloRules({ ...any, lengths: any.lengths.toSorted((a, b) => b - a) });
      const { game, secrets } = playGame(rules, seed);
      const challenge = { rules, fleet: secrets[1].fleet, hider: 'Ana' };
      expect(formatChallenge(challenge)[1]).toBe(versionFor(rules));
      expect(valueOf(parseChallenge(formatChallenge(challenge))).rules).toEqual(rules);
      const shots = game.shots.map(({ square }) => square);
      const score = valueOf(
        parseScore(formatScore({ ...challenge, hunter: 'Ben', shots, moves: game.moves })),
      );
      expect([score.shots, score.game.shots, score.game.moves]).toEqual([shots, game.shots, game.moves]);
    }),
    { numRuns: 30 },
  );
});

test('the samples of version 2 open as the games that they were made from, and are written the same', () => {
  const rules = { ...PRESETS.archipelago, weapons: true };
  const { replay, seats } = valueOf(parseReview(samples.replay));
  expect(replay.rules).toEqual(rules);
  expect(replay.moves).toEqual(samples.moves);
  expect(formatReview({ replay, seats }, Infinity)).toBe(samples.replay);
  const score = valueOf(parseScore(samples.score));
  expect([score.rules, score.game.ending?.cause]).toEqual([soloRules(rules), 'sunk']);
  expect([formatChallenge(score), formatScore(score)]).toEqual([samples.challenge, samples.score]);
});
