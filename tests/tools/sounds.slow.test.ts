import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { SOUND_FILES } from '../../src/platform/sound-files.ts';
import { record } from '../../tools/sounds/catalogue.ts';
import { decode, loudness, peakDecibels, PHONE_HERTZ } from '../../tools/sounds/recording.ts';
import { mix, noise, RATE, render, replay, tone } from '../../tools/sounds/signal.ts';

const site = new URL('../../public/', import.meta.url);
const FILES = await Promise.all(
  SOUND_FILES.map(async (file) => {
    const bytes = readFileSync(new URL(file.path, site));
    return { ...file, bytes, samples: await decode(bytes) };
  }),
);

const takesOf = (name) => FILES.filter(({ sound }) => sound === name).map(({ samples }) => samples);
const dot = (one, other) => one.reduce((sum, sample, index) => sum + sample * (other[index] ?? 0), 0);
const energy = (samples) => dot(samples, samples);
const likeness = (one, other) => dot(one, other) / Math.sqrt(energy(one) * energy(other));
const least = (measure, ...names) => Math.min(...names.flatMap(takesOf).map((take) => measure(take)));
const most = (measure, ...names) => Math.max(...names.flatMap(takesOf).map((take) => measure(take)));

/** The frequency of the sine wave whose samples change as fast, for their size, as these do. */
function brightness(samples) {
  const change = energy(samples.slice(1).map((sample, index) => sample - samples[index]));
  return (RATE / Math.PI) * Math.asin(Math.sqrt(change / energy(samples)) / 2);
}

/** When 95% of the energy has been heard. */
function audibleSeconds(samples) {
  let left = 0.95 * energy(samples);
  return samples.findIndex((sample) => (left -= sample ** 2) <= 0) / RATE;
}

/** How much 60 ms resemble themselves one period of a low note later. Near 0 for noise, and 1 for a tone. */
function pitchedness(samples, seconds) {
  const coarse = samples.slice(seconds * RATE).filter((_, index) => index % 4 === 0);
  const change = coarse.slice(1, 1000).map((sample, index) => sample - coarse[index]);
  const periods = Array.from({ length: 140 }, (_, index) => 60 + index);
  return Math.max(...periods.map((lag) => likeness(change.slice(0, 720), change.slice(lag, lag + 720))));
}

it('measures a full-scale 997 Hz tone at the standard -3.01 LUFS, and a low one as lost on a phone', () => {
  const [high, low] = [997, 100].map((hertz) =>
    render(
      tone(() => hertz),
      0.5,
    ),
  );
  expect(loudness(high)).toBeCloseTo(-3.01, 1);
  expect(loudness(low, PHONE_HERTZ)).toBeLessThan(-35);
});

it('ships the files that the game asks for, within 200 kB', () => {
  const shipped = readdirSync(new URL('sounds', site)).map((name) => `sounds/${name}`);
  expect(new Set(shipped)).toEqual(new Set(FILES.map(({ path }) => path)));
  expect(FILES.reduce((sum, { bytes }) => sum + bytes.length, 0)).toBeLessThanOrEqual(200_000);
});

describe.each(FILES)('$path', (file) => {
  const { sound, samples, bytes } = file;

  it('is what the generator makes', { timeout: 30_000 }, async () => {
    expect(bytes.equals(await record(file))).toBe(true);
  });

  it('has headroom, no DC and silent edges, and starts promptly', () => {
    expect(peakDecibels(samples)).toBeLessThan(-3);
    expect(Math.abs(samples.reduce((sum, sample) => sum + sample) / samples.length)).toBeLessThan(0.001);
    expect(peakDecibels(samples.slice(0, RATE / 200))).toBeLessThan(-60);
    expect(peakDecibels(samples.slice(-RATE / 200))).toBeLessThan(-60);
    expect(peakDecibels(samples.slice(0, RATE / 20))).toBeGreaterThan(-30);
  });

  it('is as loud as its fellows, on a phone too', () => {
    const lufs = loudness(samples);
    const quiet = { place: -27, loaded: -26, gun: -22, bell: -22, ping: -22, torpedo: -22, aircraft: -22 };
    const expected = quiet[sound] ?? -19;
    expect(Math.abs(lufs - expected)).toBeLessThan(1.6);
    expect(lufs - loudness(samples, PHONE_HERTZ)).toBeLessThan(4);
  });
});

it('makes a miss bright, a hit dark, and a hit on your own ship duller still', () => {
  expect(least(brightness, 'miss')).toBeGreaterThan(1.6 * most(brightness, 'hit', 'sink'));
  expect(least(brightness, 'hit')).toBeGreaterThan(1.6 * most(brightness, 'struck'));
});

it('has the gun over before its shell lands, and makes a sinking long', () => {
  expect(most(audibleSeconds, 'gun')).toBeLessThan(0.25);
  expect(least(audibleSeconds, 'hit')).toBeGreaterThan(1.5 * most(audibleSeconds, 'gun'));
  expect(least(audibleSeconds, 'sink')).toBeGreaterThan(3 * most(audibleSeconds, 'hit', 'struck', 'miss'));
});

it('follows only the sinking with a groan', () => {
  expect(pitchedness(render(noise(1), 1), 0)).toBeLessThan(0.2);
  expect(least((take) => pitchedness(take, 1), 'sink')).toBeGreaterThan(
    1.5 * most((take) => pitchedness(take, 0.4), 'hit', 'miss'),
  );
});

it('makes sonar a clear note, a torpedo a rush, and aircraft loudest as they pass', () => {
  const [[ping], [torpedo], [aircraft]] = ['ping', 'torpedo', 'aircraft'].map(takesOf);
  expect(pitchedness(ping, 0.1)).toBeGreaterThan(0.8);
  expect(pitchedness(torpedo, 0.1)).toBeLessThan(0.4);
  const [coming, passing, going] = [0.05, 0.45, 0.8].map((from) =>
    energy(aircraft.slice(from * RATE, (from + 0.2) * RATE)),
  );
  expect(passing).toBeGreaterThan(3 * Math.max(coming, going));
});

it.each(['gun', 'miss', 'hit', 'struck', 'sink'])('has takes of "%s" that differ', (name) => {
  const takes = takesOf(name);
  for (const [index, take] of takes.entries()) expect(likeness(take, takes.at(index - 1))).toBeLessThan(0.6);
});

it('does not clip at full volume when shots come as fast as shells fly', () => {
  const landings = [
    'hit',
    'hit',
    'sink',
    'hit',
    'sink',
    'miss',
    'struck',
    'struck',
    'hit',
    'sink',
    'victory',
  ];
  // What the nearer speaker gets of a sound that is panned halfway.
  const gain = Math.cos(Math.PI / 8);
  const layers = landings.flatMap((landing, shot) =>
    ['gun', landing].map((name, step) => {
      const takes = takesOf(name);
      return [replay(takes[shot % takes.length]), gain, 0.25 * (shot + step)];
    }),
  );
  expect(peakDecibels(render(mix(...layers), 5))).toBeLessThan(0);
});
