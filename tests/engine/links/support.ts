import { formatEnvelope, packDigits, type LinkKind, type LinkWriter } from '../../../src/engine/internal.ts';

/** A link with a right checksum round whatever data is written. */
export const linkWith = (kind: LinkKind, write: (writer: LinkWriter) => void, version = 1) =>
  formatEnvelope({ kind, version, digits: packDigits(write) });
