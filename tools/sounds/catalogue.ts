import { explosion, knock, sinking, splash } from './effects.ts';
import { loudness, resample, type Recording } from './recording.ts';
import { ease, filter, render, STUDIO_RATE, type Signal } from './signal.ts';
import { defeat, victory } from './stings.ts';

export interface Sound {
  readonly make: () => Signal;
  readonly seconds: number;
  /** No higher than the sound needs, to keep the download small. */
  readonly rate: number;
  readonly lufs: number;
}

export const SOUNDS = {
  miss: { make: splash, seconds: 0.55, rate: 22_050, lufs: -19 },
  hit: { make: explosion, seconds: 0.85, rate: 16_000, lufs: -17 },
  sink: { make: sinking, seconds: 2.15, rate: 16_000, lufs: -17 },
  place: { make: knock, seconds: 0.14, rate: 16_000, lufs: -27 },
  victory: { make: victory, seconds: 1.75, rate: 16_000, lufs: -18 },
  defeat: { make: defeat, seconds: 1.95, rate: 11_025, lufs: -18 },
} as const satisfies Record<string, Sound>;

const RUMBLE_HERTZ = 45;
const FADE_IN_SECONDS = 0.002;
/** The share of a sound's length over which it fades out. */
const FADE_OUT = 0.22;

/** Makes a sound, free of DC, silent at both ends and at its stated loudness. */
export function record({ make, seconds, rate, lufs }: Sound): Recording {
  const studio = render(filter('high', make(), RUMBLE_HERTZ), seconds);
  const samples = resample({ rate: STUDIO_RATE, samples: studio }, rate).samples.map(
    (sample, index, { length }) =>
      sample * ease(index / rate / FADE_IN_SECONDS) * ease((length - 1 - index) / length / FADE_OUT),
  );
  const gain = 10 ** ((lufs - loudness({ rate, samples })) / 20);
  return { rate, samples: samples.map((sample) => sample * gain) };
}
