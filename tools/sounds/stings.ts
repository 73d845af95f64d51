/** The pitched sounds: two signals and two tunes. */
import { driven, envelope, filter, glide, mix, noise, resonant, reverberant } from './signal.ts';
import { TAU, times, tone, wander, type Layer, type Signal } from './signal.ts';

/** A MIDI note number (60 is middle C), its start and its length in seconds, and how hard it is blown. */
type Note = readonly [pitch: number, start: number, seconds: number, force: number];

const SAWTOOTH = Array.from({ length: 14 }, (_, index) => 1 / (index + 1));

function hertzOf(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

/** Brass scoops up to its note and brightens as it gets louder. Two players are never quite in tune. */
function horn([pitch, start, seconds, force]: Note, brightness: number, attack: number): Layer {
  const hertz = hertzOf(pitch);
  const held = envelope(attack, 0.03 + seconds / 4, seconds);
  const breath = times(held, glide(1, 0.75, 0.3));
  const scoop = glide(0.98, 1, 0.02);
  const player = (tuning: number, vibrato: number): Signal =>
    tone(
      (time) =>
        hertz * tuning * scoop(time) * (1 + 0.004 * Math.min(1, time * 2) * Math.sin(TAU * vibrato * time)),
      SAWTOOTH,
    );
  const players = mix([player(1, 5.2), 1], [player(1.003, 4.5), 0.35], [noise(pitch), 0.12]);
  const voice = filter('low', players, (time) => hertz + brightness * breath(time) ** 2, 0.9);
  return [times(voice, breath), force, start, 0.4 + seconds * 3];
}

function drum(pitch: number): Signal {
  const skin = tone(glide(hertzOf(pitch) * 1.25, hertzOf(pitch), 0.03));
  const beater = times(filter('low', noise(pitch), 900), envelope(0.003, 0.04));
  return driven(mix([times(skin, envelope(0.005, 0.2)), 1], [beater, 1.5]), 1.5);
}

/** A bell's partials, from the hum an octave below its note: the ratio, the level and the seconds to die away. */
const BELL = [
  [0.5, 0.22, 0.8],
  [1, 1, 0.55],
  [1.19, 0.4, 0.42],
  [1.5, 0.16, 0.3],
  [2, 0.6, 0.32],
  [2.61, 0.22, 0.16],
  [3.02, 0.24, 0.13],
  [4.15, 0.14, 0.07],
  [5.43, 0.08, 0.04],
] as const;

/** A ship's bell is struck in pairs. It is not quite round, so each partial is two that beat. */
export function bell(seed: number): Signal {
  const stroke = (clapper: number): Signal =>
    mix(
      ...BELL.map(([ratio, level, seconds]): Layer => {
        const hertz = hertzOf(79) * ratio;
        const pair = mix([tone(() => hertz), 1], [tone(() => hertz + 2.3 * ratio + 1), 0.35]);
        return [times(pair, envelope(0.0015, seconds)), level];
      }),
      [times(filter('band', noise(clapper), 3000), envelope(0.0007, 0.006)), 1.6],
    );
  // A whole number of the note's periods apart, so that the second stroke does not cancel the first.
  const pause = 204 / hertzOf(79);
  return reverberant(mix([stroke(seed), 0.85], [stroke(seed + 1), 0.8, pause]), 0.06, 0.9);
}

/** A klaxon below decks, sounded twice: a motor spins up and rasps through a horn. */
export function alarm(seed: number): Signal {
  const call = (own: number): Signal => {
    const [spin, flutter] = [glide(120, 262, 0.09), wander(own, 45)];
    const runDown = (time: number): number => Math.exp(-1.6 * Math.max(0, time - 0.4));
    const motor = tone((time) => spin(time) * runDown(time) * (1 + 0.012 * flutter(time)), SAWTOOTH);
    const rasp = driven(mix([motor, 1], [noise(own + 1), 0.45]), 1.6);
    const horned = resonant(rasp, 3.5, [
      [glide(420, 760, 0.12), 1],
      [1250, 0.55],
      [2100, 0.15],
    ]);
    return times(filter('low', horned, 2600), envelope(0.06, 0.045, 0.34));
  };
  return reverberant(mix([call(seed), 1], [call(seed + 2), 1, 0.62]), 0.14, 0.7);
}

function snare(seed: number): Signal {
  const wires = times(filter('band', noise(seed), 3000, 0.7), envelope(0.001, 0.04));
  return mix([wires, 1], [times(tone(glide(260, 190, 0.02)), envelope(0.001, 0.025)), 0.4]);
}

/** A bugle call over a side drum, climbing to a major chord. */
export function victory(seed: number): Signal {
  const chord = 0.66;
  const call: Note[] = [
    [67, 0, 0.05, 0.8],
    [72, 0.13, 0.05, 0.85],
    [76, 0.26, 0.14, 0.9],
    [72, 0.53, 0.04, 0.8],
  ];
  const held: Note[] = [
    [79, chord, 0.62, 0.7],
    [76, chord + 0.005, 0.62, 0.42],
    [72, chord + 0.012, 0.62, 0.42],
    [67, chord + 0.008, 0.62, 0.3],
    [60, chord, 0.62, 0.32],
    [48, chord + 0.01, 0.62, 0.22],
  ];
  const roll = [0, 0.13, 0.26, 0.4, 0.465, 0.53, 0.595].map((start, index): Layer => [
    snare(seed + 1 + index),
    0.5 + 0.5 * start,
    start,
    0.3,
  ]);
  const cymbal = times(filter('band', noise(seed), 5600, 1.1), envelope(0.012, 0.4));
  const dry = mix(
    ...[...call, ...held].map((note) => horn(note, 2600, 0.025)),
    ...roll,
    [drum(48), 0.55, chord],
    [cymbal, 0.42, chord],
  );
  return reverberant(dry, 0.14, 1.3);
}

/** Soft horns step down through a minor key and come to rest on a warm chord, while a wave draws back. */
export function defeat(seed: number): Signal {
  const notes: Note[] = [
    [75, 0, 0.2, 0.75],
    [67, 0.005, 0.2, 0.4],
    [74, 0.36, 0.2, 0.7],
    [65, 0.365, 0.2, 0.4],
    [72, 0.76, 0.8, 0.62],
    [68, 0.77, 0.8, 0.34],
    [63, 0.77, 0.8, 0.36],
    [56, 0.78, 0.8, 0.26],
    [44, 0.76, 0.8, 0.16],
  ];
  const wave = times(
    filter('low', filter('band', noise(seed), glide(1500, 600, 1)), 2400),
    envelope(0.9, 0.6),
  );
  const dry = mix(...notes.map((note) => horn(note, 1100, 0.07)), [drum(44), 0.2, 0.76], [wave, 0.4, 0.8]);
  return reverberant(dry, 0.14, 1.4);
}
