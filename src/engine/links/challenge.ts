import { SALT_DIGITS } from '../events.ts';
import type { Game } from '../game.ts';
import type { LinkReader, LinkWriter } from './digits.ts';
import { formatLink, parseLink, type LinkFormat, type LinkRefusal } from './format.ts';
import { readFleet, readName, readRulesV1, writeFleet, writeName, writeRulesV1 } from './fields.ts';
import type { Result } from '../result.ts';
import { longestFirst, type Rules } from '../rules.ts';
import type { Fleet } from '../ships.ts';
import type { Square } from '../squares.ts';
import { finishedHunt, soloRules } from '../solo.ts';

/** A fleet sent to a friend. Names are as they were sent, so clean them before showing them. */
export interface Challenge {
  readonly rules: Rules;
  readonly fleet: Fleet;
  readonly hider: string;
}

/** A friend's whole hunt. If the shots leave a ship afloat, the friend gave up there. */
export interface Score extends Challenge {
  readonly hunter: string;
  readonly shots: readonly Square[];
}

export interface OpenedScore extends Score {
  readonly game: Game;
}

function writeChallengeV1(writer: LinkWriter, { rules, fleet, hider }: Challenge): void {
  // Ships go in one order, so that a challenge has one link however its fleet was placed.
  const inOrder = fleet.toSorted((one, other) => (one[0] ?? 0) - (other[0] ?? 0));
  writeRulesV1(writer, soloRules({ ...rules, lengths: longestFirst(rules.lengths) }));
  writeFleet(writer, inOrder, rules);
  writeName(writer, hider);
}

function readChallengeV1(reader: LinkReader): Challenge | null {
  const rules = readRulesV1(reader);
  const fleet = rules?.turns === 'solo' ? readFleet(reader, rules) : null;
  return rules && fleet && { rules, fleet, hider: readName(reader) };
}

function writeScoreV1(writer: LinkWriter, score: Score): void {
  const squares = score.rules.size ** 2;
  writeChallengeV1(writer, score);
  writeName(writer, score.hunter);
  writer.number(score.shots.length, squares + 1);
  for (const square of score.shots) writer.number(square, squares);
}

/** The score is never taken on trust: the shots are played again against the fleet. */
function readScoreV1(reader: LinkReader): OpenedScore | null {
  const challenge = readChallengeV1(reader);
  if (!challenge) return null;
  const { rules, fleet } = challenge;
  const hunter = readName(reader);
  const squares = rules.size ** 2;
  const shots = Array.from({ length: reader.number(squares + 1) }, () => reader.number(squares));
  const game = finishedHunt(rules, { fleet, salt: '0'.repeat(SALT_DIGITS) }, shots);
  return game && { ...challenge, hunter, shots, game };
}

const CHALLENGE_LINK: LinkFormat<Challenge> = {
  kind: 'challenge',
  versions: [{ write: writeChallengeV1, read: readChallengeV1 }],
};

const SCORE_LINK: LinkFormat<Score, OpenedScore> = {
  kind: 'score',
  versions: [{ write: writeScoreV1, read: readScoreV1 }],
};

export function formatChallenge(challenge: Challenge): string {
  return formatLink(CHALLENGE_LINK, challenge);
}

export function parseChallenge(text: string): Result<Challenge, LinkRefusal> {
  return parseLink(CHALLENGE_LINK, text);
}

export function formatScore(score: Score): string {
  return formatLink(SCORE_LINK, score);
}

export function parseScore(text: string): Result<OpenedScore, LinkRefusal> {
  return parseLink(SCORE_LINK, text);
}
