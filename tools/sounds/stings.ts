import { driven, envelope, filter, glide, mix, noise, reverberant, TAU, times, tone } from './signal.ts';
import type { Layer, Signal } from './signal.ts';

/** A MIDI note number (60 is middle C), its start and its length in seconds, and how hard it is blown. */
type Note = readonly [pitch: number, start: number, seconds: number, force: number];

const SAWTOOTH = Array.from({ length: 10 }, (_, index) => 1 / (index + 1));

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
  return [times(voice, breath), force, start];
}

function drum(pitch: number): Signal {
  const skin = tone(glide(hertzOf(pitch) * 1.25, hertzOf(pitch), 0.03));
  const beater = times(filter('low', noise(pitch), 900), envelope(0.003, 0.04));
  return driven(mix([times(skin, envelope(0.005, 0.2)), 1], [beater, 1.5]), 1.5);
}

/** A bugle call climbing to a major chord. */
export function victory(): Signal {
  const notes: Note[] = [
    [67, 0, 0.06, 0.8],
    [72, 0.13, 0.06, 0.85],
    [76, 0.26, 0.06, 0.9],
    [79, 0.42, 0.5, 0.7],
    [76, 0.425, 0.5, 0.4],
    [72, 0.43, 0.5, 0.4],
    [60, 0.42, 0.5, 0.35],
  ];
  const cymbal = times(filter('band', noise(20), 4800, 1.2), envelope(0.02, 0.3));
  const dry = mix(
    ...notes.map((note) => horn(note, 2300, 0.025)),
    [drum(48), 0.45, 0.42],
    [cymbal, 0.3, 0.42],
  );
  return reverberant(dry, 0.12, 1);
}

/** Muted horns stepping down to a minor chord. */
export function defeat(): Signal {
  const notes: Note[] = [
    [67, 0, 0.16, 0.9],
    [65, 0.28, 0.16, 0.85],
    [63, 0.58, 0.5, 0.7],
    [60, 0.59, 0.5, 0.5],
    [55, 0.6, 0.5, 0.4],
    [48, 0.58, 0.5, 0.22],
  ];
  return reverberant(mix(...notes.map((note) => horn(note, 1300, 0.06)), [drum(36), 0.22, 0.58]), 0.12, 1.1);
}
