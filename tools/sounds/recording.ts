/** Measures recordings, and turns them into files and back. */
import { MPEGDecoder } from 'mpg123-decoder';
import { createMp3Encoder } from 'wasm-media-encoders';
import { filter, RATE, render, replay, type Signal } from './signal.ts';

export function peakDecibels(samples: Float32Array): number {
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
export function loudness(samples: Float32Array, lowest?: number): number {
  const source = replay(samples);
  const heard = lowest ? filter('high', filter('high', source, lowest, 0.54), lowest, 1.31) : source;
  const weighted = render(biquad(biquad(heard, SHELF), HIGH_PASS), samples.length / RATE);
  const window = WINDOW_SECONDS * RATE;
  let [energy, most] = [0, 0];
  weighted.forEach((sample, index) => {
    energy += sample ** 2 - (index < window ? 0 : (weighted[index - window] ?? 0)) ** 2;
    most = Math.max(most, energy);
  });
  return -0.691 + 10 * Math.log10(most / window);
}

export type Bitrate = 32 | 48 | 64;

/** MP3 is the one compressed format that all the oldest browsers decode without help from the system. */
export async function encode(samples: Float32Array, bitrate: Bitrate): Promise<Buffer> {
  const encoder = await createMp3Encoder();
  encoder.configure({ channels: 1, sampleRate: RATE, outputSampleRate: RATE, bitrate });
  // Rounded to 16 bits, so that the last digit of a sine cannot change the file.
  const rounded = samples.map((sample) => Math.round(sample * 0x8000) / 0x8000);
  // The encoder reuses its buffer, so the first part is copied at once.
  return Buffer.concat([Buffer.from(encoder.encode([rounded])), encoder.finalize()]);
}

export async function decode(file: Uint8Array): Promise<Float32Array> {
  const decoder = new MPEGDecoder();
  await decoder.ready;
  const {
    channelData: [samples],
    sampleRate,
    errors,
  } = decoder.decode(file);
  decoder.free();
  if (!samples || errors.length > 0 || sampleRate !== RATE)
    throw new Error(`This is no MP3 file at ${RATE} Hz`);
  return samples;
}
