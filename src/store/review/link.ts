import {
  bySeat,
  formatLink,
  parseLink,
  readMember,
  readName,
  readReplay,
  RULES_V1,
  RULES_V2,
  UnwritableError,
  writeMember,
  writeName,
  writeReplay,
  type Alphabet,
  type BySeat,
  type Level,
  type LinkFormat,
  type LinkReader,
  type LinkRefusal,
  type LinkVersion,
  type LinkWriter,
  type Replay,
  type Result,
  type RulesField,
} from '../../engine/internal.ts';
import type { Commander } from '../../match/campaign/commanders.ts';
import type { Limits } from '../../match/match.ts';
import {
  cleanName,
  commanderIn,
  MAX_NAME_LENGTH,
  type Participant,
  type Title,
} from '../../match/participants.ts';

/** What a replay link holds. */
export interface Reviewed {
  readonly replay: Replay;
  readonly seats: BySeat<Participant>;
  /** The limit that ended a mission, which the replay holds as a resignation. */
  readonly limit?: keyof Limits | undefined;
}

const KINDS_V1: Alphabet<Participant['kind']> = {
  base: 4,
  digits: { human: 0, remote: 1, computer: 2, quarry: 3 },
};
const LEVELS_V1: Alphabet<Level> = { base: 4, digits: { easy: 0, normal: 1, hard: 2, admiral: 3 } };
const TITLES_V1: Alphabet<Title> = {
  base: 8,
  digits: {
    captain: 0,
    commodore: 1,
    commander: 2,
    lieutenant: 3,
    skipper: 4,
    navigator: 5,
    ensign: 6,
    admiral: 7,
  },
};

function writeParticipantV1(writer: LinkWriter, participant: Participant): void {
  writeMember(writer, participant.kind, KINDS_V1);
  if (participant.kind !== 'quarry') writeMember(writer, participant.title, TITLES_V1);
  if (participant.kind === 'computer') writeMember(writer, participant.level, LEVELS_V1);
  else writeName(writer, participant.name);
}

function readParticipantV1(reader: LinkReader): Participant {
  const kind = readMember(reader, KINDS_V1);
  if (kind === 'quarry') return { kind, name: cleanName(readName(reader)) };
  const title = readMember(reader, TITLES_V1);
  if (kind === 'computer') return { kind, title, level: readMember(reader, LEVELS_V1), seed: 0 };
  return { kind, title, name: cleanName(readName(reader)) };
}

/** Versions 1 and 2 differ only in how they hold the rules. */
function plainVersion(rulesField: RulesField): LinkVersion<Reviewed> {
  return {
    write(writer, { replay, seats }) {
      if (commanderIn(seats)) throw new UnwritableError('This version of the link cannot hold a mission');
      writeReplay(writer, replay, rulesField);
      for (const participant of seats) writeParticipantV1(writer, participant);
    },
    read(reader) {
      const replay = readReplay(reader, rulesField);
      return replay && { replay, seats: bySeat(() => readParticipantV1(reader)) };
    },
  };
}

const COMMANDERS_V3: Alphabet<Commander> = {
  base: 7,
  digits: { bosun: 0, shepherd: 1, smuggler: 2, hermit: 3, duchess: 4, surveyor: 5, admiral: 6 },
};
const LIMITS_V3: Alphabet<keyof Limits | 'none'> = { base: 3, digits: { none: 0, shells: 1, flagship: 2 } };

/** A mission: what version 2 holds, then the commander and the limit. */
const MISSION_VERSION: LinkVersion<Reviewed> = {
  write(writer, { replay, seats, limit }) {
    const commander = commanderIn(seats);
    if (!commander) throw new UnwritableError('This version of the link holds only missions');
    writeReplay(writer, replay, RULES_V2);
    for (const participant of seats) writeParticipantV1(writer, participant);
    writeMember(writer, commander, COMMANDERS_V3);
    writeMember(writer, limit ?? 'none', LIMITS_V3);
  },
  read(reader) {
    const plain = plainVersion(RULES_V2).read(reader);
    const [commander, limit] = [readMember(reader, COMMANDERS_V3), readMember(reader, LIMITS_V3)];
    if (plain?.seats[1].kind !== 'computer') return null;
    const seats = [plain.seats[0], { ...plain.seats[1], commander }] as const;
    return { replay: plain.replay, seats, ...(limit !== 'none' && { limit }) };
  },
};

export const REPLAY_LINK: LinkFormat<Reviewed> = {
  kind: 'replay',
  versions: [plainVersion(RULES_V1), plainVersion(RULES_V2), MISSION_VERSION],
};

function withNameCut(participant: Participant, length: number): Participant {
  if (participant.kind === 'computer') return participant;
  return { ...participant, name: cleanName(participant.name.slice(0, length)) };
}

/** The text that follows `#/review/`. Names are shortened if that brings it within `room` characters. */
export function formatReview({ seats, ...game }: Reviewed, room: number): string {
  const format = (nameLength: number): string =>
    formatLink(REPLAY_LINK, { ...game, seats: bySeat((seat) => withNameCut(seats[seat], nameLength)) });
  let nameLength = MAX_NAME_LENGTH;
  let code = format(nameLength);
  if (code.length <= room || format(0).length > room) return code;
  while (code.length > room) code = format(--nameLength);
  return code;
}

export function parseReview(text: string): Result<Reviewed, LinkRefusal> {
  return parseLink(REPLAY_LINK, text);
}
