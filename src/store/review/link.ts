import {
  bySeat,
  formatLink,
  parseLink,
  readMember,
  readName,
  readReplay,
  RULES_V1,
  RULES_V2,
  writeMember,
  writeName,
  writeReplay,
  type Alphabet,
  type BySeat,
  type Level,
  type LinkFormat,
  type LinkReader,
  type LinkRefusal,
  type LinkWriter,
  type Replay,
  type Result,
} from '../../engine/internal.ts';
import { cleanName, MAX_NAME_LENGTH, type Participant, type Title } from '../../match/participants.ts';

/** What a replay link holds. */
export interface Reviewed {
  readonly replay: Replay;
  readonly seats: BySeat<Participant>;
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

export const REPLAY_LINK: LinkFormat<Reviewed> = {
  kind: 'replay',
  versions: [RULES_V1, RULES_V2].map((rulesField) => ({
    write(writer, { replay, seats }) {
      writeReplay(writer, replay, rulesField);
      for (const participant of seats) writeParticipantV1(writer, participant);
    },
    read(reader) {
      const replay = readReplay(reader, rulesField);
      return replay && { replay, seats: bySeat(() => readParticipantV1(reader)) };
    },
  })),
};

function withNameCut(participant: Participant, length: number): Participant {
  if (participant.kind === 'computer') return participant;
  return { ...participant, name: cleanName(participant.name.slice(0, length)) };
}

/** The text that follows `#/review/`. Names are shortened if that brings it within `room` characters. */
export function formatReview({ replay, seats }: Reviewed, room: number): string {
  const format = (nameLength: number): string =>
    formatLink(REPLAY_LINK, { replay, seats: bySeat((seat) => withNameCut(seats[seat], nameLength)) });
  let nameLength = MAX_NAME_LENGTH;
  let code = format(nameLength);
  if (code.length <= room || format(0).length > room) return code;
  while (code.length > room) code = format(--nameLength);
  return code;
}

export function parseReview(text: string): Result<Reviewed, LinkRefusal> {
  return parseLink(REPLAY_LINK, text);
}
