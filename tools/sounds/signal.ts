import { seededRandom } from '../../src/engine/internal.ts';

export const RATE = 48_000;

export const TAU = 2 * Math.PI;

/** A value at each time in seconds. Oscillators and filters keep state: ask them once a sample, in order. */
export type Signal = (time: number) => number;

export function noise(seed: number): Signal {
  const random = seededRandom(seed);
  return () => 2 * random() - 1;
}

/** Wanders smoothly between -1 and 1, turning about `hertz` times a second. */
export function wander(seed: number, hertz: number): Signal {
  const random = noise(seed);
  let [step, from, to] = [0, random(0), random(0)];
  return (time) => {
    for (; step + 1 <= time * hertz; step++) [from, to] = [to, random(0)];
    return from + (to - from) * ease(time * hertz - step);
  };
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
    phase += (TAU * hertz(time)) / RATE;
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
    const step = Math.tan((Math.PI * (typeof hertz === 'number' ? hertz : hertz(time))) / RATE);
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

/** Passes one signal through several resonances, each given as its frequency and its level. */
export function resonant(input: Signal, q: number, peaks: readonly [Signal | number, number][]): Signal {
  let current = 0;
  const body = mix(...peaks.map(([hertz, gain]): Layer => [filter('band', () => current, hertz, q), gain]));
  return (time) => {
    current = input(time);
    return body(time);
  };
}

/** A signal, how loud it is, when it starts, and how soon it has died away. */
export type Layer = readonly [signal: Signal, gain: number, start?: number, seconds?: number];

export function mix(...layers: Layer[]): Signal {
  const parts = layers.map(([signal, gain, start = 0, seconds = Infinity]) => ({
    signal,
    gain,
    start,
    end: start + seconds,
  }));
  return (time) => {
    let sum = 0;
    for (const { signal, gain, start, end } of parts)
      if (time >= start && time < end) sum += gain * signal(time - start);
    return sum;
  };
}

/**
 * Adds the wash of open water. This is a feedback delay network: each echo feeds all the others, so that they
 * blur instead of ringing, and each is duller than the last.
 */
export function reverberant(input: Signal, wet: number, seconds: number): Signal {
  const lines = [593, 887, 1201, 1613, 2111, 2687, 3371, 4153].map((length) => ({
    past: new Float64Array(length),
    feedback: 0.001 ** (length / RATE / seconds),
    dulled: 0,
  }));
  let sample = 0;
  return (time) => {
    const dry = input(time);
    let [sum, echoes] = [0, 0];
    for (const line of lines) {
      line.dulled += 0.4 * (line.feedback * (line.past[sample % line.past.length] ?? 0) - line.dulled);
      sum += line.dulled;
      echoes = line.dulled - echoes;
    }
    for (const { past, dulled } of lines)
      past[sample % past.length] = dry + dulled - (2 * sum) / lines.length;
    sample++;
    return dry + wet * echoes;
  };
}

/** Samples from -1 to 1. */
export function render(signal: Signal, seconds: number): Float32Array {
  return new Float32Array(Math.round(seconds * RATE)).map((_, index) => signal(index / RATE));
}

export function replay(samples: Float32Array): Signal {
  return (time) => samples[Math.round(time * RATE)] ?? 0;
}
