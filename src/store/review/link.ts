import { bySeat, LEVELS, openLink, readName, readReplay, sealLink } from '../../engine/internal.ts';
import { writeName, writeReplay } from '../../engine/internal.ts';
import type { BySeat, LinkReader, LinkRefusal, LinkWriter, Replay, Result } from '../../engine/internal.ts';
import { cleanName, MAX_NAME_LENGTH, TITLES, type Participant } from '../../match/participants.ts';

/** What a replay link holds. */
export interface Reviewed {
  readonly replay: Replay;
  readonly seats: BySeat<Participant>;
}

const KINDS = ['human', 'remote', 'computer', 'quarry'] as const;

function writeParticipant(writer: LinkWriter, participant: Participant, nameLength: number): void {
  writer.oneOf(participant.kind, KINDS);
  if (participant.kind !== 'quarry') writer.oneOf(participant.title, TITLES);
  if (participant.kind === 'computer') writer.oneOf(participant.level, LEVELS);
  else writeName(writer, cleanName(participant.name.slice(0, nameLength)));
}

function readParticipant(reader: LinkReader): Participant {
  const kind = reader.oneOf(KINDS);
  if (kind === 'quarry') return { kind, name: cleanName(readName(reader)) };
  const title = reader.oneOf(TITLES);
  if (kind === 'computer') return { kind, title, level: reader.oneOf(LEVELS), seed: 0 };
  return { kind, title, name: cleanName(readName(reader)) };
}

/** The text that follows `#/review/`. Names are shortened if that brings it within `room` characters. */
export function formatReview({ replay, seats }: Reviewed, room: number): string {
  const seal = (nameLength: number): string =>
    sealLink('replay', (writer) => {
      writeReplay(writer, replay);
      for (const participant of seats) writeParticipant(writer, participant, nameLength);
    });
  let nameLength = MAX_NAME_LENGTH;
  let code = seal(nameLength);
  if (code.length <= room || seal(0).length > room) return code;
  while (code.length > room) code = seal(--nameLength);
  return code;
}

export function parseReview(text: string): Result<Reviewed, LinkRefusal> {
  return openLink('replay', text, (reader) => {
    const replay = readReplay(reader);
    return replay && { replay, seats: bySeat(() => readParticipant(reader)) };
  });
}
