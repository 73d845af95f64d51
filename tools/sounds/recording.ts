import { filter, render, STUDIO_RATE, type Signal } from './signal.ts';

export interface Recording {
  readonly rate: number;
  /** From -1 to 1. */
  readonly samples: Float64Array;
}

/** Half the width of the resampling kernel, in samples at the lower rate. */
const LOBES = 16;

/** Windowed-sinc resampling, which removes what the lower rate cannot hold. */
export function resample({ rate, samples }: Recording, newRate: number): Recording {
  const cutoff = 0.9 * Math.min(1, newRate / rate);
  const reach = LOBES / cutoff;
  const resampled = new Float64Array(Math.round((samples.length * newRate) / rate)).map((_, index) => {
    const centre = (index * rate) / newRate;
    let sum = 0;
    for (let from = Math.ceil(centre - reach); from < centre + reach; from++) {
      const angle = Math.PI * (from - centre) * cutoff;
      const sinc = angle === 0 ? 1 : Math.sin(angle) / angle;
      sum += (samples[from] ?? 0) * sinc * Math.cos(angle / (2 * LOBES)) ** 2;
    }
    return sum * cutoff;
  });
  return { rate: newRate, samples: resampled };
}

export function peakDecibels({ samples }: Recording): number {
  return 20 * Math.log10(samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0));
}

/** The two stages of K-weighting at 48 kHz, from ITU-R BS.1770: b0, b1, b2, a1, a2. */
const SHELF = [1.53512486, -2.69169619, 1.19839281, -1.69065929, 0.73248077] as const;
const HIGH_PASS = [1, -2, 1, -1.99004745, 0.99007225] as const;

function biquad(input: Signal, [b0, b1, b2, a1, a2]: typeof SHELF | typeof HIGH_PASS): Signal {
  let [first, second] = [0, 0];
  return (time) => {
    const sample = input(time);
    const output = b0 * sample + first;
    first = b1 * sample - a1 * output + second;
    second = b2 * sample - a2 * output;
    return output;
  };
}

const WINDOW_SECONDS = 0.4;

/** A phone's speaker gives little below this. */
export const PHONE_HERTZ = 400;

/** The loudest 400 ms in LUFS, optionally through a speaker that loses everything below `lowest`. */
export function loudness(recording: Recording, lowest?: number): number {
  const { samples } = resample(recording, STUDIO_RATE);
  const source: Signal = (time) => samples[Math.round(time * STUDIO_RATE)] ?? 0;
  const heard = lowest ? filter('high', filter('high', source, lowest, 0.54), lowest, 1.31) : source;
  const weighted = render(biquad(biquad(heard, SHELF), HIGH_PASS), samples.length / STUDIO_RATE);
  const window = WINDOW_SECONDS * STUDIO_RATE;
  let [energy, most] = [0, 0];
  for (const [index, sample] of weighted.entries()) {
    energy += sample ** 2 - (index < window ? 0 : (weighted[index - window] ?? 0)) ** 2;
    most = Math.max(most, energy);
  }
  return -0.691 + 10 * Math.log10(most / window);
}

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
