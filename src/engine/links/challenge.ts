import { SALT_DIGITS } from '../events.ts';
import type { Game } from '../game.ts';
import type { LinkReader, LinkWriter } from './digits.ts';
import { openLink, sealLink, type LinkRefusal } from './format.ts';
import { readFleet, readName, readRules, writeFleet, writeName, writeRules } from './fields.ts';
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

function writeChallenge(writer: LinkWriter, { rules, fleet, hider }: Challenge): void {
  // Ships go in one order, so that a challenge has one link however its fleet was placed.
  const inOrder = fleet.toSorted((one, other) => (one[0] ?? 0) - (other[0] ?? 0));
  writeRules(writer, soloRules({ ...rules, lengths: longestFirst(rules.lengths) }));
  writeFleet(writer, inOrder, rules);
  writeName(writer, hider);
}

function readChallenge(reader: LinkReader): Challenge | null {
  const rules = readRules(reader);
  const fleet = rules?.turns === 'solo' ? readFleet(reader, rules) : null;
  return rules && fleet && { rules, fleet, hider: readName(reader) };
}

export function formatChallenge(challenge: Challenge): string {
  return sealLink('challenge', (writer) => writeChallenge(writer, challenge));
}

export function parseChallenge(text: string): Result<Challenge, LinkRefusal> {
  return openLink('challenge', text, readChallenge);
}

export function formatScore(score: Score): string {
  const squares = score.rules.size ** 2;
  return sealLink('score', (writer) => {
    writeChallenge(writer, score);
    writeName(writer, score.hunter);
    writer.number(score.shots.length, squares + 1);
    for (const square of score.shots) writer.number(square, squares);
  });
}

/** The score is never taken on trust: the shots are played again against the fleet. */
export function parseScore(text: string): Result<OpenedScore, LinkRefusal> {
  return openLink('score', text, (reader) => {
    const challenge = readChallenge(reader);
    if (!challenge) return null;
    const { rules, fleet } = challenge;
    const hunter = readName(reader);
    const squares = rules.size ** 2;
    const shots = Array.from({ length: reader.number(squares + 1) }, () => reader.number(squares));
    const game = finishedHunt(rules, { fleet, salt: '0'.repeat(SALT_DIGITS) }, shots);
    return game && { ...challenge, hunter, shots, game };
  });
}
