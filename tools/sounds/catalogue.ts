import type { SoundFile } from '../../src/platform/sound-files.ts';
import type { Sound } from '../../src/store/platform.ts';
import { aircraft, blow, breech, explosion, gun, knock, ping, sinking, splash, torpedo } from './effects.ts';
import { encode, loudness, type Bitrate } from './recording.ts';
import { ease, filter, RATE, render, type Signal } from './signal.ts';
import { alarm, bell, defeat, victory } from './stings.ts';

interface Recipe {
  /** Each take has a seed of its own, and the hundred after it. */
  readonly make: (seed: number) => Signal;
  readonly seconds: number;
  readonly lufs: number;
  /** Cracks, spray and cymbals need more than dull sounds do. */
  readonly kbps: Bitrate;
}

/** What comes with every shot or turn is quieter than its outcome. Steady tones seem louder than they measure. */
const RECIPES: Readonly<Record<Sound, Recipe>> = {
  place: { make: knock, seconds: 0.16, lufs: -27, kbps: 64 },
  gun: { make: gun, seconds: 0.8, lufs: -22, kbps: 64 },
  miss: { make: splash, seconds: 1, lufs: -20, kbps: 64 },
  hit: { make: explosion, seconds: 1.25, lufs: -18, kbps: 64 },
  struck: { make: blow, seconds: 1.25, lufs: -17.5, kbps: 48 },
  sink: { make: sinking, seconds: 3, lufs: -17.5, kbps: 48 },
  bell: { make: bell, seconds: 1.9, lufs: -22, kbps: 48 },
  alarm: { make: alarm, seconds: 1.6, lufs: -20, kbps: 48 },
  victory: { make: victory, seconds: 2.4, lufs: -18, kbps: 64 },
  defeat: { make: defeat, seconds: 2.8, lufs: -19, kbps: 48 },
  loaded: { make: breech, seconds: 0.26, lufs: -26, kbps: 32 },
  ping: { make: ping, seconds: 1, lufs: -22, kbps: 32 },
  torpedo: { make: torpedo, seconds: 0.75, lufs: -22, kbps: 32 },
  aircraft: { make: aircraft, seconds: 1, lufs: -22, kbps: 32 },
};

const RUMBLE_HERTZ = 45;
const FADE_IN_SECONDS = 0.001;
/** The share of a sound's length over which it fades out. */
const FADE_OUT = 0.25;

/** Makes the file of a take, free of DC, silent at both ends and at its stated loudness. */
export function record({ sound, take }: SoundFile): Promise<Buffer> {
  const { make, seconds, lufs, kbps } = RECIPES[sound];
  const samples = render(filter('high', make(1000 * (take + 1)), RUMBLE_HERTZ), seconds).map(
    (sample, index, { length }) =>
      sample * ease(index / RATE / FADE_IN_SECONDS) * ease((length - 1 - index) / length / FADE_OUT),
  );
  const gain = 10 ** ((lufs - loudness(samples)) / 20);
  return encode(
    samples.map((sample) => sample * gain),
    kbps,
  );
}
