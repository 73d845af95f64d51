import { seededRandom } from '../../src/engine/internal.ts';

/** Everything is made at this rate, then resampled, so that distortion does not alias. */
export const STUDIO_RATE = 48_000;

export const TAU = 2 * Math.PI;

/** A value at each time in seconds. Oscillators and filters keep state: ask them once a sample, in order. */
export type Signal = (time: number) => number;

export function noise(seed: number): Signal {
  const random = seededRandom(seed);
  return () => 2 * random() - 1;
}

/** Moves from one value towards another, covering about two thirds of the way in `seconds`. */
export function glide(from: number, to: number, seconds: number): Signal {
  return (time) => to + (from - to) * Math.exp(-time / seconds);
}

/** A smooth step from 0 to 1. */
export function ease(progress: number): number {
  return Math.sin((Math.PI / 2) * Math.max(0, Math.min(1, progress))) ** 2;
}

/** Rises smoothly, holds, then dies away. */
export function envelope(attack: number, decay: number, hold = 0): Signal {
  return (time) => ease(time / attack) * Math.exp(-Math.max(0, time - attack - hold) / decay);
}

export function times(...signals: Signal[]): Signal {
  return (time) => signals.reduce((product, signal) => product * signal(time), 1);
}

/** A tone with a level for each harmonic. */
export function tone(hertz: Signal, harmonics: readonly number[] = [1]): Signal {
  let phase = 0;
  return (time) => {
    phase += (TAU * hertz(time)) / STUDIO_RATE;
    return harmonics.reduce((sum, level, index) => sum + level * Math.sin(phase * (index + 1)), 0);
  };
}

/** A two-pole state-variable filter, which stays stable while its frequency sweeps. */
export function filter(
  kind: 'low' | 'band' | 'high',
  input: Signal,
  hertz: Signal | number,
  q = 0.7,
): Signal {
  let [bandState, lowState] = [0, 0];
  return (time) => {
    const step = Math.tan((Math.PI * (typeof hertz === 'number' ? hertz : hertz(time))) / STUDIO_RATE);
    const high = (input(time) - (1 / q + step) * bandState - lowState) / (1 + step / q + step * step);
    const band = step * high + bandState;
    const low = step * band + lowState;
    bandState = step * high + band;
    lowState = step * band + low;
    return kind === 'band' ? band / q : kind === 'low' ? low : high;
  };
}

/** Soft saturation. It gives a low tone the overtones by which a phone's speaker suggests it. */
export function driven(input: Signal, drive: number): Signal {
  return (time) => Math.tanh(drive * input(time));
}

/** A signal, how loud it is, and when it starts. */
export type Layer = readonly [signal: Signal, gain: number, start?: number];

export function mix(...layers: Layer[]): Signal {
  return (time) =>
    layers.reduce(
      (sum, [signal, gain, start = 0]) => (time < start ? sum : sum + gain * signal(time - start)),
      0,
    );
}

/** Adds the wash of open water: echoes of unrelated lengths, each duller than the last. */
export function reverberant(input: Signal, wet: number, seconds: number): Signal {
  const lines = [1051, 1327, 1613, 1949, 2269, 2687].map((length) => ({
    past: new Float64Array(length),
    feedback: 0.001 ** (length / STUDIO_RATE / seconds),
    dulled: 0,
  }));
  let sample = 0;
  return (time) => {
    const dry = input(time);
    let echoes = 0;
    for (const line of lines) {
      const index = sample % line.past.length;
      line.dulled += 0.4 * ((line.past[index] ?? 0) - line.dulled);
      line.past[index] = dry + line.feedback * line.dulled;
      echoes = line.dulled - echoes;
    }
    sample++;
    return dry + wet * echoes;
  };
}

export function render(signal: Signal, seconds: number): Float64Array {
  return new Float64Array(Math.round(seconds * STUDIO_RATE)).map((_, index) => signal(index / STUDIO_RATE));
}
