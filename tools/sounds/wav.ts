import type { Recording } from './measure.ts';

const HEADER_BYTES = 44;

/** Mono 16-bit PCM. A sample that would clip throws a RangeError. */
export function encodeWav({ rate, samples }: Recording): Buffer {
  const file = Buffer.alloc(HEADER_BYTES + 2 * samples.length);
  file.write('RIFF', 0);
  file.writeUInt32LE(file.length - 8, 4);
  file.write('WAVEfmt ', 8);
  file.writeUInt32LE(16, 16); // Bytes in the format chunk
  file.writeUInt16LE(1, 20); // PCM
  file.writeUInt16LE(1, 22); // Channels
  file.writeUInt32LE(rate, 24);
  file.writeUInt32LE(2 * rate, 28); // Bytes a second
  file.writeUInt16LE(2, 32); // Bytes a sample
  file.writeUInt16LE(16, 34); // Bits a sample
  file.write('data', 36);
  file.writeUInt32LE(2 * samples.length, 40);
  samples.forEach((sample, index) =>
    file.writeInt16LE(Math.round(sample * 0x7fff), HEADER_BYTES + 2 * index),
  );
  return file;
}
