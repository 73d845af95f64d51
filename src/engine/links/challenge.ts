import { SALT_DIGITS } from '../events.ts';
import type { Game } from '../game.ts';
import type { LinkReader, LinkWriter } from './digits.ts';
import { formatLink, parseLink, type LinkFormat, type LinkRefusal, type LinkVersion } from './format.ts';
import { readFleet, readMove, readName, RULES_V1, RULES_V2, type RulesField } from './fields.ts';
import { writeFleet, writeMove, writeName } from './fields.ts';
import type { Result } from '../result.ts';
import { longestFirst, type Rules } from '../rules.ts';
import type { Fleet } from '../ships.ts';
import type { Square } from '../squares.ts';
import { finishedHunt, soloRules } from '../solo.ts';
import type { Move } from '../weapons.ts';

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
  /** Under rules with weapons the link holds these, and the shots follow from them. */
  readonly moves?: readonly Move[];
}

export interface OpenedScore extends Score {
  readonly game: Game;
}

function challengeVersion(rulesField: RulesField): LinkVersion<Challenge> {
  return {
    write(writer, { rules, fleet, hider }) {
      // Ships go in one order, so that a challenge has one link however its fleet was placed.
      const inOrder = fleet.toSorted((one, other) => (one[0] ?? 0) - (other[0] ?? 0));
      rulesField.write(writer, soloRules({ ...rules, lengths: longestFirst(rules.lengths) }));
      writeFleet(writer, inOrder, rules);
      writeName(writer, hider);
    },
    read(reader) {
      const rules = rulesField.read(reader);
      const fleet = rules?.turns === 'solo' ? readFleet(reader, rules) : null;
      return rules && fleet && { rules, fleet, hider: readName(reader) };
    },
  };
}

function writeHunt(writer: LinkWriter, { rules: { size, weapons }, shots, moves }: Score): void {
  const squares = size ** 2;
  if (weapons) {
    const played = moves ?? shots.map((at): Move => ({ weapon: 'shell', at }));
    writer.number(played.length, 2 * squares);
    for (const move of played) writeMove(writer, move, size);
  } else {
    writer.number(shots.length, squares + 1);
    for (const square of shots) writer.number(square, squares);
  }
}

function readHunt(
  reader: LinkReader,
  { size, weapons }: Rules,
): Pick<Score, 'moves'> & { fired: (Square | Move)[] } {
  const squares = size ** 2;
  if (!weapons)
    return { fired: Array.from({ length: reader.number(squares + 1) }, () => reader.number(squares)) };
  const moves = Array.from({ length: reader.number(2 * squares) }, () => readMove(reader, size));
  return { fired: moves, moves };
}

function scoreVersion(rulesField: RulesField): LinkVersion<Score, OpenedScore> {
  const { write, read } = challengeVersion(rulesField);
  return {
    write(writer, score) {
      write(writer, score);
      writeName(writer, score.hunter);
      writeHunt(writer, score);
    },
    // The score is never taken on trust: the moves are played again against the fleet.
    read(reader) {
      const challenge = read(reader);
      if (!challenge) return null;
      const { rules, fleet } = challenge;
      const hunter = readName(reader);
      const { fired, ...moves } = readHunt(reader, rules);
      const game = finishedHunt(rules, { fleet, salt: '0'.repeat(SALT_DIGITS) }, fired);
      return game && { ...challenge, hunter, shots: game.shots.map(({ square }) => square), ...moves, game };
    },
  };
}

function challengeLink(): LinkFormat<Challenge> {
  return { kind: 'challenge', versions: [RULES_V1, RULES_V2].map(challengeVersion) };
}

function scoreLink(): LinkFormat<Score, OpenedScore> {
  return { kind: 'score', versions: [RULES_V1, RULES_V2].map(scoreVersion) };
}

export function formatChallenge(challenge: Challenge): string {
  return formatLink(challengeLink(), challenge);
}

export function parseChallenge(text: string): Result<Challenge, LinkRefusal> {
  return parseLink(challengeLink(), text);
}

export function formatScore(score: Score): string {
  return formatLink(scoreLink(), score);
}

export function parseScore(text: string): Result<OpenedScore, LinkRefusal> {
  return parseLink(scoreLink(), text);
}
