import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { record, SOUNDS } from '../../tools/sounds/catalogue.ts';
import {
  encodeWav,
  loudness,
  peakDecibels,
  PHONE_HERTZ,
  type Recording,
} from '../../tools/sounds/recording.ts';

type Name = keyof typeof SOUNDS;

const NAMES = Object.keys(SOUNDS) as Name[];
const folder = new URL('../../public/sounds/', import.meta.url);
const fileOf = (name: Name) => readFileSync(new URL(`${name}.wav`, folder));
const sum = (values: Float64Array) => values.reduce((total, value) => total + value, 0);

function decode(file: Buffer): Recording {
  const samples = new Float64Array(file.readUInt32LE(40) / 2);
  return {
    rate: file.readUInt32LE(24),
    samples: samples.map((_, at) => file.readInt16LE(44 + 2 * at) / 0x7fff),
  };
}

/** The frequency of the sine wave whose samples change as fast, for their size, as these do. */
function brightness({ rate, samples }: Recording) {
  const change = sum(samples.slice(1).map((sample, index) => (sample - samples[index]!) ** 2));
  return (rate / Math.PI) * Math.asin(Math.sqrt(change / sum(samples.map((sample) => sample ** 2))) / 2);
}

/** When 95% of the energy has been heard. */
function audibleSeconds({ rate, samples }: Recording) {
  let left = 0.95 * sum(samples.map((sample) => sample ** 2));
  return samples.findIndex((sample) => (left -= sample ** 2) <= 0) / rate;
}

it('measures a full-scale 997 Hz tone at the standard -3.01 LUFS', () => {
  const samples = new Float64Array(8000).map((_, index) => Math.sin((2 * Math.PI * 997 * index) / 16_000));
  expect(loudness({ rate: 16_000, samples })).toBeCloseTo(-3.01, 1);
});

it('ships six files within 230 kB', () => {
  expect(readdirSync(folder).toSorted()).toEqual(
    ['defeat', 'hit', 'miss', 'place', 'sink', 'victory'].map((name) => `${name}.wav`),
  );
  expect(NAMES.reduce((bytes, name) => bytes + fileOf(name).length, 0)).toBeLessThanOrEqual(230_000);
});

describe.each(NAMES)('%s', (name) => {
  const committed = decode(fileOf(name));

  it('is what the generator makes', () => {
    const made = encodeWav(record(SOUNDS[name]));
    expect(made.subarray(0, 44)).toEqual(fileOf(name).subarray(0, 44));
    const errors = decode(made).samples.map(
      (sample, at) => Math.abs(sample - committed.samples[at]!) * 0x7fff,
    );
    expect(errors.filter((error) => error > 1.001)).toHaveLength(0);
  });

  it('has headroom, no DC and silent edges', () => {
    const { samples, rate } = committed;
    expect(peakDecibels(committed)).toBeLessThan(-3);
    expect(Math.abs(sum(samples) / samples.length)).toBeLessThan(0.001);
    expect(samples[0]).toBe(0);
    expect(peakDecibels({ rate, samples: samples.slice(0, 3) })).toBeLessThan(-45);
    expect(peakDecibels({ rate, samples: samples.slice(-rate / 200) })).toBeLessThan(-60);
  });

  it('is as loud as its fellows, on a phone too', () => {
    const lufs = loudness(committed);
    expect(Math.abs(lufs - (name === 'place' ? -27 : -18))).toBeLessThan(1.1);
    expect(lufs - loudness(committed, PHONE_HERTZ)).toBeLessThan(4);
  });
});

it('makes a miss bright and short, a hit dark, and a sinking long', () => {
  const [miss, hit, sink] = [decode(fileOf('miss')), decode(fileOf('hit')), decode(fileOf('sink'))];
  expect(brightness(miss)).toBeGreaterThan(2 * Math.max(brightness(hit), brightness(sink)));
  expect(hit.samples.length / hit.rate).toBeGreaterThan((1.5 * miss.samples.length) / miss.rate);
  expect(audibleSeconds(sink)).toBeGreaterThan(3 * Math.max(audibleSeconds(hit), audibleSeconds(miss)));
});

it('follows only the sinking with a groan', () => {
  // A pitched sound resembles itself one period later; noise does not.
  const pitchedness = (name: Name) => {
    const { rate, samples } = decode(fileOf(name));
    const middle = samples.slice(samples.length * 0.3, samples.length * 0.3 + 0.08 * rate);
    const likeness = (lag: number) => sum(middle.slice(lag).map((sample, index) => sample * middle[index]!));
    const periods = Array.from({ length: Math.floor(rate / 150) }, (_, lag) => Math.floor(rate / 150) + lag);
    return Math.max(...periods.map(likeness)) / likeness(0);
  };
  expect(pitchedness('sink')).toBeGreaterThan(1.5 * Math.max(pitchedness('hit'), pitchedness('miss')));
});
